"""What every format is read into."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby
from typing import Literal

Kind = Literal["heading", "paragraph", "list", "code", "table", "formula", "cue"]

LIST_MARK = re.compile(r"^ *(?:-|\d+\.) ")
SENTENCE_END = re.compile(r"[.!?…][\"'»”’)\]⁰¹²³⁴-⁹]*$")

_ADDRESS = re.compile(r"\b(?:https?://|www\.)\S*[\w/]|(?<![\w.+-])[\w.+-]+@[\w-]+\.[\w.]*\w")
_NOTE_MARK = re.compile(r" ?\[\d{1,3}\]|[⁰¹²³⁴-⁹]+")
_TRAILING_DOTS = re.compile(r"(?:\.\.\.|…)$")
_LEADING_DOTS = re.compile(r"^(?:\.\.\.|…) ?")
# Captions made by a machine have no full stops, so their sentences end at this length.
_LONGEST_SPOKEN_SENTENCE = 240


@dataclass(frozen=True, slots=True)
class Block:
    """A heading, a paragraph, or a whole list, table, formula or piece of code.

    A list has a line for each item, which starts with `- ` or `1. `. A table has a line for each
    row, with ` | ` between its cells. Code within a line stands in backticks, and a formula
    between dollar signs.
    """

    kind: Kind
    text: str
    # A heading's depth, from 1. A cue has 1 if it follows a pause or another speaker.
    level: int = 0
    page: int | None = None  # A slide counts as a page.
    prose: str | None = None  # The text without its code and formulas, if it has any.
    terms: tuple[str, ...] = ()  # What the author set in bold or italics.


@dataclass(frozen=True)
class Unread:
    """Parts of one kind that hold no text that can be read."""

    what: Literal["scanned pages", "pictures", "objects", "damaged parts"]
    count: int
    pages: tuple[int, ...] = ()


@dataclass(frozen=True)
class Document:
    """A file's text, in reading order."""

    title: str
    format: str
    blocks: tuple[Block, ...]
    unread: tuple[Unread, ...] = ()

    @property
    def prose(self) -> str:
        """The running text, with an empty line between paragraphs."""
        return "\n\n".join(self.paragraphs())

    def paragraphs(self) -> Iterator[str]:
        """The running text. A heading, an item, a cell or a spoken sentence stands alone."""
        for is_spoken, blocks in groupby(self.blocks, key=lambda block: block.kind == "cue"):
            for text in _sentences(blocks) if is_spoken else _written(blocks):
                if "@" in text or "://" in text or "www." in text:
                    text = " ".join(_ADDRESS.sub("", text).split())
                if any(map(str.isalpha, text)):
                    yield _NOTE_MARK.sub("", text).strip()


def _written(blocks: Iterator[Block]) -> Iterator[str]:
    for block in blocks:
        text = block.text if block.prose is None else block.prose
        if block.kind == "list":
            yield from (LIST_MARK.sub("", item).strip() for item in text.split("\n"))
        elif block.kind == "table":
            yield from (cell.strip() for row in text.split("\n") for cell in row.split(" | "))
        elif block.kind in ("heading", "paragraph"):
            yield text


def _sentences(cues: Iterator[Block]) -> Iterator[str]:
    sentence = ""
    for cue in cues:
        text = _LEADING_DOTS.sub("", cue.text)
        goes_on = text[:1].islower()
        is_long = len(sentence) > _LONGEST_SPOKEN_SENTENCE
        if not is_long and _TRAILING_DOTS.search(sentence) and (goes_on or text != cue.text):
            sentence = _TRAILING_DOTS.sub("", sentence).rstrip()
        elif (
            SENTENCE_END.search(sentence[-8:])
            or is_long
            or (cue.level and not (goes_on and sentence.endswith(",")))
        ):
            yield sentence
            sentence = ""
        sentence = f"{sentence} {text}".lstrip()
    yield sentence
