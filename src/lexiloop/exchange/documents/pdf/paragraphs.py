"""Joins a PDF's lines into paragraphs, across columns and pages."""

import re
from collections import Counter, defaultdict
from dataclasses import dataclass
from itertools import pairwise

from lexiloop.exchange.documents.document import SENTENCE_END
from lexiloop.exchange.documents.pdf.formulas import is_formula
from lexiloop.exchange.documents.pdf.lines import Line
from lexiloop.exchange.documents.pdf.tables import Table
from lexiloop.exchange.documents.wrapping import BULLET

Paragraph = list[Line]

_NEIGHBOURS = 5
_MOST_NOTES = 12
_LONG_ENTRY = 60
# A line of a word list: a word or two, or a few words before a dash or another script.
_ENTRY = re.compile(
    r"(?:\S+ )?\S+$|(?:\S+ ){0,4}?\S+(?: [-–—−→] |: | ?[=>] ?)\S"
    r"|[^а-яё]{2,40} \(?[а-яё][^a-z]*$|[^a-z]{2,40} \(?[a-z][^а-яё]*$",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class _Setting:
    """How the document's ordinary text is set."""

    size: float
    spacing: dict[float, float]  # For each size of type, the step between two lines of a sentence.
    width: float  # Few lines that were broken to fit are narrower than this.


def paragraphs(items: list[Line | Table], body_size: float) -> list[Paragraph | Table]:
    lines = [item for item in items if isinstance(item, Line)]
    setting = _measure(lines, body_size)
    found: list[Paragraph | Table] = []
    number = 0
    for item in items:
        if isinstance(item, Table):
            found.append(item)
            continue
        near = lines[max(0, number - _NEIGHBOURS) : number + _NEIGHBOURS]
        number += 1
        last = found[-1] if found else None
        if _is_in_word_list(item, near) and not _is_overflow(item, last):
            found.append([item])
        elif isinstance(last, list) and _goes_on(last, item, near, setting):
            last.append(item)
        elif interrupted := _interrupted(found, item):
            interrupted.append(item)
            found.append(found.pop(_index(found, interrupted)))
        else:
            found.append([item])
    return found


def _is_in_word_list(line: Line, near: list[Line]) -> bool:
    """Its lines start in lower case and end in no full stop, as those of one sentence do."""
    if line.is_monospaced or line.level or len(near) < 3 or not _ENTRY.match(line.text):
        return False
    alike = (one for one in near if one.size == line.size and _ENTRY.match(one.text))
    return sum(1 for _ in alike) > max(2, 0.7 * len(near))


def _is_overflow(line: Line, last: Paragraph | Table | None) -> bool:
    """Whether it is the last word or two of an entry that was too long for its line."""
    return isinstance(last, list) and len(last[-1].text) > _LONG_ENTRY and line.text.count(" ") < 2


def _index(found: list[Paragraph | Table], paragraph: Paragraph) -> int:
    return next(n for n in range(len(found) - 1, -1, -1) if found[n] is paragraph)


def _measure(lines: list[Line], body_size: float) -> _Setting:
    steps: dict[float, Counter[int]] = defaultdict(Counter)
    widths = []
    for line, following in pairwise(lines):
        step = following.y - line.y
        if following.text[0].islower() and 0.8 * line.size < step < 2.6 * line.size:
            steps[line.size][round(step)] += 1
            widths += [] if line.is_monospaced else [line.right - line.left]
    spacing = {size: float(counts.most_common(1)[0][0]) for size, counts in steps.items()}
    return _Setting(body_size, spacing, sorted(widths)[len(widths) // 3] if widths else 0)


def _goes_on(paragraph: Paragraph, line: Line, near: list[Line], setting: _Setting) -> bool:
    last = paragraph[-1]
    step = line.y - last.y
    is_below = line.page == last.page and step > -line.size
    if line.level != last.level or abs(line.size - last.size) > 0.11 * last.size:
        return False
    if last.is_monospaced and all(one.is_monospaced for one in paragraph[:3]):
        return line.is_monospaced and (not is_below or step < 4 * line.size)
    if is_below and step > 1.2 * setting.spacing.get(last.size, 1.25 * last.size) + 0.5:
        return False
    if line.level or (line.size > 1.15 * setting.size and not BULLET.match(line.text)):
        return is_below and not SENTENCE_END.search(last.text) and line.is_bold == last.is_bold
    return _continues_text(paragraph, line, _is_full(last, line, near, setting), is_below)


def _is_full(line: Line, following: Line, near: list[Line], setting: _Setting) -> bool:
    """Whether the next word would not have fitted on the line."""
    column = (one for one in near if one.left < line.right and line.left < one.right)
    edge = max((one.right for one in column), default=line.right)
    end = line.right + (len(following.text.partition(" ")[0]) + 2) * 0.6 * line.size
    if not SENTENCE_END.search(line.text[-8:]):
        end += (line.right - line.left) / 6  # Text that was wrapped by counting letters is ragged.
    return end > edge and end - line.left > 0.7 * setting.width and len(line.text) > 15


def _continues_text(paragraph: Paragraph, line: Line, is_full: bool, is_below: bool) -> bool:
    last = paragraph[-1]
    has_ended = bool(SENTENCE_END.search(last.text[-8:])) or last.text[-1] in ":;"
    if bullet := BULLET.match(line.text):
        is_in_text = (
            bullet[1] or line.text[0] in "-+*" or " " not in bullet[0]
        ) and not BULLET.match(paragraph[0].text)
        return bool(is_in_text) and is_full and not has_ended
    if line.text.startswith(("– ", "o ")) and not is_full:
        return False
    if line.is_monospaced or is_formula(line) or (len(paragraph) == 1 and is_formula(last)):
        # A long address or a short formula may fill a line of an ordinary sentence.
        is_open = not has_ended or (line.is_monospaced and last.text[-1] == ".")
        return is_full and is_open and is_below and line.left < last.left + line.size / 2
    if line.text[0].islower() and not has_ended:
        return True
    if line.is_bold != last.is_bold and (has_ended or len(paragraph) == 1):
        return False
    is_indented = line.left > last.left + 0.7 * line.size and not BULLET.match(last.text)
    is_new = has_ended and (is_indented or not is_below or line.text[0] in "—–")
    return is_full and not is_new


def _interrupted(found: list[Paragraph | Table], line: Line) -> Paragraph | None:
    """The paragraph that this line continues, if only footnotes or a caption came between."""
    if not line.text[0].islower() or line.is_monospaced:
        return None
    for skipped, earlier in enumerate(reversed(found[-_MOST_NOTES:])):
        if isinstance(earlier, Table):
            return None
        last = earlier[-1]
        if last.size > 0.95 * line.size:
            is_open = not (SENTENCE_END.search(last.text) or last.level or last.is_monospaced)
            return earlier if skipped and is_open and last.size == line.size else None
    return None
