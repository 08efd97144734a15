"""Finds tables among a page's lines, by the columns in which their cells stand."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from lexiloop.exchange.documents.pdf.lines import Line

_MOST_COLUMNS = 30
_TWO_SCRIPTS = re.compile(
    r"([a-z][^а-яё]{0,60}) ([а-яё][^a-z]*)|([а-яё][^a-z]{0,60}) ([a-z][^а-яё]*)", re.IGNORECASE
)


@dataclass
class Table:
    """Each cell is a list of its lines."""

    page: int
    rows: list[list[list[str]]]


def with_tables(lines: list[Line]) -> Iterator[Line | Table]:
    """The tables and the other lines, where what shares a baseline is one line again."""
    start = 0
    while start < len(lines):
        end = start + 1
        while end < len(lines) and _is_beside(lines[end - 1], lines[end]):
            end += 1
        row = lines[start:end]
        is_header = 1 < len(row) <= _MOST_COLUMNS and not all(one.is_monospaced for one in row)
        if (
            is_header
            and not _is_justified(row, lines[max(0, start - 2) : end + 2])
            and (found := _table(lines, start, row))
        ):
            table, end = found
            yield table
        else:
            yield _joined(row)
        start = end


def _is_beside(line: Line, following: Line) -> bool:
    return abs(following.y - line.y) < line.size / 2 and following.left > line.right - line.size


def _is_justified(row: list[Line], near: list[Line]) -> bool:
    """Whether these are only the widely spaced words of a line, between its neighbours' margins."""
    last = row[-1]
    flush = [
        line
        for line in near
        if abs(line.right - last.right) < 1 and 0 < abs(line.y - last.y) < 3 * line.size
    ]
    # A table's numbers are flush right too, and so are cells that say the same.
    has_words = len(last.text) > 1 and not any(map(str.isdigit, last.text))
    return any(
        abs(line.left - row[0].left) < 3 * line.size
        or (has_words and line.text != last.text and line.text.islower())
        for line in flush
    )


def _joined(row: list[Line]) -> Line:
    first, longest = row[0], max(row, key=lambda line: len(line.text))
    for line in row[1:]:
        is_code = first.is_monospaced and line.is_monospaced
        spaces = round((line.left - first.right) / (0.6 * line.size)) if is_code else 1
        first.text += " " * min(max(spaces, 1), 40) + line.text
        first.right, first.is_monospaced = line.right, is_code
    first.size, first.is_bold, first.y = longest.size, longest.is_bold, longest.y
    return first


def _table(lines: list[Line], start: int, header: list[Line]) -> tuple[Table, int] | None:
    """The table under this header and where it ends, if at least one more row fits its columns."""
    rows: list[list[list[str]]] = []
    complete, end = 0, start
    last_column, bottom = len(header), header[0].y
    for index in range(start, len(lines)):
        line = lines[index]
        under = [
            n for n, one in enumerate(header) if line.left < one.right and one.left < line.right
        ]
        is_far = line.y - bottom > 3 * line.size or line.y < header[0].y - 2 * line.size
        if is_far or line.level or line.size > 1.15 * header[0].size:
            break
        if len(under) > 1:
            # In a glossary, a cell may be so full that it seems to run on into its translation.
            if len(header) > 2 or not (pair := _TWO_SCRIPTS.fullmatch(line.text)):
                break
            rows.append([[cell] for cell in pair.groups() if cell])
            last_column, bottom, complete, end = 1, line.y, len(rows), index + 1
            continue
        column = under[0] if under else _nearest(header, line)
        if column < last_column:
            rows.append([[] for _ in header])
        elif column == last_column and line.y - lines[index - 1].y > 1.6 * line.size:
            break
        rows[-1][column].append(line.text)
        last_column, bottom = column, max(bottom, line.y)
        if sum(map(bool, rows[-1])) > 1:
            complete, end = len(rows), index + 1
    return (Table(header[0].page, rows[:complete]), end) if complete > 1 else None


def _nearest(header: list[Line], line: Line) -> int:
    distances = [max(one.left - line.right, line.left - one.right) for one in header]
    return distances.index(min(distances))
