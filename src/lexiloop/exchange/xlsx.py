"""Excel workbooks."""

import io
import warnings
from contextlib import closing
from typing import Any
from zipfile import ZipFile

from lexiloop.exchange.limits import (
    MAX_COLUMNS,
    Problem,
    RefusedError,
    check_rows,
    check_unpacked_size,
)
from lexiloop.exchange.listing import Sheet, filled_lines

WORKBOOK = "xl/workbook.xml"

_EXCEL_COLUMNS = 16_384
_CHUNK_BYTES = 2**16


def read_workbook(archive: ZipFile, data: bytes) -> list[Sheet]:
    """Every visible sheet. A formula gives the value that was saved with it."""
    import openpyxl  # It takes longer to import than a text file takes to read.

    check_unpacked_size(sum(member.file_size for member in archive.filelist))
    for name in archive.namelist():
        if name.startswith("xl/worksheets/"):
            _check_width(archive, name)
    sheets: list[Sheet] = []
    try:
        with warnings.catch_warnings():
            warnings.filterwarnings("ignore", module="openpyxl")  # about styles, which go unread
            book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True)
            with closing(book):
                for page in book.worksheets:
                    if page.sheet_state == "visible":
                        sheets.append(_sheet(page))
                        check_rows(sum(len(sheet.lines) for sheet in sheets[:-1]))
    except RefusedError:
        raise
    except Exception:  # openpyxl has no error of its own for a broken workbook.
        raise RefusedError(Problem.DAMAGED) from None
    return sheets


def _check_width(archive: ZipFile, name: str) -> None:
    """Refuse a row wider than Excel allows, since openpyxl holds a whole row in memory."""
    cells = 0
    with archive.open(name) as sheet:
        while chunk := sheet.read(_CHUNK_BYTES):
            found = sum(map(chunk.count, (b"<c ", b"<c>", b"<c/")))
            cells = 0 if b"<row" in chunk else cells + found
            if cells > _EXCEL_COLUMNS:
                raise RefusedError(Problem.ROW_TOO_LONG)


def _sheet(page: Any) -> Sheet:
    page.reset_dimensions()  # Some programs declare a single cell, whatever they write.
    rows = enumerate(page.iter_rows(max_col=MAX_COLUMNS, values_only=True), start=1)
    return Sheet(filled_lines((number, _cells(row)) for number, row in rows), page.title)


def _cells(row: tuple[object, ...]) -> list[str]:
    if row.count(None) == len(row):
        return []
    # Excel turns the words "true" and "false" into values.
    texts = [str(cell).lower() if isinstance(cell, bool) else str(cell or "") for cell in row]
    while texts and not texts[-1]:
        texts.pop()
    return texts
