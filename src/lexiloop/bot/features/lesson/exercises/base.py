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
    entry, gloss = asked.sense[asked.source], asked.clues.gloss
    about = join([cards.part_of_speech(t, asked.sense), gloss and f"({gloss})"], " ")
    return join([tag("b", bare(entry.lemma)), about], " · ")


def example_line(asked: Asked) -> Html:
    """The example with the word underlined, or nothing if there is none to show."""
    pieces = (tag("u", piece) if is_word else piece for piece, is_word in asked.clues.example)
    sentence = join(pieces, "")
    return sentence and tag("i", sentence)
