"""Awarding achievements when a lesson ends, and listing them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import date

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
from lexiloop.services.progress.habit import current_streak
from lexiloop.services.runtime.transaction import Transaction
from lexiloop.services.words import topics
from lexiloop.storage.accounts import learners
from lexiloop.storage.progress import awards, knowledge
from lexiloop.storage.progress.lessons import AttemptState
from lexiloop.storage.vocabulary import user_words

# Some topics have only a word or two at a level.
MIN_TOPIC_SIZE = 10


@dataclass(frozen=True)
class Badge:
    achievement: Achievement
    earned_on: date | None
    # How far the learner has come; 0 for what is earned, or must be done within one lesson.
    reached: int


def award(tx: Transaction, lesson_id: int, attempts: Sequence[AttemptState]) -> None:
    """Give the achievements that the learner has reached and does not have yet."""
    answers = [
        Answered(one.test_type, one.ruling, one.hinted, one.day, one.state_before)
        for one in attempts
    ]
    new = newly_earned(awards.earned(tx.connection, tx.user_id), _measurer(tx, answers))
    awards.give(tx.connection, tx.user_id, [one.name for one in new], tx.today, lesson_id)


def earned_by(tx: Transaction, lesson_id: int) -> list[Achievement]:
    given = awards.earned(tx.connection, tx.user_id).values()
    names = {award.name for award in given if award.lesson_id == lesson_id}
    return [one for one in ACHIEVEMENTS if one.name in names]


def badges(tx: Transaction) -> list[Badge]:
    earned, measure = awards.earned(tx.connection, tx.user_id), _measurer(tx, [])
    return [
        Badge(one, earned[one.name].earned_on, 0)
        if one.name in earned
        else Badge(one, None, min(measure(one.measure), one.target))
        for one in ACHIEVEMENTS
    ]


def _measurer(tx: Transaction, answers: Sequence[Answered]) -> Callable[[Measure], int]:
    """Each measure is taken once, and only if an achievement that is not yet earned needs it."""
    measured = dict(lesson_measures(answers))

    def measure(wanted: Measure) -> int:
        if wanted in (Measure.TOPICS_DONE, Measure.PERCENT_OF_LEVEL) and wanted not in measured:
            measured.update(_of_level(tx))
        elif wanted not in measured:
            measured[wanted] = _OF_LEARNER[wanted](tx)
        return measured[wanted]

    return measure


def _lasting_words(tx: Transaction) -> int:
    return knowledge.count_lasting(tx.connection, tx.profile_id, LASTING_DAYS)


def _mastered_words(tx: Transaction) -> int:
    return user_words.count_by_status(tx.connection, tx.profile_id)[Status.MASTERED]


def _of_level(tx: Transaction) -> dict[Measure, int]:
    listed = topics.overview(tx).topics
    typed, size = sum(one.typed for one in listed), sum(one.size for one in listed)
    return {
        Measure.TOPICS_DONE: sum(one.typed == one.size >= MIN_TOPIC_SIZE for one in listed),
        Measure.PERCENT_OF_LEVEL: 100 * typed // max(1, size),
    }


def _words_in_second_language(tx: Transaction) -> int:
    profiles = learners.profile_ids(tx.connection, tx.user_id)
    if len(profiles) < 2:
        return 0
    counts = (knowledge.count_lasting(tx.connection, one, LASTING_DAYS) for one in profiles)
    return sorted(counts)[-2]


_OF_LEARNER: dict[Measure, Callable[[Transaction], int]] = {
    Measure.LASTING_WORDS: _lasting_words,
    Measure.MASTERED_WORDS: _mastered_words,
    Measure.STREAK: lambda tx: current_streak(tx).days,
    Measure.WORDS_IN_SECOND_LANGUAGE: _words_in_second_language,
}
