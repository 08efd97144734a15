"""Starting, resuming and ending lessons."""

from collections.abc import Sequence

from lexiloop.languages.spelling import search_key
from lexiloop.learning.levels import next_level
from lexiloop.learning.planner import Candidate, plan_lesson
from lexiloop.learning.shelf import Shelf
from lexiloop.learning.word_state import Status
from lexiloop.services import dialogue, supply
from lexiloop.services.errors import StaleError
from lexiloop.services.lessons import questions, summary
from lexiloop.services.lessons.feedback import last_feedback
from lexiloop.services.lessons.views import NothingToAsk, Place, Summary, Turn
from lexiloop.services.visit import Visit
from lexiloop.storage import candidates, dictionary, lessons, practice
from lexiloop.storage.lessons import LessonState
from lexiloop.storage.tables.words import UserWord


def start(visit: Visit) -> Turn | NothingToAsk:
    """Resume the open lesson, or plan a new one."""
    lesson = visit.open_lesson
    return resume(visit, lesson) if lesson else _begin(visit, _plan(visit, topic=None))


def start_on_topic(visit: Visit, topic: str) -> Turn | NothingToAsk:
    return _begin(visit, _plan(visit, topic))


def start_on_hardest(visit: Visit) -> Turn | NothingToAsk:
    hardest = candidates.hardest(visit.session, visit.profile.profile_id, visit.lesson_size)
    return _begin(visit, _shuffled(visit, hardest))


def repeat_mistakes(visit: Visit, lesson_id: int) -> Turn | NothingToAsk:
    """A lesson on the words missed in another, less those that have been put right since."""
    profile_id = visit.profile.profile_id
    if lessons.find(visit.session, profile_id, lesson_id) is None:
        raise StaleError
    if visit.open_lesson:  # It was a double tap, or one under an old summary.
        raise StaleError
    asked = [
        dictionary.find(visit.session, profile_id, attempt.user_word_id)
        for attempt in lessons.attempts(visit.session, lesson_id)
        if not attempt.is_correct
    ]
    missed = [held for held in asked if held and held.misses_in_a_row]
    if not (plan := _shuffled(visit, missed)):
        raise StaleError
    return _begin(visit, plan)


def resume(visit: Visit, lesson: LessonState) -> Turn:
    """The open question again, below the last verdict if the learner may never have got that."""
    words = questions.load_open_and_next(visit, lesson)
    prompt = questions.open_prompt(visit, lesson, words)
    if prompt is None:
        return move_on(visit, lesson, words)
    dialogue.expect(visit, dialogue.ANSWER)
    asked = questions.describe(lesson, prompt)
    if lesson.message_id is not None:
        return Turn(None, asked)
    return Turn(last_feedback(visit, lesson), asked, unsent=asked.place, may_be_copy=True)


def move_on(visit: Visit, lesson: LessonState, words: questions.Words) -> Turn:
    """The next question, or else the summary. `words` are those that are loaded already."""
    if asked := questions.ask_next(visit, lesson, words):
        dialogue.expect(visit, dialogue.ANSWER)
        return Turn(None, asked, unsent=asked.place)
    questions.begin_turn(visit, lesson)
    return Turn(None, _complete(visit, lesson), unsent=Place(lesson.lesson_id, lesson.turn))


def stop(visit: Visit) -> Summary | None:
    """End the open lesson early. Every answer so far stays counted."""
    return finish(visit, visit.open_lesson) if visit.open_lesson else None


def finish(visit: Visit, lesson: LessonState) -> Summary:
    lesson.unsent_since = None  # A question that was never delivered is no longer wanted.
    return _complete(visit, lesson)


def _complete(visit: Visit, lesson: LessonState) -> Summary:
    lesson.completed_at, lesson.words_count = visit.now, lesson.answers
    lesson.question, lesson.remaining, visit.open_lesson = None, (), None
    dialogue.expect(visit, None)
    if lesson.answers:
        lessons.save(visit.session, lesson)
    else:
        lessons.discard(visit.session, lesson.lesson_id)
    attempts = lessons.attempts(visit.session, lesson.lesson_id)
    summary.store_results(visit, lesson, attempts)
    return summary.summarise(visit, lesson, attempts)


def _plan(visit: Visit, topic: str | None) -> list[int]:
    supply.top_up(visit, (topic,) if topic else ())
    size, profile = visit.lesson_size, visit.profile
    per_day = visit.core.settings.new_words_per_day
    met_today = practice.new_words_on(visit.session, profile.profile_id, visit.today)
    pool = candidates.for_lesson(visit.session, profile, size, visit.now, topic)
    return plan_lesson(
        [_candidate(held, visit.user.native_language) for held in pool],
        size,
        new_allowed=(size if per_day is None else per_day) - met_today,
        now=visit.now,
        rng=visit.core.rng,
    )


def _candidate(held: UserWord, native: str) -> Candidate:
    word = held.word
    spellings = frozenset(
        f"{language}:{search_key(word.translations[language].lemma)}"
        for language in (word.language, word.translated_into(native))
    )
    return Candidate(held.user_word_id, held.state, held.added_by_learner, spellings)


def _shuffled(visit: Visit, words: Sequence[UserWord]) -> list[int]:
    ids = [
        held.user_word_id
        for held in words
        if held.shelf is Shelf.ACTIVE and held.status is not Status.MASTERED
    ]
    return visit.core.rng.sample(ids, len(ids))


def _begin(visit: Visit, plan: Sequence[int]) -> Turn | NothingToAsk:
    profile = visit.profile
    if not plan:
        offer = None if supply.words_left(visit) else next_level(profile.level)
        return NothingToAsk(profile.target_language, offer)
    stop(visit)
    lesson = visit.open_lesson = lessons.create(visit.session, profile.profile_id, plan, visit.now)
    return move_on(visit, lesson, {})
