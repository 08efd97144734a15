"""Puts a displayed formula back on one line. Its fractions and limits are drawn as loose scraps."""

import re
from dataclasses import replace

from lexiloop.exchange.documents.formulas import grouped
from lexiloop.exchange.documents.pdf.lines import Line

_MATH_SIGN = re.compile(r"[=≤≥≈≠∑∏∫√∈→⇒]")
_LONG_WORD = re.compile(r"[^\W\d_]{4,}")
_LONGEST_FORMULA = 80
_MOST_SCRAPS = 20


def is_formula(line: Line) -> bool:
    return bool(_MATH_SIGN.search(line.text)) and _has_no_prose(line)


def _has_no_prose(line: Line) -> bool:
    if line.is_monospaced or len(line.text) > _LONGEST_FORMULA:
        return False
    return sum(map(len, _LONG_WORD.findall(line.text))) < len(line.text) / 5


def with_formulas(lines: list[Line]) -> list[Line]:
    joined: list[Line] = []
    start = 0
    while start < len(lines):
        axis, end = lines[start], start + 1
        if is_formula(axis):
            while end < min(len(lines), start + _MOST_SCRAPS) and _is_scrap(lines[end], axis):
                end += 1
        scraps = lines[start:end]
        if any(abs(scrap.y - axis.y) > axis.size / 4 for scrap in scraps):
            joined.append(_joined(scraps, axis))
        else:
            joined += scraps
        start = end
    return joined


def _is_scrap(line: Line, axis: Line) -> bool:
    reach = 1.7 if line.size < 0.85 * axis.size else 1.0
    return _has_no_prose(line) and abs(line.y - axis.y) < reach * axis.size


def _joined(scraps: list[Line], axis: Line) -> Line:
    """From left to right. Two scraps that stand over each other are a fraction, or two limits."""
    margin = axis.size / 4
    below = [scrap for scrap in scraps if scrap.y > axis.y + margin]
    parts = []
    for scrap in (scrap for scrap in scraps if scrap.y <= axis.y + margin):
        under = (one for one in below if one.left < scrap.right and scrap.left < one.right)
        if scrap.y < axis.y - margin and (lower := next(under, None)):
            below.remove(lower)
            top, bottom = grouped(scrap.text), grouped(lower.text)
            is_limit = lower.size < 0.85 * axis.size
            parts.append((scrap.left, f"_{bottom}^{top}" if is_limit else f"{top}/{bottom}"))
        else:
            parts.append((scrap.left, scrap.text))
    parts += [(scrap.left, f"_{grouped(scrap.text)}") for scrap in below]
    text = " ".join(text for _, text in sorted(parts))
    return replace(axis, text=text, right=max(scrap.right for scrap in scraps))
