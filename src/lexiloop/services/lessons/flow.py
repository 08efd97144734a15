"""Starting, resuming and ending lessons."""

from collections.abc import Collection, Sequence

from lexiloop.learning.levels import next_level
from lexiloop.learning.planner import Candidate, plan_lesson
from lexiloop.learning.shelf import Shelf
from lexiloop.learning.word_state import Status
from lexiloop.services.lessons import questions, summary
from lexiloop.services.lessons.feedback import last_feedback
from lexiloop.services.lessons.planning import drills, supply
from lexiloop.services.lessons.views import NothingToAsk, Place, Summary, Turn
from lexiloop.services.runtime import dialogue
from lexiloop.services.runtime.errors import StaleError
from lexiloop.services.runtime.transaction import Transaction
from lexiloop.storage.progress import lessons, practice
from lexiloop.storage.progress.lessons import LessonState
from lexiloop.storage.tables.words import UserWord
from lexiloop.storage.vocabulary import candidates, user_words


def start(tx: Transaction) -> Turn | NothingToAsk:
    """Resume the open lesson, or plan a new one."""
    lesson = tx.open_lesson
    return resume(tx, lesson) if lesson else _begin(tx, *plan_next(tx))


def start_on_topic(tx: Transaction, topic: str) -> Turn | NothingToAsk:
    return _begin(tx, _plan(tx, _candidates(tx, topic), tx.lesson_size))


def start_on_forms(tx: Transaction) -> Turn | NothingToAsk:
    chosen = drills.for_practice(tx).by_word
    return _begin(tx, tx.context.rng.sample(list(chosen), len(chosen)), chosen)


def start_on_hardest(tx: Transaction) -> Turn | NothingToAsk:
    hardest = candidates.hardest(tx.session, tx.profile_id, tx.lesson_size)
    return _begin(tx, _shuffled(tx, hardest))


def start_on_words(tx: Transaction, word_ids: Collection[int]) -> Turn | NothingToAsk:
    neediest = candidates.neediest(tx.session, tx.profile_id, word_ids, tx.lesson_size)
    return _begin(tx, _shuffled(tx, neediest))


def repeat_mistakes(tx: Transaction, lesson_id: int) -> Turn | NothingToAsk:
    """A lesson on the words missed in another, less those that have been put right since."""
    profile_id = tx.profile_id
    if lessons.find(tx.connection, profile_id, lesson_id) is None:
        raise StaleError
    if tx.open_lesson:  # It was a double tap, or one under an old summary.
        raise StaleError
    asked = [
        user_words.find(tx.session, profile_id, attempt.user_word_id)
        for attempt in lessons.attempts(tx.connection, lesson_id)
        if not (attempt.is_correct or attempt.drill)
    ]
    missed = [user_word for user_word in asked if user_word and user_word.misses_in_a_row]
    again = drills.missed_in(tx, lesson_id).by_word
    if not (plan := [*_shuffled(tx, missed), *again]):
        raise StaleError
    return _begin(tx, plan, again)


def plan_next(tx: Transaction) -> tuple[list[int], dict[int, str]]:
    """The words of the next ordinary lesson, and the drills that some of them get."""
    found = _candidates(tx, topic=None)
    plan = _plan(tx, found, tx.lesson_size)
    chosen = drills.for_lesson(tx, len(plan))
    if not chosen.by_word:
        return plan, {}
    drilled = {f"foreign:{spelling}" for spelling in chosen.spellings}
    others = [
        word
        for word in found
        if word.id not in chosen.by_word and drilled.isdisjoint(word.spellings)
    ]
    plan = _plan(tx, others, len(plan) - len(chosen.by_word))
    # Drills come in the second half, which leaves time to make a listening question's clip.
    for user_word_id in chosen.by_word:
        plan.insert(tx.context.rng.randint((len(plan) + 1) // 2, len(plan)), user_word_id)
    return plan, chosen.by_word


def resume(tx: Transaction, lesson: LessonState) -> Turn:
    """The open question again, below the last verdict if the learner may never have got that."""
    words = questions.load_open_and_next(tx, lesson)
    prompt = questions.open_prompt(tx, lesson, words)
    if prompt is None:
        return move_on(tx, lesson, words)
    dialogue.expect(tx, dialogue.ANSWER)
    asked = questions.describe(lesson, prompt)
    if lesson.message_id is not None:
        return Turn(None, asked)
    return Turn(last_feedback(tx, lesson), asked, unsent=asked.place, may_be_copy=True)


def move_on(tx: Transaction, lesson: LessonState, words: questions.Words) -> Turn:
    """The next question, or else the summary. `words` are those that are loaded already."""
    if asked := questions.ask_next(tx, lesson, words):
        dialogue.expect(tx, dialogue.ANSWER)
        return Turn(None, asked, unsent=asked.place)
    questions.begin_turn(tx, lesson)
    return Turn(None, _complete(tx, lesson), unsent=Place(lesson.lesson_id, lesson.turn))


def stop(tx: Transaction) -> Summary | None:
    """End the open lesson early. Every answer so far stays counted."""
    return finish(tx, tx.open_lesson) if tx.open_lesson else None


def finish(tx: Transaction, lesson: LessonState) -> Summary:
    lesson.unsent_since = None  # A question that was never delivered is no longer wanted.
    return _complete(tx, lesson)


def _complete(tx: Transaction, lesson: LessonState) -> Summary:
    lesson.completed_at, lesson.words_count = tx.now, lesson.answers
    lesson.question, lesson.remaining, tx.open_lesson = None, (), None
    dialogue.expect(tx, None)
    if lesson.answers:
        lessons.save(tx.connection, lesson)
    else:
        lessons.discard(tx.connection, lesson.lesson_id)
    attempts = lessons.attempts(tx.connection, lesson.lesson_id)
    summary.store_results(tx, lesson, attempts)
    return summary.summarise(tx, lesson, attempts)


def _candidates(tx: Transaction, topic: str | None) -> list[Candidate]:
    supply.top_up(tx, (topic,) if topic else ())
    native, size = tx.user.native_language, tx.lesson_size
    return candidates.for_lesson(tx.connection, tx.profile, native, size, tx.now, topic)


def _plan(tx: Transaction, words: Sequence[Candidate], size: int) -> list[int]:
    per_day = tx.context.settings.new_words_per_day
    met_today = practice.new_words_on(tx.connection, tx.profile_id, tx.today)
    return plan_lesson(
        words,
        size,
        new_allowed=(tx.lesson_size if per_day is None else per_day) - met_today,
        now=tx.now,
        rng=tx.context.rng,
    )


def _shuffled(tx: Transaction, words: Sequence[UserWord]) -> list[int]:
    ids = [
        user_word.user_word_id
        for user_word in words
        if user_word.shelf is Shelf.ACTIVE and user_word.status is not Status.MASTERED
    ]
    return tx.context.rng.sample(ids, len(ids))


def _begin(
    tx: Transaction, plan: Sequence[int], drilled: dict[int, str] | None = None
) -> Turn | NothingToAsk:
    profile = tx.profile
    if not plan:
        offer = None if supply.words_left(tx) else next_level(profile.level)
        return NothingToAsk(profile.target_language, offer)
    stop(tx)
    lesson = tx.open_lesson = lessons.create(
        tx.connection, profile.profile_id, plan, tx.now, drilled
    )
    return move_on(tx, lesson, {})
