"""Finding an import, and telling how far it has got."""

from collections.abc import Sequence
from dataclasses import dataclass

from lexiloop.exchange.limits import Problem, RefusedError
from lexiloop.services.runtime.errors import StaleError
from lexiloop.services.runtime.transaction import Transaction
from lexiloop.storage.imports import imports
from lexiloop.storage.tables.imports import Import, Source, Stage

__all__ = ["Source", "Stage"]


@dataclass(frozen=True)
class ImportStatus:
    """Where an import has got to."""

    import_id: int
    stage: Stage
    language: str
    message_id: int | None
    parts: int
    parts_written: int
    added: int
    with_progress: int
    to_look_up: int
    looked_up: int
    not_found_count: int
    not_found: Sequence[str]
    has_failed: bool

    @property
    def is_running(self) -> bool:
        return self.stage in imports.RUNNING

    @property
    def is_writing(self) -> bool:
        return self.stage in imports.WRITING

    @property
    def can_be_undone(self) -> bool:
        return self.stage in imports.UNDOABLE


def find(tx: Transaction, import_id: int, *stages: Stage) -> Import:
    row = imports.find(tx.session, tx.user_id, import_id)
    if row is None or (stages and row.stage not in stages):
        raise StaleError
    return row


def status_of(tx: Transaction, row: Import) -> ImportStatus:
    return ImportStatus(
        row.import_id, row.stage, tx.user.interface_language, row.message_id, row.parts,
        row.parts_written, row.added, row.with_progress, row.to_look_up, row.looked_up,
        row.not_found_count, row.not_found, row.has_failed,
    )  # fmt: skip


def current(tx: Transaction, import_id: int) -> ImportStatus:
    return status_of(tx, find(tx, import_id))


def latest(tx: Transaction) -> ImportStatus | None:
    """The last import that is under way or can still be undone."""
    row = imports.latest(tx.session, tx.user_id, (*imports.RUNNING, *imports.UNDOABLE))
    return status_of(tx, row) if row else None


def refuse_if_busy(tx: Transaction) -> None:
    if imports.latest(tx.session, tx.user_id, imports.WRITING):
        raise RefusedError(Problem.BUSY)


def show_in(tx: Transaction, import_id: int, message_id: int | None) -> ImportStatus:
    """Choose the message that shows the import's progress, or none."""
    row = find(tx, import_id)
    row.message_id = message_id
    return status_of(tx, row)


def start_stage(tx: Transaction, row: Import, stage: Stage) -> ImportStatus:
    """Move an import to a running stage. A learner has only one import writing at a time."""
    refuse_if_busy(tx)
    row.stage, row.changed_at, row.message_id = stage, tx.now, None
    row.has_failed = False
    return status_of(tx, row)
