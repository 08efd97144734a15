"""The monitoring port: `/metrics` for Prometheus, and `/health`."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from datetime import timedelta

import structlog
from aiohttp import web
from prometheus_client import CONTENT_TYPE_LATEST, CollectorRegistry, Gauge, generate_latest
from sqlalchemy.orm import Session

from lexiloop.bot.intake.polling import Poller
from lexiloop.jobs.runtime import Jobs
from lexiloop.operations import health
from lexiloop.services.runtime.context import AppContext
from lexiloop.storage.backups import backup_folder
from lexiloop.storage.runtime import totals

log = structlog.get_logger()

_PERIODS = {"1h": timedelta(hours=1), "1d": timedelta(days=1), "7d": timedelta(days=7)}


@asynccontextmanager
async def serve_metrics(
    context: AppContext, jobs: Jobs, poller: Poller | None = None
) -> AsyncIterator[None]:
    """Listen on METRICS_PORT unless it is 0. If the port is unavailable, only log a warning."""
    host, port = context.settings.metrics_host, context.settings.metrics_port
    routes = _Routes(context, jobs, poller)
    app = web.Application()
    app.add_routes([web.get("/metrics", routes.metrics), web.get("/health", routes.health)])
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=1)
    await runner.setup()
    try:
        if port:
            await web.TCPSite(runner, host, port).start()
    except (OSError, UnicodeError) as error:
        cure = "set METRICS_HOST and METRICS_PORT to a free address, or METRICS_PORT to 0"
        log.warning("metrics_not_served", error=str(error), cure=cure)
    try:
        yield
    finally:
        await runner.cleanup()


class _Routes:
    def __init__(self, context: AppContext, jobs: Jobs, poller: Poller | None) -> None:
        self._context = context
        self._jobs = jobs
        self._poller = poller

    async def health(self, _request: web.Request) -> web.Response:
        problems = (await health.examine(self._context, self._poller)).problems
        lines = "".join(f"{line}\n" for line in problems or ["ok"])
        return web.Response(status=503 if problems else 200, text=lines)

    async def metrics(self, _request: web.Request) -> web.Response:
        """Serve the metrics.

        The process's own counters are served even while the database is down.
        """
        found, own = await health.examine(self._context, self._poller), CollectorRegistry()
        for name, meaning, value in (
            ("database_up", "Whether the database answered.", found.database_answers),
            ("storage_writable", "Whether answers can be stored.", found.can_store),
            ("polling_stuck", "Whether polls have long been failing.", not found.is_receiving),
        ):
            Gauge(f"lexiloop_{name}", meaning, registry=own).set(value)
        body = generate_latest() + generate_latest(own)
        if found.database_answers:
            with suppress(*health.NO_ANSWER):
                body += await asyncio.wait_for(self._totals(), health.SECONDS_FOR_DATABASE)
        return web.Response(body=body, headers={"Content-Type": CONTENT_TYPE_LATEST})

    async def _totals(self) -> bytes:
        """Figures of the whole database, and so the same on every replica."""
        registry, now = CollectorRegistry(), self._context.clock()

        def gauge(name: str, meaning: str, *labels: str) -> Gauge:
            return Gauge(f"lexiloop_{name}", meaning, labels, registry=registry)

        def count(session: Session) -> None:
            gauge("learners", "Registered learners.").set(totals.learners(session))
            active = gauge("active_learners", "Learners who wrote or tapped.", "within")
            lessons = gauge("finished_lessons", "Lessons that ended.", "within")
            for name, period in _PERIODS.items():
                active.labels(name).set(totals.active_learners(session, now - period))
                lessons.labels(name).set(totals.finished_lessons(session, now - period))
            waiting = gauge("waiting_updates", "Updates that are stored but not yet handled.")
            waiting.set(totals.waiting_updates(session))
            last = backup_folder.last_daily(session)
            backed_up = gauge("last_backup_timestamp_seconds", "The last daily backup's time.")
            backed_up.set(last.timestamp() if last else 0)

        await self._context.database.read(count)
        depth = gauge("queue_depth", "Background jobs that wait or run.", "queue")
        for queue, jobs in (await self._jobs.depth()).items():
            depth.labels(queue).set(jobs)
        return generate_latest(registry)
