"""Lessons on one topic, or on the hardest words. Either takes the place of an open lesson."""

from collections.abc import Callable
from dataclasses import dataclass

from lexiloop.lexicon.sense import TOPICS
from lexiloop.services import topics
from lexiloop.services.errors import StaleError
from lexiloop.services.lessons import flow
from lexiloop.services.lessons.summary import summarise
from lexiloop.services.lessons.views import NothingToAsk, Summary, Turn
from lexiloop.services.visit import Visit
from lexiloop.storage import lessons


@dataclass(frozen=True)
class Focused:
    # The lesson that was cut short. Its summary is shown, since it may hold an achievement.
    ended: Summary | None
    # None if there are no such words to ask.
    start: Turn | None


def on_topic(visit: Visit, language: str, topic: str) -> Focused:
    if topic not in TOPICS:
        raise StaleError
    focused = _instead(visit, language, lambda: flow.start_on_topic(visit, topic))
    topics.restock(visit)
    return focused


def on_hardest(visit: Visit, language: str) -> Focused:
    return _instead(visit, language, lambda: flow.start_on_hardest(visit))


def _instead(visit: Visit, language: str, begin: Callable[[], Turn | NothingToAsk]) -> Focused:
    if language != visit.profile.target_language:
        raise StaleError
    before = visit.open_lesson
    start = begin()
    if isinstance(start, NothingToAsk):
        return Focused(None, None)
    if before is None or not before.answers:
        return Focused(None, start)
    attempts = lessons.attempts(visit.session, before.lesson_id)
    return Focused(summarise(visit, before, attempts), start)
