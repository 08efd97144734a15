"""Sharing with other replicas: Telegram's limit, and the jobs of those that died.

Every process must do this for itself, so it cannot be a schedule, which runs on one.
"""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress

import structlog

from lexiloop.bot.sending.pacer import WINDOW, Pacer
from lexiloop.jobs.runtime import Jobs
from lexiloop.services.runtime.context import AppContext
from lexiloop.services.runtime.outages import DatabaseError, log_failure
from lexiloop.services.runtime.replicas import Roster

log = structlog.get_logger()

_BEAT_SECONDS = 1.0
_ADOPTION_SECONDS = 10.0
_SECONDS_TO_LEAVE = 2


@asynccontextmanager
async def sharing_the_limit(context: AppContext, pacer: Pacer) -> AsyncIterator[Roster]:
    """Stay on the roster, and keep the pacer to an equal share. SQLite has no other replicas."""
    roster = Roster(context)
    if context.database.file:
        yield roster
        return

    async def beat() -> None:
        await roster.beat()
        if pacer.replicas != len(roster.names):
            pacer.replicas = len(roster.names)
            log.info("replicas_counted", count=pacer.replicas)

    await beat()
    try:
        async with _every(_BEAT_SECONDS, beat):
            if pacer.replicas > 1:  # The others need time to notice, and to make room.
                await asyncio.sleep(2 * _BEAT_SECONDS + WINDOW)
            yield roster
    finally:
        with suppress(DatabaseError, asyncio.TimeoutError):  # Then the others strike it off.
            await asyncio.wait_for(roster.leave(), _SECONDS_TO_LEAVE)


@asynccontextmanager
async def adopting_orphans(jobs: Jobs, roster: Roster) -> AsyncIterator[None]:
    async with _every(_ADOPTION_SECONDS, lambda: jobs.adopt_orphans(lambda: roster.names)):
        yield


@asynccontextmanager
async def _every(seconds: float, work: Callable[[], Awaitable[None]]) -> AsyncIterator[None]:
    async def repeat() -> None:
        while True:
            await asyncio.sleep(seconds)
            try:
                await work()
            except DatabaseError as error:
                log_failure(error)
            except Exception:
                log.exception("sharing_failed")

    task = asyncio.create_task(repeat())
    try:
        yield
    finally:
        task.cancel()
        await asyncio.wait([task])
