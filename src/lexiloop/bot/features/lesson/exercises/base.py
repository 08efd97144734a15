"""The parts of a question's screen that differ from kind to kind."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from lexiloop.bot import cards
from lexiloop.languages.spelling import bare
from lexiloop.languages.texts import Html, Texts, join, tag
from lexiloop.services.lessons.views import Asked


@dataclass(frozen=True)
class Drawing:
    # It stands beside the question's number.
    task: Html
    lines: Sequence[str]
    options: Sequence[str] = ()


Draw = Callable[[Texts, Asked, Any], Drawing]


def word_line(t: Texts, asked: Asked) -> Html:
    """The word that is asked, in bold, with what tells its sense."""
    entry = asked.sense[asked.source]
    about = join([cards.part_of_speech(t, asked.sense), entry.gloss and f"({entry.gloss})"], " ")
    return join([tag("b", bare(entry.lemma)), about], " · ")
