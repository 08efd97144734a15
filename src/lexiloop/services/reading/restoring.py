"""Bringing texts back from a JSON export."""

from typing import Any

from lexiloop.services.importing.write.words import profile_ids
from lexiloop.services.reading import counts
from lexiloop.services.reading.limits import MAX_TITLE
from lexiloop.services.runtime.transaction import Transaction
from lexiloop.storage.imports.imported_records import parse_row, restore
from lexiloop.storage.reading import texts
from lexiloop.storage.tables.imports import Import
from lexiloop.storage.tables.reading import LearnerText

Row = dict[str, Any]


def is_text(row: Row) -> bool:
    is_titled = 0 < len(row["title"]) <= MAX_TITLE + 1
    return is_titled and counts.is_valid(row["word_counts"])


def restore_text(tx: Transaction, row: Import, saved: Row) -> None:
    """Restore one text, unless it is here already. The words on offer are not restored."""
    text = parse_row(LearnerText.__tablename__, saved["row"])
    profile_id = profile_ids(tx)[saved["language"]]
    if texts.same_as(tx.session, profile_id, text["title"], text["length"]) is None:
        del text["text_id"]
        text |= {"profile_id": profile_id, "offers_until": None, "last_addition_id": None}
        restore(tx.session, row.import_id, LearnerText.__tablename__, text)
