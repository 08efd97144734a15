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
from lexiloop.services.runtime.replicas import LiveReplicas

log = structlog.get_logger()

_BEAT_SECONDS = 1.0
_ADOPTION_SECONDS = 10.0
_SECONDS_TO_DEREGISTER = 2


@asynccontextmanager
async def sharing_the_limit(context: AppContext, pacer: Pacer) -> AsyncIterator[LiveReplicas]:
    """Stay on the roster, and keep the pacer to an equal share. SQLite has no other replicas."""
    live_replicas = LiveReplicas(context)
    if context.database.file:
        yield live_replicas
        return

    async def beat() -> None:
        await live_replicas.beat()
        if pacer.replicas != len(live_replicas.names):
            pacer.replicas = len(live_replicas.names)
            log.info("replicas_counted", count=pacer.replicas)

    await beat()
    try:
        async with _every(_BEAT_SECONDS, beat):
            if pacer.replicas > 1:  # The others need time to notice, and to make room.
                await asyncio.sleep(2 * _BEAT_SECONDS + WINDOW)
            yield live_replicas
    finally:
        with suppress(DatabaseError, asyncio.TimeoutError):  # Then the others strike it off.
            await asyncio.wait_for(live_replicas.deregister(), _SECONDS_TO_DEREGISTER)


@asynccontextmanager
async def adopting_orphans(jobs: Jobs, live_replicas: LiveReplicas) -> AsyncIterator[None]:
    async with _every(_ADOPTION_SECONDS, lambda: jobs.adopt_orphans(lambda: live_replicas.names)):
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
