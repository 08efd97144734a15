"""Undoing an import, because the learner asked or because it could not be finished."""

from lexiloop.learning.shelf import Shelf
from lexiloop.services.importing.match.plan import PART_SIZE
from lexiloop.services.importing.status import ImportStatus, find, start_stage
from lexiloop.services.runtime.transaction import Transaction
from lexiloop.storage.imports import imported_records, imported_words, imports
from lexiloop.storage.tables.imports import Import, Stage


def start(tx: Transaction, import_id: int) -> ImportStatus:
    started = start_stage(tx, find(tx, import_id, *imports.UNDOABLE), Stage.UNDOING)
    # An open preview was matched against words that are about to be removed.
    imports.drop_unconfirmed(tx.session, tx.user_id)
    return started


def undo_next(tx: Transaction, row: Import) -> None:
    session, few = tx.session, PART_SIZE // 10
    imports.drop_parts(session, row.import_id)
    # Profiles go last: deleting one with all its words would be a long transaction.
    if not (
        imported_records.take_back(session, row.import_id, few, profiles=False)
        or _undo_words(tx, row)
        or imported_records.take_back(session, row.import_id, few, profiles=True)
    ):
        row.stage, row.not_found = Stage.UNDONE, ()


def _undo_words(tx: Transaction, row: Import) -> int:
    """Undo some of the import's words, and return how many. Answers given since are kept."""
    records = imported_words.take_records(tx.session, row.import_id, PART_SIZE)
    unwanted, uncounted = [], []
    for record, existing in records:
        before, is_untouched = record.before, existing.last_reviewed_at == record.reviewed_at
        if before is None and is_untouched:
            unwanted.append(existing)
        elif before is None:
            existing.shelf = Shelf.REMOVED
        else:
            existing.shelf, existing.added_by_learner = before.shelf, before.added_by_learner
            existing.added_at, existing.example = before.added_at, before.example
            if is_untouched:
                existing.state, existing.own_answers = before.state, before.own_answers
                if before.state.memory is None:
                    uncounted.append(existing.user_word_id)
    imported_words.forget_statistics(tx.session, uncounted)
    imported_words.erase(tx.session, tx.user_id, unwanted)
    return len(records)
