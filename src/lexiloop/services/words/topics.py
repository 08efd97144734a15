"""The topics that new words are drawn from, and progress in each."""

from dataclasses import dataclass

from lexiloop.lexicon.sense import TOPICS
from lexiloop.services.lessons import supply
from lexiloop.services.runtime.errors import StaleError
from lexiloop.services.runtime.transaction import Transaction
from lexiloop.storage.vocabulary import topics


@dataclass(frozen=True)
class Topic:
    name: str
    # The topic's words at the learner's level: those past the choice stage, and all.
    typed: int
    size: int
    is_chosen: bool


@dataclass(frozen=True)
class Topics:
    language: str
    level: str
    topics: list[Topic]


def overview(tx: Transaction) -> Topics:
    """The level's topics. One chosen at another level is listed too, so that it can be dropped."""
    profile = tx.profile
    counts = topics.typed_and_total(tx.session, profile, tx.pair)
    listed = [
        Topic(name, *counts.get(name, (0, 0)), is_chosen=name in profile.topics)
        for name in TOPICS
        if name in counts or name in profile.topics
    ]
    return Topics(profile.target_language, profile.level, listed)


def choose(tx: Transaction, language: str, topic: str, is_chosen: bool) -> Topics:
    if topic not in TOPICS:
        raise StaleError
    chosen = set(tx.profile.topics)
    return _draw_from(tx, language, chosen | {topic} if is_chosen else chosen - {topic})


def choose_all(tx: Transaction, language: str) -> Topics:
    return _draw_from(tx, language, set())


def restock(tx: Transaction) -> None:
    """Choose the waiting words again.

    Otherwise words from a topic that the learner has dropped would still be taught for days.
    """
    lesson = tx.open_lesson
    planned = list(lesson.remaining) if lesson else []
    if lesson and lesson.question:
        planned.append(lesson.question.user_word_id)
    topics.release_unmet(tx.session, tx.profile_id, keep=planned)
    supply.top_up(tx)


def _draw_from(tx: Transaction, language: str, chosen: set[str]) -> Topics:
    if language != tx.profile.target_language:
        raise StaleError
    tx.profile.topics = tuple(name for name in TOPICS if name in chosen)
    restock(tx)
    return overview(tx)
