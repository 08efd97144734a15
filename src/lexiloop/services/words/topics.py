"""The topics that new words are drawn from, and progress in each."""

from dataclasses import dataclass
from datetime import timedelta

from lexiloop.lexicon.sense import TOPICS
from lexiloop.services.lessons.planning import supply
from lexiloop.services.runtime.errors import StaleError
from lexiloop.services.runtime.transaction import Transaction
from lexiloop.storage.vocabulary import topics

_SIZES_KEPT_FOR = timedelta(minutes=1)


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
    sizes, typed = _sizes(tx), topics.past_choice(tx.connection, profile, tx.pair)
    listed = [
        Topic(name, typed.get(name, 0), sizes.get(name, 0), is_chosen=name in profile.topics)
        for name in TOPICS
        if name in sizes or name in profile.topics
    ]
    return Topics(profile.target_language, profile.level, listed)


def _sizes(tx: Transaction) -> dict[str | None, int]:
    """Every lesson's end needs these, and counting takes long, so they are kept for a minute.

    Only the built-in list is large enough for that to matter.
    """
    pair, level, kept = tx.pair, tx.profile.level, tx.context.topic_sizes
    key = (pair, pair.varieties, level)
    if not (pair.built_in and key in kept and tx.now - kept[key][0] < _SIZES_KEPT_FOR):
        kept[key] = (tx.now, topics.sizes(tx.connection, pair, level))
    return kept[key][1]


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
    tx.change_profile(topics=tuple(name for name in TOPICS if name in chosen))
    restock(tx)
    return overview(tx)
