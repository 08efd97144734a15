"""The verdict on an attempt."""

from lexiloop.languages.spelling import search_key
from lexiloop.learning.ruling import Ruling
from lexiloop.learning.shelf import Shelf
from lexiloop.learning.word_state import Mode, Status
from lexiloop.services.lessons.prompt import Prompt
from lexiloop.services.lessons.questions import prompts_of
from lexiloop.services.lessons.views import Feedback
from lexiloop.services.runtime.transaction import Transaction
from lexiloop.storage.progress import lessons
from lexiloop.storage.progress.lessons import LessonState
from lexiloop.storage.tables.lessons import Attempt
from lexiloop.storage.vocabulary.studied_words import StudiedWord


def feedback_on(attempt: Attempt, prompt: Prompt, word: StudiedWord) -> Feedback:
    """`word` is the prompt's word as it stands after the attempt."""
    translations = {search_key(answer.text): answer.text for answer in prompt.translations}
    del translations[search_key(prompt.expected)]
    stage_before = attempt.state_before.status
    if stage_before is Status.NEW:
        stage_before = Status.LEARNING
    return Feedback(
        attempt_id=attempt.attempt_id,
        user_word_id=attempt.user_word_id,
        word_id=word.word_id,
        ruling=attempt.ruling,
        typed=attempt.user_answer,
        expected=attempt.correct_answer,
        comment=attempt.comment,
        sense=prompt.sense,
        foreign=word.language,
        native=prompt.native,
        answer_language=prompt.target,
        other_translations=list(translations.values()),
        new_status=None if attempt.status_after is stage_before else attempt.status_after,
        can_claim=is_claimable(attempt),
        offer_parking=word.state.is_leech and word.shelf is Shelf.ACTIVE,
    )


def last_feedback(tx: Transaction, lesson: LessonState) -> Feedback | None:
    """The verdict that stands above the open question, for when that message is drawn again."""
    if not (attempts := lessons.attempts(tx.session, lesson.lesson_id)):
        return None
    [prompt] = prompts_of(tx, attempts[-1:])
    return feedback_on(attempts[-1], prompt, prompt.word)


def is_claimable(attempt: Attempt) -> bool:
    return attempt.test_type is Mode.TYPED and attempt.ruling in (Ruling.WRONG, Ruling.UNCHECKED)
