"""The JSON file of all that is stored about a learner: rows under their tables' names."""

import io
import json
import re
from dataclasses import dataclass
from datetime import datetime
from typing import Any
from zipfile import ZIP_DEFLATED, ZipFile

from lexiloop.exchange.limits import MAX_FILE_BYTES, Problem, RefusedError

FORMAT = "lexiloop"
VERSION = 1

# Each list, object and value takes memory once parsed. An export of 100 MB stays well below these.
_MOST_BRACKETS = 3_000_000
_MOST_COMMAS = 8_000_000

Tables = dict[str, list[dict[str, Any]]]


@dataclass(frozen=True)
class Account:
    tables: Tables


def write_account(tables: Tables, name: str, now: datetime) -> tuple[str, bytes]:
    """The file's name and content. One too large to be sent back to the bot is zipped."""

    def listed(rows: list[dict[str, Any]]) -> str:
        return ",".join(f"\n  {json.dumps(row, ensure_ascii=False)}" for row in rows)

    # One row to a line: `indent` would make the file three times as long.
    body = ",\n".join(f' "{table}": [{listed(rows)}\n ]' for table, rows in tables.items())
    head = f'"format": "{FORMAT}", "version": {VERSION}, "exported_at": "{now.isoformat()}"'
    data = f'{{{head}, "tables": {{\n{body}\n}}}}\n'.encode()
    if len(data) <= MAX_FILE_BYTES:
        return f"{name}.json", data
    with ZipFile(packed := io.BytesIO(), "w", ZIP_DEFLATED) as archive:
        archive.writestr(f"{name}.json", data)
    return f"{name}.json.zip", packed.getvalue()


def is_account(text: str) -> bool:
    """Whether the text starts as JSON does, whoever wrote it."""
    return re.match(r'\s*\{\s*["}]', text) is not None


def read_account(text: str) -> Account:
    if text.count("{") + text.count("[") > _MOST_BRACKETS or text.count(",") > _MOST_COMMAS:
        raise RefusedError(Problem.TOO_MUCH_MEMORY)
    try:
        document = json.loads(text)
    except (ValueError, RecursionError):
        raise RefusedError(Problem.DAMAGED) from None
    match document:
        case {"format": "lexiloop", "version": int(version)} if version > VERSION:
            raise RefusedError(Problem.NEWER_VERSION)
        case {"format": "lexiloop", "version": int(), "tables": dict(tables)} if all(
            isinstance(rows, list) and all(isinstance(row, dict) for row in rows)
            for rows in tables.values()
        ):
            return Account(tables)
        case {"format": "lexiloop"}:
            raise RefusedError(Problem.DAMAGED)
    raise RefusedError(Problem.WRONG_KIND)
