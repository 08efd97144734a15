"""Lessons on a topic, the hardest words or given ones. Each takes the place of an open lesson."""

from collections.abc import Callable, Collection
from dataclasses import dataclass

from lexiloop.lexicon.sense import TOPICS
from lexiloop.services.lessons import flow
from lexiloop.services.lessons.summary import summarise
from lexiloop.services.lessons.views import NothingToAsk, Summary, Turn
from lexiloop.services.runtime.errors import StaleError
from lexiloop.services.runtime.transaction import Transaction
from lexiloop.services.words import topics
from lexiloop.storage.progress import lessons


@dataclass(frozen=True)
class Focused:
    # The lesson that was cut short. Its summary is shown, since it may hold an achievement.
    ended: Summary | None
    # None if there are no such words to ask.
    start: Turn | None


def on_topic(tx: Transaction, language: str, topic: str) -> Focused:
    if topic not in TOPICS:
        raise StaleError
    focused = _instead(tx, language, lambda: flow.start_on_topic(tx, topic))
    topics.restock(tx)
    return focused


def on_hardest(tx: Transaction, language: str) -> Focused:
    return _instead(tx, language, lambda: flow.start_on_hardest(tx))


def on_words(tx: Transaction, language: str, word_ids: Collection[int]) -> Focused:
    """A lesson on those of the words that the learner has, as many as fit into one."""
    return _instead(tx, language, lambda: flow.start_on_words(tx, word_ids))


def on_forms(tx: Transaction) -> Focused:
    return _instead(tx, tx.profile.target_language, lambda: flow.start_on_forms(tx))


def _instead(tx: Transaction, language: str, begin: Callable[[], Turn | NothingToAsk]) -> Focused:
    if language != tx.profile.target_language:
        raise StaleError
    before = tx.open_lesson
    start = begin()
    if isinstance(start, NothingToAsk):
        return Focused(None, None)
    if before is None or not before.answers:
        return Focused(None, start)
    attempts = lessons.attempts(tx.connection, before.lesson_id)
    return Focused(summarise(tx, before, attempts), start)
