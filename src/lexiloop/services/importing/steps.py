"""Running a confirmed import, or its undoing, one transaction after another."""

import asyncio
from collections.abc import AsyncIterator
from time import monotonic

import structlog

from lexiloop.services.importing import undo
from lexiloop.services.importing.status import ImportStatus, Stage, find, status_of
from lexiloop.services.importing.write import parts
from lexiloop.services.importing.write.look_ups import look_up_next
from lexiloop.services.runtime.errors import NotRegisteredError, StaleError
from lexiloop.services.runtime.learner import Learner
from lexiloop.services.runtime.outages import is_outage
from lexiloop.services.runtime.transaction import Transaction

log = structlog.get_logger()

# A failed import removes what it wrote. Failed look-ups or undoing wait for the learner to retry.
_AFTER_FAILURE = {
    Stage.ADDING: Stage.UNDOING,
    Stage.LOOKING_UP: Stage.PAUSED,
    Stage.UNDOING: Stage.DONE,
}


async def run(learner: Learner, progress: ImportStatus) -> AsyncIterator[ImportStatus]:
    """Take steps until the import is done, undone or paused, and yield its status after each.

    An outage is raised, and the import can go on later. Any other error shows as `has_failed`.
    """
    while progress.is_running:
        try:
            progress = await _step(learner, progress)
        # The import was undone meanwhile, or its learner deleted their account.
        except (StaleError, NotRegisteredError):
            return
        except Exception as error:
            if is_outage(error):
                raise
            log.exception("import_failed", import_id=progress.import_id, stage=progress.stage.value)
            # Undoing the failed import has failed too. `upkeep` will try again.
            if progress.has_failed:
                return
            progress = await learner.write(_fail, progress.import_id, progress.stage)
        yield progress


async def _step(learner: Learner, progress: ImportStatus) -> ImportStatus:
    if progress.stage is Stage.LOOKING_UP:
        return await look_up_next(learner, progress.import_id)
    started = monotonic()
    progress = await learner.write(next_step, progress.import_id)
    # Rest as long as the step took, so that lessons have the database half the time.
    await asyncio.sleep(min(monotonic() - started, 1))
    return progress


def _fail(tx: Transaction, import_id: int, stage: Stage) -> ImportStatus:
    row = find(tx, import_id)
    if row.stage is stage:
        row.stage, row.has_failed = _AFTER_FAILURE[stage], True
    return status_of(tx, row)


def next_step(tx: Transaction, import_id: int) -> ImportStatus:
    """Do the next step of adding or undoing. It is safe to repeat, and for two to run at once."""
    row = find(tx, import_id)
    row.changed_at = tx.now
    if row.stage is Stage.ADDING:
        parts.write_next(tx, row)
    elif row.stage is Stage.UNDOING:
        undo.undo_next(tx, row)
    return status_of(tx, row)
