"""Tells a PDF's headings by its outline, and by their type."""

import re
from collections.abc import Iterable

from lexiloop.exchange.documents.blocks import clean
from lexiloop.exchange.documents.pdf.lines import Line
from lexiloop.exchange.documents.pdf.paragraphs import Paragraph
from lexiloop.exchange.documents.wrapping import BULLET

_LONGEST_HEADING = 150
_MOST_LINES = 3
_LABEL = re.compile(
    r"(?:chapter|part|appendix|глава|часть|приложение|capítulo|parte|apéndice)?[ivx]*[a-z]?"
)


def mark_outline(lines: list[Line], entries: Iterable[tuple[str, int]]) -> None:
    """Give its level to each line of a page that one of the outline's titles names."""
    keys = [_letters(line.text) for line in lines]
    for title, level in entries:
        wanted = _letters(title)
        matches = [
            lines[start:end]
            for start in range(len(lines))
            if keys[start] and not lines[start].level
            for end in range(start + 1, min(start + _MOST_LINES, len(lines)) + 1)
            if keys[end - 1] and _is_same("".join(keys[start:end]), wanted)
        ]
        for line in max(matches, key=lambda found: (found[0].size, found[0].is_bold), default=[]):
            line.level = level


def _letters(text: str) -> str:
    return "".join(filter(str.isalpha, clean(text).lower()))


def _is_same(printed: str, wanted: str) -> bool:
    """Either may have a label such as "Chapter IV" that the other lacks."""
    short, long = sorted((printed, wanted), key=len)
    return bool(short) and long.endswith(short) and bool(_LABEL.fullmatch(long[: -len(short)]))


class Levels:
    """Larger type makes a higher heading, and bold type of the text's size the lowest."""

    def __init__(self, paragraphs: list[Paragraph], body_size: float) -> None:
        self._body_size = body_size
        outlined = {round(one[0].size): one[0].level for one in paragraphs if one[0].level}
        sizes = {round(one[0].size) for one in paragraphs if self._stands_out(one)}
        self._by_size: dict[int, int] = {}
        level = 0
        for size in sorted(sizes | set(outlined), reverse=True):
            is_above_outline = outlined and size > max(outlined)
            level = outlined.get(size, 1 if is_above_outline else level + 1)
            self._by_size[size] = level

    def of(self, paragraph: Paragraph) -> int:
        """The paragraph's level as a heading, or 0."""
        first = paragraph[0]
        return first.level or (
            self._by_size[round(first.size)] if self._stands_out(paragraph) else 0
        )

    def _stands_out(self, paragraph: Paragraph) -> bool:
        first = paragraph[0]
        if len(paragraph) > _MOST_LINES or first.is_monospaced:
            return False
        text = " ".join(line.text for line in paragraph)
        bullet = BULLET.match(text)
        if len(text) > _LONGEST_HEADING or len(_letters(text)) < 2 or (bullet and not bullet[1]):
            return False
        is_sentence = text[-1] in ",;:" or (text[-1] == "." and len(text.split()) > 7)
        is_bold = all(line.is_bold for line in paragraph) and first.size > 0.95 * self._body_size
        return not is_sentence and (first.size > 1.12 * self._body_size or is_bold)
