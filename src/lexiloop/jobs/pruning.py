"""Deleting expired rows, in short transactions that do not delay replies."""

from datetime import datetime

import structlog
from aiogram import Bot
from dbos import DBOS

from lexiloop.jobs.runtime import KEPT_FOR, is_stopping, workflow
from lexiloop.services.runtime.context import AppContext
from lexiloop.storage.accounts import tutor_exchanges
from lexiloop.storage.model import caches
from lexiloop.storage.runtime import updates

log = structlog.get_logger()

_AT_A_TIME = 500
_FINISHED = ["SUCCESS", "ERROR", "CANCELLED", "MAX_RECOVERY_ATTEMPTS_EXCEEDED"]


@workflow("prune", queue="upkeep", schedule="43 * * * *")
async def prune(context: AppContext, _bot: Bot) -> None:
    now = context.clock()
    forgotten = 0
    while not is_stopping():  # The next run takes up what is left.
        batch = await context.database.write(lambda db: updates.prune(db, now, _AT_A_TIME))
        forgotten += batch
        if batch < _AT_A_TIME:
            break
    await context.database.write(lambda db: caches.prune(db, now))
    await context.database.write(lambda db: tutor_exchanges.prune(db, now))
    log.info("pruned", updates=forgotten, workflows=await _prune_workflows(now - KEPT_FOR))


async def _prune_workflows(finished_before: datetime) -> int:
    pruned = 0
    while not is_stopping():
        batch = await DBOS.list_workflows_async(
            status=_FINISHED,
            completed_before=finished_before.isoformat(),
            limit=_AT_A_TIME,
            load_input=False,
            load_output=False,
        )
        if not batch:
            break
        await DBOS.delete_workflows_async([one.workflow_id for one in batch])
        pruned += len(batch)
    return pruned
