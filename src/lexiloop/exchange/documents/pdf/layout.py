"""Takes running heads and page numbers off the pages, and puts columns in reading order."""

import re
from bisect import bisect
from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import pairwise

from lexiloop.exchange.documents.pdf.lines import Line

_PAGE_NUMBER = re.compile(
    r"[-–— ]*(?:(?:page|p\.|стр\.?|страница|p[aá]g(?:\.|ina)) ?)?(?:\d{1,4}|[ivx]{1,6})"
    r"(?: ?(?:/|of|из|de) ?\d+)?[-–— ]*",
    re.IGNORECASE,
)
_NUMBER_AT_END = re.compile(r"^\d{1,4}\b|\b\d{1,4}$")
_EDGE_ROWS = 2
_SAME_START = 30
_FEWEST_COLUMN_LINES = 4
_SHORTEST_COLUMN_LINE = 18


def without_margins(pages: list[list[Line]], body_size: float) -> list[list[Line]]:
    """Drop the rows at a height where most pages repeat a neighbour's words or count pages."""
    heights: dict[int, list[list[Line]]] = defaultdict(list)
    seen: dict[tuple[int, str | int], set[int]] = defaultdict(set)
    dropped: set[int] = set()
    for lines in pages:
        for height, row in _edge_rows(lines, body_size):
            if max(line.size for line in row) < 1.25 * body_size:
                heights[height].append(row)
                for sign in _signs(row):
                    seen[height, sign].add(row[0].page)
        for line in (min(lines, key=_y), max(lines, key=_y)) if len(lines) > 1 else ():
            is_alone = sum(abs(other.y - line.y) < line.size for other in lines) == 1
            if is_alone and line.size < 1.25 * body_size and _PAGE_NUMBER.fullmatch(line.text):
                dropped.add(id(line))
    for height, rows in heights.items():
        repeated = 0
        for row in rows:
            neighbours = {row[0].page + step for step in (-2, -1, 1, 2)}
            repeated += any(seen[height, sign] & neighbours for sign in _signs(row))
        if repeated > max(len(rows) / 2, len(pages) / 5):
            dropped.update(id(line) for row in rows for line in row)
    return [[line for line in lines if id(line) not in dropped] for lines in pages]


def _y(line: Line) -> float:
    return line.y


def _edge_rows(lines: list[Line], body_size: float) -> Iterator[tuple[int, list[Line]]]:
    """The top and bottom rows, by height, that a gap or smaller type sets apart from the text."""
    rows: dict[int, list[Line]] = defaultdict(list)
    for line in lines:
        rows[round(line.y)].append(line)
    heights = sorted(rows)
    steps = sorted(b - a for a, b in pairwise(heights) if b - a > body_size / 2)
    wide = min(1.25 * steps[len(steps) // 2], 3 * body_size) if len(steps) > 3 else 2 * body_size
    edges = set()
    for inward in (heights, heights[::-1]):
        for count, height in enumerate(inward[:_EDGE_ROWS], 1):
            is_small = all(line.size < 0.95 * body_size for line in rows[height])
            if is_small or count == len(inward) or abs(inward[count] - height) > wide:
                edges.update(inward[:count])
    return ((height, rows[height]) for height in edges)


def _signs(row: list[Line]) -> Iterator[str | int]:
    """What a running head shares with its neighbours: its first words, or its count of pages."""
    for line in row:
        yield re.sub(r"[\d\s]", "", line.text)[:_SAME_START]
        yield from (int(number) - line.page for number in _NUMBER_AT_END.findall(line.text))


def in_reading_order(lines: list[Line], splits_left: int = 3) -> list[Line]:
    """Each column whole, between the lines that span the columns. Other pages stay as drawn."""
    if not splits_left or (gutter := _gutter(lines)) is None:
        return lines
    spanning = sorted({line.y for line in lines if line.left < gutter < line.right})
    parts: dict[tuple[int, int], list[Line]] = defaultdict(list)
    for line in lines:
        band = bisect(spanning, line.y + 1)
        if band and abs(spanning[band - 1] - line.y) <= 1:
            parts[band, 0].append(line)
        else:
            parts[band, 1 + (line.left >= gutter)].append(line)
    return [line for key in sorted(parts) for line in in_reading_order(parts[key], splits_left - 1)]


def _gutter(lines: list[Line]) -> float | None:
    """Where a column starts that has another beside it. Unlike a table's, its lines are full."""
    long = [line for line in lines if len(line.text) >= _SHORTEST_COLUMN_LINE]
    for start, count in Counter(round(line.left) for line in long).most_common(4):
        if count < _FEWEST_COLUMN_LINES:
            break
        heights = [line.y for line in long if round(line.left) == start]
        top, bottom = min(heights) - 2, max(heights) + 2
        beside = [line for line in lines if line.right < start - 2 and top <= line.y <= bottom]
        edge = max((line.right for line in beside), default=0)
        full = [
            line
            for line in beside
            if len(line.text) >= _SHORTEST_COLUMN_LINE
            and edge - line.right < 0.25 * (line.right - line.left)
        ]
        runs_on = sum(line.text[0].islower() for line in beside) > len(beside) / 4
        if runs_on and len(full) >= max(_FEWEST_COLUMN_LINES - 1, len(beside) / 3):
            return (edge + start) / 2
    return None
