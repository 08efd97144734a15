"""Awarding achievements when a lesson ends, and listing them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import date
from functools import cache, partial

from lexiloop.learning.achievements import (
    ACHIEVEMENTS,
    LASTING_DAYS,
    Achievement,
    Answered,
    Measure,
    lesson_measures,
    newly_earned,
)
from lexiloop.learning.word_state import Status
from lexiloop.services import topics
from lexiloop.services.habit import habit
from lexiloop.services.visit import Visit
from lexiloop.storage import awards, dictionary, knowledge, learners
from lexiloop.storage.tables.lessons import Attempt

# Some topics have only a word or two at a level.
MIN_TOPIC_SIZE = 10


@dataclass(frozen=True)
class Badge:
    achievement: Achievement
    earned_on: date | None
    # How far the learner has come; 0 for what is earned, or must be done within one lesson.
    reached: int


def award(visit: Visit, lesson_id: int, attempts: Sequence[Attempt]) -> None:
    """Give the achievements that the learner has reached and does not have yet."""
    answers = [
        Answered(one.test_type, one.ruling, one.hinted, one.day, one.state_before)
        for one in attempts
    ]
    new = newly_earned(awards.held(visit.session, visit.user_id), _measurer(visit, answers))
    awards.give(visit.session, visit.user_id, [one.name for one in new], visit.today, lesson_id)


def earned_by(visit: Visit, lesson_id: int) -> list[Achievement]:
    given = awards.held(visit.session, visit.user_id).values()
    names = {award.name for award in given if award.lesson_id == lesson_id}
    return [one for one in ACHIEVEMENTS if one.name in names]


def badges(visit: Visit) -> list[Badge]:
    held, measure = awards.held(visit.session, visit.user_id), _measurer(visit, [])
    return [
        Badge(one, held[one.name].earned_on, 0)
        if one.name in held
        else Badge(one, None, min(measure(one.measure), one.target))
        for one in ACHIEVEMENTS
    ]


def _measurer(visit: Visit, answers: Sequence[Answered]) -> Callable[[Measure], int]:
    """Each measure is taken once, and only if an achievement that is not yet earned needs it."""
    of_lesson = lesson_measures(answers)
    of_learner = {measure: cache(partial(take, visit)) for measure, take in _OF_LEARNER.items()}
    return lambda measure: of_lesson[measure] if measure in of_lesson else of_learner[measure]()


def _lasting_words(visit: Visit) -> int:
    return knowledge.count_lasting(visit.session, visit.profile.profile_id, LASTING_DAYS)


def _mastered_words(visit: Visit) -> int:
    return dictionary.count_by_status(visit.session, visit.profile.profile_id)[Status.MASTERED]


def _topics_done(visit: Visit) -> int:
    return sum(one.typed == one.size >= MIN_TOPIC_SIZE for one in topics.overview(visit).topics)


def _percent_of_level(visit: Visit) -> int:
    listed = topics.overview(visit).topics
    return 100 * sum(one.typed for one in listed) // max(1, sum(one.size for one in listed))


def _words_in_second_language(visit: Visit) -> int:
    profiles = learners.profiles(visit.session, visit.user_id)
    if len(profiles) < 2:
        return 0
    counts = (knowledge.count_lasting(visit.session, p.profile_id, LASTING_DAYS) for p in profiles)
    return sorted(counts)[-2]


_OF_LEARNER: dict[Measure, Callable[[Visit], int]] = {
    Measure.LASTING_WORDS: _lasting_words,
    Measure.MASTERED_WORDS: _mastered_words,
    Measure.STREAK: lambda visit: habit(visit).streak.days,
    Measure.TOPICS_DONE: _topics_done,
    Measure.PERCENT_OF_LEVEL: _percent_of_level,
    Measure.WORDS_IN_SECOND_LANGUAGE: _words_in_second_language,
}
