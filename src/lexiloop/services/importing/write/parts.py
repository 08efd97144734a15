"""Confirming an import, and writing the parts of its plan in order."""

import json
from collections.abc import Callable
from typing import Any

from lexiloop.services.importing.incoming import INCOMING
from lexiloop.services.importing.status import (
    ImportStatus,
    find,
    start_stage,
)
from lexiloop.services.importing.write import records, words
from lexiloop.services.lists.restoring import restore_part
from lexiloop.services.reading.restoring import restore_text
from lexiloop.services.runtime.transaction import Transaction
from lexiloop.storage.imports import imported_words, imports
from lexiloop.storage.tables.imports import Import, PartKind, Stage

_RESTORERS: dict[PartKind, Callable[[Transaction, Import, Any], None]] = {
    PartKind.SETTINGS: records.restore_settings,
    PartKind.LESSONS: records.restore_lessons,
    PartKind.RECORDS: records.restore_records,
    PartKind.TEXT: restore_text,
    PartKind.LIST: restore_part,
}


def confirm(tx: Transaction, import_id: int) -> ImportStatus:
    row = find(tx, import_id, Stage.PREVIEW)
    row.source = None
    return start_stage(tx, row, Stage.ADDING)


def write_next(tx: Transaction, row: Import) -> None:
    """Write one part. After the last, all the new words become visible at once."""
    part = imports.next_part(tx.session, row.import_id)
    if part is None or part.kind is PartKind.LOOK_UPS:
        imported_words.switch_on(tx.session, row.import_id)
        row.stage = Stage.LOOKING_UP if part else Stage.DONE
        return
    if part.kind is PartKind.WORDS:
        words.write_hidden(tx, row, INCOMING.validate_json(part.content))
    else:
        _RESTORERS[part.kind](tx, row, json.loads(part.content))
    imports.drop_parts(tx.session, row.import_id, part.number)
    row.parts_written += 1
