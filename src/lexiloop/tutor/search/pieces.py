"""Cuts long passages into the pieces that an answer is made of, and joins the chosen ones."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from statistics import median
from typing import NamedTuple

from lexiloop.tutor.courses.course import Course, Passage

PROSE = 300  # A course whose usual passage has more characters was pasted, not written, as such.
MAX_ROWS = 800  # This many characters of a list or a table stay in one piece.
MAX_CODE = 2000

_FENCES = ("```", "~~~", "$$")
# An initial or a short abbreviation, as in "J. Smith", "Dr. Who" and «т. е.», ends no sentence.
_SENTENCE_END = re.compile(
    r"(?<!\b\w\.)(?<!\b[A-ZА-Я][a-zа-я]\.)(?<!\b(?:Mrs|Sra|Fig|рис|стр)\.)(?<!\b(?:см|им|ул|vs|UU|EE)\.)"
    r"(?:(?<=[.!?…])|(?<=[.!?][»”\")\]]))\s+(?=[¿¡«\"“`*(]*[A-ZА-ЯЁÁÉÍÓÚÑ])"
)
_TABLE_RULE = re.compile(r"[\s|:+-]*-[\s|:+-]*")


class Piece(NamedTuple):
    """A sentence, or a run of whole lines of code, a list or a table."""

    passage: Passage
    number: int  # This is its place in the passage.
    text: str

    @property
    def is_block(self) -> bool:
        """Whether its lines must be kept as they are."""
        return "\n" in self.text

    @property
    def is_code(self) -> bool:
        """Whether it is fenced code or a formula."""
        return self.text.startswith(_FENCES)


def concepts_in_prose(course: Course) -> set[str]:
    """The concepts that are sections of notes, in which a fact must be searched for."""
    passages = list(course.passages())
    if cited := {passage.concept for passage in passages if passage.source}:
        return cited
    is_prose = passages and median(len(passage.text) for passage in passages) > PROSE
    return set(course.concepts) if is_prose else set()


def is_outline(course: Course, passage: Passage) -> bool:
    """Whether it only lists a chapter's sections, and so has their words but no fact."""
    entry = course.concepts[passage.concept].entries[passage.language]
    return bool(passage.source) and not entry.facts and passage.text.startswith(f"{entry.name}: ")


def cut(text: str) -> list[str]:
    """A text's pieces. Cutting any run of them again gives the same ones."""
    return list(_cut_lines(text)) if "\n" in text else _SENTENCE_END.split(text)


def pieces_of(passage: Passage) -> list[Piece]:
    """A passage's pieces. A recipe or an example is of use only whole."""
    texts = [passage.text] if passage.kind in ("recipe", "example") else cut(passage.text)
    return [Piece(passage, number, text) for number, text in enumerate(texts)]


def join(pieces: Iterable[Piece]) -> tuple[Passage, ...]:
    """Passages that hold only these pieces, with adjacent sentences run together."""
    joined: list[Passage] = []
    last = None
    for piece in pieces:
        follows = last and last.passage is piece.passage and last.number + 1 == piece.number
        if follows and "\n" not in piece.passage.text:
            joined[-1] = replace(joined[-1], text=f"{joined[-1].text} {piece.text}")
        else:
            joined.append(replace(piece.passage, text=piece.text))
        last = piece
    return tuple(joined)


def _cut_lines(text: str) -> Iterator[str]:
    """Each part of a long table repeats its header, and each part of long code its fences."""
    lines = text.split("\n")
    head, foot, limit = [], [], MAX_ROWS
    if lines[0].startswith(_FENCES) and lines[-1].startswith(_FENCES):
        head, lines, foot, limit = lines[:1], lines[1:-1], lines[-1:], MAX_CODE
    elif any(fence in text for fence in _FENCES):
        limit = len(text)
    elif "|" in lines[0] and "|" in lines[1]:
        rows = 2 if _TABLE_RULE.fullmatch(lines[1]) else 1
        head, lines = lines[:rows], lines[rows:]
    run: list[str] = []
    size = 0
    for line in lines:
        if run and size + len(line) > limit:
            yield "\n".join([*head, *run, *foot])
            run, size = [], 0
        run.append(line)
        size += len(line) + 1
    yield "\n".join([*head, *run, *foot])
