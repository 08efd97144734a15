"""Reading a CSV or TSV table, however a spreadsheet or an editor saved it."""

import csv
import io
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import charset_normalizer

from lexiloop.errors import LexiloopError

MAX_BYTES = 50 * 1024 * 1024
HEADER_WITHIN_LINES = 50

_SEPARATORS = "\t,;"
_NO_SEPARATOR = "\x1f"  # in a table of one column, commas are text
# Left to choose among all code pages, the detector reads Spanish as Baltic or Czech.
_CODE_PAGES = ("cp1251", "cp1252")


@dataclass(frozen=True)
class Row:
    """A row's cells by column, and the line of the file where it starts."""

    line: int
    cells: dict[str, str]


@dataclass(frozen=True)
class Table:
    """Column names in lower case, and the rows that are not empty."""

    columns: list[str]
    rows: list[Row]


def read_table(path: Path, required: Sequence[str]) -> Table:
    """Read the table under the first line that names all the `required` columns."""
    lines = io.StringIO(_read_text(path), newline=None).readlines()
    start, separator, header = _find_header(path, lines, required)
    columns = [name for name in header if name]
    if repeated := sorted({name for name in columns if columns.count(name) > 1}):
        raise LexiloopError(f"{path}, line {start + 1}: the column {repeated[0]} appears twice.")
    rows = []
    for line, cells in _records(path, lines, start + 1, separator):
        if any(cell.strip() for cell in cells[len(header) :]):
            raise LexiloopError(
                f"{path}, line {line}: {len(cells)} cells under {len(header)} columns. "
                "Does a cell hold the separator?"
            )
        if any(cell.strip() for cell in cells):
            named = dict(zip(header, cells, strict=False))
            rows.append(Row(line, {name: named.get(name, "") for name in columns}))
    return Table(columns, rows)


def decode(data: bytes, code_pages: Sequence[str] = _CODE_PAGES) -> str | None:
    """The text in UTF-8, UTF-16 or one of the code pages; None if it is in none of them."""
    encodings = ["utf_8", "utf_16", *code_pages]
    readings = charset_normalizer.from_bytes(data, cp_isolation=encodings, threshold=1)
    # Mixed scripts and odd spellings look like noise to the detector; valid UTF-8 is no accident.
    text = min(readings, key=lambda reading: reading.encoding != "utf_8", default=None)
    return None if text is None else str(text)


def _read_text(path: Path) -> str:
    try:
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise LexiloopError(f"Cannot read {path}: {error.strerror}.") from error
    if len(data) > MAX_BYTES:
        raise LexiloopError(f"{path} is larger than {MAX_BYTES // 2**20} MB. Split it.")
    if (text := decode(data)) is None:
        raise LexiloopError(f"{path} is not a text table. Save it as CSV or TSV in UTF-8.")
    return text.replace("\0", "")  # Python 3.10's csv refuses a NUL.


def _find_header(
    path: Path, lines: list[str], required: Sequence[str]
) -> tuple[int, str, list[str]]:
    missing = list(required)
    for number, line in enumerate(lines[:HEADER_WITHIN_LINES]):
        for separator in [mark for mark in _SEPARATORS if mark in line] or [_NO_SEPARATOR]:
            names = [
                "_".join(cell.strip("\"' \n").lower().split()) for cell in line.split(separator)
            ]
            absent = [name for name in required if name not in names]
            if not absent:
                return number, separator, names
            missing = min(missing, absent, key=len)
    raise LexiloopError(
        f"{path} has no column named {', '.join(missing)}. "
        f"It needs a header line with: {', '.join(required)}."
    )


def _records(
    path: Path, lines: list[str], start: int, separator: str
) -> Iterator[tuple[int, list[str]]]:
    # Tab-separated cells are literal, unless even the header is quoted.
    literal = separator == "\t" and '"' not in lines[start - 1]
    reader = csv.reader(
        lines[start:],
        delimiter=separator,
        quoting=csv.QUOTE_NONE if literal else csv.QUOTE_MINIMAL,
        skipinitialspace=separator != "\t",
        strict=True,
    )
    line = start + 1
    try:
        for cells in reader:
            yield line, cells
            line = start + reader.line_num + 1
    except csv.Error as error:
        raise LexiloopError(f"{path}, line {line}: {error}. Check its quotation marks.") from error
