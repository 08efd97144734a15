"""Whether the running bot can do its work, for `/health`, the metrics and `doctor`."""

import asyncio
from dataclasses import dataclass

from sqlalchemy.exc import SQLAlchemyError

from lexiloop.bot.intake.polling import STUCK_AFTER_SECONDS, Poller
from lexiloop.errors import LexiloopError
from lexiloop.services.runtime.context import AppContext
from lexiloop.storage.runtime import totals
from lexiloop.storage.setup import requirements

SECONDS_FOR_DATABASE = 5
NO_ANSWER = (SQLAlchemyError, asyncio.TimeoutError)


@dataclass(frozen=True)
class Health:
    database_answers: bool
    can_store: bool
    is_receiving: bool

    @property
    def problems(self) -> list[str]:
        problems = []
        if not self.database_answers:
            problems.append("the database does not answer")
        elif not self.can_store:
            problems.append("nothing can be stored: the disk is full, or the database is read-only")
        if not self.is_receiving:
            problems.append(f"polling is stuck: no poll has succeeded for {STUCK_AFTER_SECONDS} s")
        return problems


async def examine(context: AppContext, poller: Poller | None) -> Health:
    is_receiving = poller is None or not poller.is_stuck
    try:
        await asyncio.wait_for(context.database.read(totals.ping), SECONDS_FOR_DATABASE)
    except NO_ANSWER:
        return Health(False, False, is_receiving)
    return Health(True, await _can_store(context), is_receiving)


async def _can_store(context: AppContext) -> bool:
    # A small test write can succeed on a nearly full disk, so failures of real writes count too.
    if context.database.writes_are_failing:
        return False
    try:
        requirements.check_free_space(context.database.file or context.settings.data_dir)
        trial = context.database.on_writer(requirements.try_writing, context.database)
        await asyncio.wait_for(trial, SECONDS_FOR_DATABASE)
    except (LexiloopError, *NO_ANSWER):
        return False
    return True
