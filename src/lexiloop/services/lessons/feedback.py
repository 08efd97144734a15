"""The verdict on an attempt."""

from functools import partial

from lexiloop.languages.spelling import bare, search_key
from lexiloop.learning.ruling import Ruling
from lexiloop.learning.shelf import Shelf
from lexiloop.learning.word_state import Mode, Status
from lexiloop.services.lessons.prompt import Prompt
from lexiloop.services.lessons.questions import prompts_of
from lexiloop.services.lessons.views import Feedback, TypedWord
from lexiloop.services.runtime.transaction import Transaction
from lexiloop.storage.progress import lessons
from lexiloop.storage.progress.lessons import AttemptState, LessonState
from lexiloop.storage.vocabulary.studied_words import StudiedWord

_MOST_TRANSLATIONS = 3


def feedback_on(attempt: AttemptState, prompt: Prompt, word: StudiedWord) -> Feedback:
    """`word` is the prompt's word as it stands after the attempt."""
    ruling = attempt.ruling
    feedback = partial(
        Feedback,
        attempt_id=attempt.attempt_id,
        user_word_id=attempt.user_word_id,
        word_id=word.word_id,
        ruling=ruling,
        typed=attempt.user_answer,
        expected=attempt.correct_answer,
        comment=attempt.comment,
        sense=prompt.sense,
        foreign=word.language,
        native=prompt.native,
        answer_language=prompt.target,
        shown=prompt.shown,
        kind=attempt.kind or "",
        drill=attempt.drill,
        to_latin=prompt.to_latin,
    )
    if attempt.drill:
        return feedback()
    grader, stage_before = prompt.grader, attempt.state_before.status
    if stage_before is Status.NEW and ruling is not Ruling.ALTERNATIVE:
        stage_before = Status.LEARNING
    # "From now on you'll type this word" is untrue for a learner who only taps.
    is_untrue = attempt.status_after is Status.REVIEWING and not prompt.can_type
    has_moved = attempt.status_after is not stage_before and not is_untrue
    return feedback(
        other_translations=list(prompt.sense[prompt.target].synonyms),
        other_meanings=grader.other_meanings(),
        typed_word=_typed_word(attempt, prompt),
        wrong_article=ruling is Ruling.TYPO
        and attempt.correct_answer == prompt.expected
        and grader.has_wrong_article(attempt.user_answer),
        new_status=attempt.status_after if has_moved else None,
        can_claim=is_claimable(attempt, prompt),
        offer_parking=not ruling.is_right and word.state.is_leech and word.shelf is Shelf.ACTIVE,
        was_known_already=attempt.state_before.status is Status.NEW
        and word.state.was_known_already
        and word.shelf is Shelf.ACTIVE,
    )


def last_feedback(tx: Transaction, lesson: LessonState) -> Feedback | None:
    """The verdict that stands above the open question, for when that message is drawn again."""
    if not (attempts := lessons.attempts(tx.connection, lesson.lesson_id)):
        return None
    [prompt] = prompts_of(tx, attempts[-1:])
    return feedback_on(attempts[-1], prompt, prompt.word)


def is_claimable(attempt: AttemptState, prompt: Prompt) -> bool:
    """An alternative can be claimed unless it is known to translate another sense."""
    if attempt.drill:
        return False
    if attempt.ruling is Ruling.ALTERNATIVE:
        return attempt.comment is None and not prompt.grader.other_meaning(attempt.user_answer)
    return attempt.test_type is Mode.TYPED and attempt.ruling in (Ruling.WRONG, Ruling.UNCHECKED)


def _typed_word(attempt: AttemptState, prompt: Prompt) -> TypedWord | None:
    """What a wrong or alternative answer means, unless the model has said so."""
    if attempt.comment or attempt.ruling not in (
        Ruling.WRONG,
        Ruling.UNCHECKED,
        Ruling.ALTERNATIVE,
    ):
        return None
    grader, typed = prompt.grader, attempt.user_answer
    if friend := grader.false_friend(typed):
        word, means = friend
        return TypedWord(word, means[:_MOST_TRANSLATIONS], is_false_friend=True)
    other = grader.other_meaning(typed) if attempt.ruling is Ruling.ALTERNATIVE else None
    if other:
        entry = other[prompt.source]
        synonyms = [name for name in entry.names if search_key(name) != search_key(prompt.shown)]
        return TypedWord(typed, list(map(bare, synonyms[:2])), entry.gloss)
    means = grader.translations_of(typed)
    return TypedWord(typed, means[:_MOST_TRANSLATIONS]) if means else None
