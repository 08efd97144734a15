"""Running a confirmed import, or its undoing, one transaction after another."""

import asyncio
from collections.abc import AsyncIterator
from time import monotonic

from lexiloop.services.errors import NotRegisteredError, StaleError
from lexiloop.services.importing import undo
from lexiloop.services.importing.status import ImportStatus, Stage, find, status_of
from lexiloop.services.importing.write import parts
from lexiloop.services.importing.write.look_ups import look_up_next
from lexiloop.services.learner import Learner
from lexiloop.services.visit import Visit
from lexiloop.storage.database import UNAVAILABLE


async def run(learner: Learner, progress: ImportStatus) -> AsyncIterator[ImportStatus]:
    """Take steps until the import is done, undone or paused, and yield its status after each."""
    import_id = progress.import_id
    while progress.is_running:
        started = monotonic()
        try:
            if progress.stage is Stage.LOOKING_UP:
                progress = await look_up_next(learner, import_id)
            else:
                progress = await learner.write(next_step, import_id)
                # Rest as long as the step took, so that lessons have the database half the time.
                await asyncio.sleep(min(monotonic() - started, 1))
        except (StaleError, NotRegisteredError):  # It was undone meanwhile, or its learner left.
            return
        except UNAVAILABLE:
            raise
        except Exception:
            if progress.stage is Stage.ADDING:
                async for taken_back in run(learner, await learner.write(undo.give_up, import_id)):
                    yield taken_back
            raise
        yield progress


def next_step(visit: Visit, import_id: int) -> ImportStatus:
    """Do the next step of adding or undoing. It is safe to repeat, and for two to run at once."""
    row = find(visit, import_id)
    row.changed_at = visit.now
    if row.stage is Stage.ADDING:
        parts.write_next(visit, row)
    elif row.stage is Stage.UNDOING:
        undo.undo_next(visit, row)
    return status_of(visit, row)
