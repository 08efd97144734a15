"""A page's lines of text with their places and type, from PDFium."""

import ctypes
import math
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise
from typing import Any, NamedTuple

import pypdfium2.raw as pdfium

from lexiloop.exchange.documents.blocks import lowered, raised
from lexiloop.exchange.documents.office import MONOSPACED
from lexiloop.exchange.documents.wrapping import BULLET

# PDFium puts one of these signs in place of a hyphen and the line break after it.
_BROKEN_WORD = "\x02\ufffe"
_LINE = re.compile(rf"\S[^\r\n{_BROKEN_WORD}]*[{_BROKEN_WORD}]?")
_WORD = re.compile(r"\S+")
_NUMBER = re.compile(r"(?:\d+|[A-Z])(?:\.\d+)*\.?")
_BOLD = re.compile(r"bold|black|heavy|demi|-medi\b|cmbx|sfbx|sfsx", re.IGNORECASE)
_DIGITS_IN_WORD = re.compile(r"(?<=[^\d\s])\d{1,3}(?!\d)|^\d{1,2}(?=[^\W\d])")
# A gap of this many font sizes between two letters parts two cells or columns.
_WIDE_GAP = 0.85
_FEW_WORDS = 5


@dataclass(slots=True)
class Line:
    """Text on one baseline with no wide gap in it. Places are in points; `y` grows downwards."""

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
    for angle, words in _rows(letters):
        letters.turn(angle)
        by_angle.setdefault(angle, []).extend(_lines(letters, words, page))
    lengths = Counter({a: sum(len(line.text) for line in lines) for a, lines in by_angle.items()})
    return by_angle[lengths.most_common(1)[0][0]] if lengths else []


class _Word(NamedTuple):
    start: int
    end: int
    x: float
    y: float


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
        self._box = pdfium.FS_RECTF()
        self._font = ctypes.create_string_buffer(128)
        self._cos, self._sin = 1.0, 0.0

    def angle(self, index: int) -> int:
        """The slant of a letter's line, to the nearest five degrees."""
        pdfium.FPDFText_GetMatrix(self._page, index, self._matrix)
        return round(math.degrees(math.atan2(self._matrix.b, self._matrix.a)) / 5) * 5

    def turn(self, angle: int) -> None:
        """Measure places along lines of this slant from now on."""
        self._cos, self._sin = math.cos(math.radians(angle)), math.sin(math.radians(angle))

    def place(self, index: int) -> tuple[float, float]:
        pdfium.FPDFText_GetCharOrigin(self._page, index, self._x, self._y)
        x, y = self._x.value, self._y.value
        return x * self._cos + y * self._sin, x * self._sin - y * self._cos

    def right(self, index: int) -> float:
        """Where the letter ends."""
        pdfium.FPDFText_GetLooseCharBox(self._page, index, self._box)
        box = self._box
        across = max(box.left * self._cos, box.right * self._cos)
        return float(across + max(box.top * self._sin, box.bottom * self._sin))

    def size(self, index: int) -> float:
        pdfium.FPDFText_GetMatrix(self._page, index, self._matrix)
        size = pdfium.FPDFText_GetFontSize(self._page, index)
        return float(abs(size) * math.hypot(self._matrix.c, self._matrix.d)) or 1.0

    def font(self, index: int) -> str:
        self._font.value = b""
        pdfium.FPDFText_GetFontInfo(self._page, index, self._font, len(self._font), None)
        return self._font.value.decode("latin-1")


def _rows(letters: _Letters) -> Iterator[tuple[int, list[_Word]]]:
    """PDFium's lines with their angles, joined again where it broke one at a power or an index."""
    row: list[_Word] = []
    row_angle = 0
    for found in _LINE.finditer(letters.text):
        angle = letters.angle(found.start())
        letters.turn(angle)
        spans = (word.span() for word in _WORD.finditer(letters.text, *found.span()))
        words = [_Word(start, end, *letters.place(start)) for start, end in spans]
        if row and not (angle == row_angle and _is_next(letters, row, words[0])):
            yield row_angle, row
            row = []
        row += words
        row_angle = angle
    if row:
        yield row_angle, row


def _is_next(letters: _Letters, row: list[_Word], word: _Word) -> bool:
    if word.x < row[-1].x:
        return False
    size = max(letters.size(row[0].start), letters.size(word.start))
    gap = word.x - letters.right(row[-1].end - 1)
    return abs(word.y - row[0].y) < size / 2 and -size < gap < _WIDE_GAP * size


def _lines(letters: _Letters, words: list[_Word], page: int) -> Iterator[Line]:
    size = letters.size(words[len(words) // 2].start)
    if len(words) < _FEW_WORDS:
        size = max(size, letters.size(words[0].start))
    ends = [*_breaks(letters, words, size), len(words)]
    if len(ends) > 1 and ends[0] == 1 and _is_label(letters, words, size):
        del ends[0]
    for first, end in pairwise([0, *ends]):
        yield _line(letters, words[first:end], page)


def _is_label(letters: _Letters, words: list[_Word], size: float) -> bool:
    """Whether the first word is a bullet or a section's number, which belongs to what follows."""
    label, following = words[:2]
    text = letters.text[label.start : label.end]
    if abs(following.y - label.y) > size / 2 or following.x - label.x > 6 * size:
        return False
    if BULLET.sub("", f"{text} x") == "x" or text in ("–", "o"):
        return True
    is_bold = _BOLD.search(letters.font(following.start))
    return bool(_NUMBER.fullmatch(text) and (is_bold or text.endswith(".")))


def _line(letters: _Letters, words: list[_Word], page: int) -> Line:
    middle = words[len(words) // 2]
    # Any word may be an index, and the first may be a bullet or a drop capital.
    has_first = len(words) < _FEW_WORDS and letters.text[words[0].start].isalnum()
    samples = (middle, words[0] if has_first else words[-1])
    size, y = max((letters.size(word.start), word.y) for word in samples)
    fonts = [letters.font(middle.start)]
    if _BOLD.search(fonts[0]) or MONOSPACED.search(fonts[0]):
        fonts += [letters.font(words[0].start), letters.font(words[-1].start)]
    is_monospaced = all(map(MONOSPACED.search, fonts))
    text = letters.text[words[0].start : words[-1].end]
    if not is_monospaced and (
        _DIGITS_IN_WORD.search(text) or any(abs(word.y - y) > 1 for word in words)
    ):
        text = "".join(_with_scripts(letters, word, y, size) for word in words).strip()
    text = text.replace("\r\n", " ")
    return Line(
        text[:-1] + "-" if text[-1] in _BROKEN_WORD else text,
        page,
        left=words[0].x,
        right=letters.right(words[-1].end - 1),
        y=y,
        size=round(size, 1),
        is_bold=all(map(_BOLD.search, fonts)),
        is_monospaced=is_monospaced,
    )


def _with_scripts(letters: _Letters, word: _Word, baseline: float, size: float) -> str:
    """The word after a space. A power, an index or a note's number is marked, and has none."""

    def marked(text: str, start: int) -> str:
        shift = letters.place(start)[1] - baseline
        if abs(shift) < size / 20 or letters.size(start) > 0.85 * size:
            return text
        return raised(text) if shift < 0 else lowered(text)

    text = letters.text[word.start : word.end]
    if abs(word.y - baseline) > 1 and not _DIGITS_IN_WORD.match(text):
        bare = text.rstrip(".,;:") or text
        if (script := marked(bare, word.start)) != bare:
            return script + text[len(bare) :]
    return " " + _DIGITS_IN_WORD.sub(lambda one: marked(one[0], word.start + one.start()), text)


def _breaks(letters: _Letters, words: list[_Word], size: float) -> list[int]:
    """The words that come after a wide gap, or that stand on another line."""
    breaks = []
    # In a long line the letters' average width is known, so fewer words need to be measured.
    pitch = 0.4 * size
    if len(words) >= _FEW_WORDS:
        average = (words[-1].x - words[0].x) / (words[-1].start - words[0].start)
        pitch = average if pitch < average < 0.6 * size else pitch
    for number, ((start, end, last_x, last_y), (_, _, x, y)) in enumerate(pairwise(words), 1):
        if abs(y - last_y) > 0.6 * size or x < last_x - 3 * size:
            breaks.append(number)
        elif x - last_x > pitch * (end - start) + size * _WIDE_GAP:
            # Only a word that seems too wide for its letters is measured.
            breaks += [number] if x - letters.right(end - 1) > size * _WIDE_GAP else []
    return [] if breaks and _is_stretched(letters, words, size) else breaks


def _is_stretched(letters: _Letters, words: list[_Word], size: float) -> bool:
    """In a justified line of a narrow column, all the spaces are wide, and all alike."""
    spaces = [after.x - letters.right(word.end - 1) for word, after in pairwise(words)]
    is_level = abs(words[-1].y - words[0].y) < size / 2
    return (
        is_level
        and len(spaces) > 1
        and max(spaces) - min(spaces) < size / 5
        and spaces[0] < 5 * size
    )
