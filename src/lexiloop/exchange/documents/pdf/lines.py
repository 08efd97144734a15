"""A page's lines of text with their places and type, from PDFium."""

import ctypes
import math
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import pypdfium2.raw as pdfium

from lexiloop.exchange.documents.office import MONOSPACED
from lexiloop.exchange.documents.wrapping import BULLET

# PDFium puts one of these signs in place of a hyphen and the line break after it.
_BROKEN_WORD = "\x02\ufffe"
_LINE = re.compile(rf"\S[^\r\n{_BROKEN_WORD}]*[{_BROKEN_WORD}]?")
_WORD = re.compile(r"\S+")
_NUMBER = re.compile(r"(?:\d+|[A-Z])(?:\.\d+)*\.?")
_BOLD = re.compile(r"bold|black|heavy|demi|-medi\b|cmbx|sfbx|sfsx", re.IGNORECASE)
# A gap of this many font sizes between two letters parts two cells or columns.
_WIDE_GAP = 1.6


@dataclass(slots=True)
class Line:
    """Text on one baseline with no wide gap in it. Places are in points, and `y` grows downwards."""

    text: str
    page: int
    left: float
    right: float
    y: float
    size: float
    is_bold: bool = False
    is_monospaced: bool = False
    level: int = 0  # Its depth, if the PDF's outline names it as a heading.


def read_lines(text_page: Any, page: int) -> list[Line]:
    """The lines in the order they were drawn, without slanted stamps and watermarks."""
    letters = _Letters(text_page)
    by_angle: dict[int, list[Line]] = {}
    for found in _LINE.finditer(letters.text):
        words = [word.span() for word in _WORD.finditer(letters.text, *found.span())]
        angle = letters.turn_to(words[0][0])
        by_angle.setdefault(angle, []).extend(_lines(letters, words, page))
    lengths = Counter({a: sum(len(line.text) for line in lines) for a, lines in by_angle.items()})
    return by_angle[lengths.most_common(1)[0][0]] if lengths else []


class _Letters:
    """Asks PDFium about single letters. Each call is slow, so only a few are asked about."""

    def __init__(self, text_page: Any) -> None:
        self._page = text_page.raw
        count = text_page.count_chars()
        self.text: str = text_page.get_text_range()
        if len(self.text) != count:  # Places in the text must be those of PDFium's letters.
            codes = (pdfium.FPDFText_GetUnicode(self._page, index) for index in range(count))
            self.text = "".join(chr(code) if code < 0x110000 else "\ufffd" for code in codes)
        self._x, self._y = ctypes.c_double(), ctypes.c_double()
        self._matrix = pdfium.FS_MATRIX()
        self._font = ctypes.create_string_buffer(128)
        self._cos, self._sin = 1.0, 0.0

    def turn_to(self, index: int) -> int:
        """Measure places along this letter's line from now on. Returns its angle in degrees."""
        pdfium.FPDFText_GetMatrix(self._page, index, self._matrix)
        angle = math.atan2(self._matrix.b, self._matrix.a)
        self._cos, self._sin = math.cos(angle), math.sin(angle)
        return round(math.degrees(angle) / 10) * 10

    def place(self, index: int) -> tuple[float, float]:
        pdfium.FPDFText_GetCharOrigin(self._page, index, self._x, self._y)
        x, y = self._x.value, self._y.value
        return x * self._cos + y * self._sin, x * self._sin - y * self._cos

    def size(self, index: int) -> float:
        pdfium.FPDFText_GetMatrix(self._page, index, self._matrix)
        size = pdfium.FPDFText_GetFontSize(self._page, index)
        return float(abs(size) * math.hypot(self._matrix.c, self._matrix.d)) or 1.0

    def font(self, index: int) -> str:
        self._font.value = b""
        pdfium.FPDFText_GetFontInfo(self._page, index, self._font, len(self._font), None)
        return self._font.value.decode("latin-1")


def _lines(letters: _Letters, words: list[tuple[int, int]], page: int) -> Iterator[Line]:
    places = [letters.place(start) for start, _ in words]
    size = letters.size(words[len(words) // 2][0])
    first = 0
    for end in (*_breaks(letters, words, places, size), len(words)):
        own = words[first:end]
        text = letters.text[own[0][0] : own[-1][1]]
        is_label = BULLET.fullmatch(f"{text} ") or (_NUMBER.fullmatch(text) and "." in text)
        if first == 0 and end < len(words) and (is_label or BULLET.sub("", f"{text} x") == "x"):
            continue  # A bullet or a section's number belongs to the text after it.
        samples = (own[len(own) > 2][0], own[len(own) // 2][0], own[-1][0])
        fonts = {letters.font(index) for index in (own[0][0], *samples)}
        own_size = sorted(map(letters.size, samples))[1]
        yield Line(
            text[:-1] + "-" if text[-1] in _BROKEN_WORD else text,
            page,
            left=places[first][0],
            right=letters.place(own[-1][1] - 1)[0] + own_size / 2,
            y=sorted(y for _, y in places[first:end])[len(own) // 2],
            size=round(own_size, 1),
            is_bold=all(map(_BOLD.search, fonts)),
            is_monospaced=all(map(MONOSPACED.search, fonts)),
        )
        first = end


def _breaks(
    letters: _Letters, words: list[tuple[int, int]], places: list[tuple[float, float]], size: float
) -> list[int]:
    """The words that come after a wide gap, or that stand on another line."""
    gaps: dict[int, float] = {}
    for number in range(1, len(words)):
        (x, y), (last_x, last_y) = places[number], places[number - 1]
        start, end = words[number - 1]
        if abs(y - last_y) > 0.9 * size or x < last_x - 3 * size:
            gaps[number] = math.inf
        elif x - last_x > size * (0.4 * (end - start - 1) + _WIDE_GAP):
            gap = x - letters.place(end - 1)[0]
            if gap > size * _WIDE_GAP:
                gaps[number] = gap
    # In a justified line of a narrow column, all the spaces are stretched alike.
    is_stretched = len(gaps) > len(words) / 2 and max(gaps.values()) < min(
        4 * size, min(gaps.values()) + 0.7 * size
    )
    return [] if is_stretched else list(gaps)
