"""A document's blocks as a course's passages, each short enough for one message."""

import re
import textwrap
from collections.abc import Iterable, Iterator

from lexiloop.exchange.documents import Block
from lexiloop.tutor.building.draft import Excerpt
from lexiloop.tutor.courses.forms import tidy

_LONGEST_TEXT = 3000
_LONGEST_LIST = 1200
# A full stop after an initial or a short abbreviation ends no sentence.
_SENTENCE_END = re.compile(
    r"(?<=[.!?…])(?<!\b\w\.)(?<!\b(?:Dr|Mr|Ms|St|Sr|vs|см|им)\.)(?<!\b(?:лат|рис|Mrs|Sra|Fig)\.)"
    r"(?<!\b(?:англ|греч|сокр)\.)\s+(?=[¿¡«\"“`]?[A-ZА-ЯЁÁÉÍÓÚÑ])"
)


def sentences(text: str) -> list[str]:
    return _SENTENCE_END.split(text)


def pieces_of(block: Block, source: str) -> Iterator[Excerpt]:
    for text in _texts(block):
        yield Excerpt(tidy(text), source, block.kind not in ("code", "formula"), block.terms)


def _texts(block: Block) -> Iterator[str]:
    lines = block.text.split("\n")
    if block.kind in ("code", "formula"):
        fence = "```" if block.kind == "code" else "$$"
        return (f"{fence}\n{part}\n{fence}" for part in _packed(lines, "\n", _LONGEST_TEXT))
    if block.kind == "table" and len(lines) > 1 and len(lines[0]) < _LONGEST_LIST / 2:
        return (f"{lines[0]}\n{part}" for part in _packed(lines[1:], "\n", _LONGEST_LIST))
    if block.kind in ("list", "table"):
        return _packed(lines, "\n", _LONGEST_LIST)
    return _packed(sentences(block.text), " ", _LONGEST_TEXT)


def _packed(units: Iterable[str], between: str, limit: int) -> Iterator[str]:
    """The units, joined into as few texts as the limit allows."""
    text = ""
    for unit in units:
        for part in textwrap.wrap(unit, _LONGEST_TEXT) if len(unit) > _LONGEST_TEXT else [unit]:
            if text and len(text) + len(part) >= limit:
                yield text
                text = ""
            text = f"{text}{between}{part}" if text else part
    if text.strip():
        yield text
