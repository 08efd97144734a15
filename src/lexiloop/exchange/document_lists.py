"""A word list in a Word document, a PDF or a web page: its tables, or else its lines."""

import re
from pathlib import PurePath

from lexiloop.exchange.documents import Cause, DocumentError, document_format, read_document
from lexiloop.exchange.limits import Problem, RefusedError, check_rows
from lexiloop.exchange.listing import Sheet, filled_lines
from lexiloop.exchange.text import read_text
from lexiloop.lexicon.pairs import split_pair

_LINE_BREAKS = re.compile(rb"<br ?/?>", re.IGNORECASE)
_BREAK = "\N{SYMBOL FOR NEWLINE}"
_PROBLEMS = {
    Cause.EMPTY: Problem.EMPTY,
    Cause.SCAN: Problem.SCAN,
    Cause.LOCKED: Problem.LOCKED,
    Cause.GARBLED: Problem.GARBLED,
    Cause.TOO_MANY_PAGES: Problem.TOO_MANY_PAGES,
    Cause.TOO_BIG_UNPACKED: Problem.TOO_BIG_UNPACKED,
    Cause.TOO_LONG: Problem.TOO_MUCH_MEMORY,
    Cause.TOO_COMPLEX: Problem.TOO_MUCH_MEMORY,
    Cause.WRONG_KIND: Problem.WRONG_KIND,
}


def is_document(data: bytes, name: str) -> bool:
    found = document_format(data, name)
    # The first field of Anki's plain text may start with such a tag too.
    is_field = data[:3] in (b"<di", b"<p>", b"<p ") and "htm" not in PurePath(name).suffix.lower()
    return found in ("docx", "pdf") or (found == "html" and not is_field)


def read_lists(data: bytes, name: str) -> list[Sheet]:
    """Lines are numbered through the document, with a table's row as one line."""
    if document_format(data, name) == "html":
        # The reader makes a space of a line break, so a sign is put there to keep its place.
        data = _LINE_BREAKS.sub(b"&#%d;" % ord(_BREAK), data)
    try:
        blocks = read_document(data, name).blocks
    except DocumentError as error:
        raise RefusedError(_PROBLEMS.get(error.cause, Problem.DAMAGED), error.details) from None
    sheets: list[Sheet] = []
    lines: list[str] = []
    heading = ""
    for block in blocks:
        rows = block.text.split("\n")
        if block.kind == "table":
            cells = (row.replace(_BREAK, "\n").split(" | ") for row in rows)
            sheets.append(Sheet(filled_lines(enumerate(cells, len(lines) + 1)), label=heading))
        else:
            rows = re.split(f"\n|{_BREAK}", block.text)
        heading = rows[0] if block.kind == "heading" else heading
        lines += [""] * len(rows) if block.kind in ("table", "heading") else rows
    check_rows(0, len(lines))
    # The text around tables is instructions and the like, unless it holds pairs too. In a PDF it
    # may also be rows that were not recognised, which must not vanish.
    if sheets and document_format(data, name) != "pdf":
        lines = [line if split_pair(line) else "" for line in lines]
    return [*sheets, read_text("\n".join(lines))]
