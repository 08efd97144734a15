"""Finding imports that a crash interrupted, and deleting old ones."""

from datetime import timedelta
from functools import partial

from lexiloop.services.runtime.context import AppContext
from lexiloop.storage.imports import imports
from lexiloop.storage.tables.imports import Stage

PREVIEW_KEPT_FOR = timedelta(days=1)
UNDOABLE_FOR = timedelta(days=30)
_STALLED_AFTER = timedelta(minutes=5)


async def stalled(context: AppContext) -> list[tuple[int, int]]:
    """Imports that a crash has cut short, each as its learner's id and its own."""
    moment = context.clock() - _STALLED_AFTER
    return await context.database.read(
        lambda s: imports.unchanged_since(s, imports.RUNNING, moment)
    )


async def forget_old(context: AppContext) -> None:
    """Delete previews that nobody confirmed, and the undo records of old imports."""
    periods = {
        (*imports.UNCONFIRMED, Stage.UNDONE): PREVIEW_KEPT_FOR,
        (Stage.PAUSED, Stage.DONE): UNDOABLE_FOR,
    }
    for old_stages, period in periods.items():
        find = partial(imports.unchanged_since, stages=old_stages, moment=context.clock() - period)
        for _, import_id in await context.database.read(find):
            await context.database.write(partial(imports.drop, import_id=import_id))
