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
    """Send heartbeats, and limit the pacer to this replica's share.

    On SQLite there is only one replica.
    """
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
            # The other replicas need time to notice this one and to lower their rates.
            if pacer.replicas > 1:
                await asyncio.sleep(2 * _BEAT_SECONDS + WINDOW)
            yield live_replicas
    finally:
        # If this fails, the other replicas remove this one when its heartbeats stop.
        with suppress(DatabaseError, asyncio.TimeoutError):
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
