"""Durable background work, on DBOS queues and schedules.

Every module in this package is found by itself, and declares its workflows like this:

    @workflow("congratulate")
    async def congratulate(context: AppContext, bot: Bot, user_id: int) -> None:
        text = await Learner(context, user_id).read(praise)
        await bot.send_message(user_id, text)

    await context.jobs.enqueue("congratulate", f"{user_id}-{today}", user_id)

    @workflow("rank", schedule="*/10 * * * *")  # cron, in UTC
    async def rank(context: AppContext, bot: Bot) -> None: ...

- A workflow runs on the bot's own event loop, so heavy computing belongs in `context.workers`.
- One key runs once, for as long as finished workflows are kept (`KEPT_FOR`).
- The body starts again from the top after a crash, perhaps on another replica, or when the
  database or Telegram was away, so it must be safe to repeat. Any other error ends it,
  a `WorkerError` included.
- Arguments are stored, so they are ids and never a learner's text.
- A scheduled workflow also runs at start-up, which makes up for downtime. The terminal runs
  queues but no schedules.
"""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable, Collection
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager
from contextvars import Context
from dataclasses import dataclass
from datetime import timedelta
from importlib import import_module
from pkgutil import iter_modules
from time import monotonic
from typing import Any, Concatenate, ParamSpec
from uuid import uuid4

import structlog
from aiogram import Bot
from aiogram.exceptions import TelegramNetworkError, TelegramServerError
from dbos import DBOS, DBOSConfig, EnqueueOptions, ScheduleInput
from sqlalchemy import URL

import lexiloop.jobs
from lexiloop.services.runtime.context import AppContext
from lexiloop.services.runtime.outages import is_outage

log = structlog.get_logger()

P = ParamSpec("P")
Body = Callable[Concatenate[AppContext, Bot, P], Awaitable[None]]

KEPT_FOR = timedelta(days=2)
UNFINISHED = ["ENQUEUED", "PENDING"]

# How many workflows of each queue one process runs at a time.
_QUEUES = {"learners": 4, "reminders": 4, "upkeep": 2, "memory": 1, "notes": 2}
_TELEGRAM_OUTAGES = (TelegramNetworkError, TelegramServerError)
# A workflow that was running in this many crashes may be their cause, so it is given up.
_MOST_RECOVERIES = 10
_SECONDS_TO_FINISH = 10
# Polling is costly, and finds only the work of schedules and other replicas: ours wakes its queue.
_POLL_SECONDS = 5
_SECONDS_TO_RECORD_AN_END = 0.2


class JobFailedError(Exception):
    """Stored in place of the real error, whose message might quote a learner."""


@dataclass(frozen=True)
class _Declared:
    run: Callable[..., Any]
    queue: str
    schedule: str | None


_declared: dict[str, _Declared] = {}
# DBOS is global to the process, so workflows find their `Jobs` through this global too.
_running: list["Jobs"] = []


def workflow(
    name: str, *, queue: str = "learners", schedule: str | None = None
) -> Callable[[Body[P]], Body[P]]:
    """Declare a workflow. Its name is stored with queued work, so it must never change."""

    def declare(body: Body[P]) -> Body[P]:
        @DBOS.step(
            name=f"{name}.body",
            retries_allowed=True,
            max_attempts=10,
            should_retry=lambda error: not isinstance(error, JobFailedError),
        )
        async def step(*ids: Any) -> None:
            await _running[0].attempt(name, body, ids)

        @DBOS.workflow(name=name, max_recovery_attempts=_MOST_RECOVERIES)
        async def run(*arguments: Any) -> None:
            # DBOS passes a scheduled workflow its time and context, which ours do not need.
            await step(*(() if schedule else arguments))

        _declared[name] = _Declared(run, queue, schedule)
        return body

    return declare


def schedules() -> dict[str, str]:
    """Each scheduled workflow's cron line."""
    return {name: one.schedule for name, one in _declared.items() if one.schedule}


def is_stopping() -> bool:
    """Whether the bot is shutting down. A long workflow can check this to end early."""
    return _running[0].is_stopping


class Jobs:
    def __init__(self, context: AppContext, bot: Bot) -> None:
        self._context = context
        self._bot = bot
        self.is_stopping = False
        self._tasks: set[asyncio.Task[Any]] = set()

    async def enqueue(self, workflow: str, key: str, *ids: int | str) -> None:
        """Run a workflow in the background, durably, and once for each `key`."""
        queue = _declared[workflow].queue
        options = EnqueueOptions(
            workflow_name=workflow, queue_name=queue, workflow_id=f"{workflow}-{key}"
        )
        # The context is empty, or DBOS would treat the new workflow as a child of the calling one.
        await Context().run(
            asyncio.create_task, DBOS.enqueue_workflow_with_options_async(options, *ids)
        )
        DBOS.wake_queue(queue)

    async def start_schedules(self, cron: str | None = None) -> None:
        """Start every schedule, on its own timetable or all on the one given."""
        scheduled = {name: one for name, one in _declared.items() if one.schedule}
        await DBOS.apply_schedules_async(
            [
                ScheduleInput(
                    schedule_name=name,
                    workflow_fn=one.run,
                    schedule=cron or one.schedule or "",
                    queue_name=one.queue,
                )
                for name, one in scheduled.items()
            ]
        )
        for name in scheduled:
            await self.enqueue(name, f"start-{uuid4()}")

    async def adopt_orphans(self, living: Callable[[], Collection[str]]) -> None:
        """Queue anew the workflows that were running on a replica which is no longer there."""
        running = await DBOS.list_workflows_async(
            status="PENDING", load_input=False, load_output=False
        )
        # The live replicas are read last, or one that has just joined would seem to be dead.
        if gone := {one.executor_id for one in running if one.executor_id} - {*living()}:
            adopted = await DBOS.recover_workflows_async(sorted(gone))
            log.warning("jobs_adopted", replicas=sorted(gone), count=len(adopted))

    async def depth(self) -> dict[str, int]:
        """How many workflows wait or run in each queue."""
        found = await DBOS.list_workflows_async(
            status=UNFINISHED, load_input=False, load_output=False
        )
        return {queue: sum(one.queue_name == queue for one in found) for queue in _QUEUES}

    async def drain(self) -> None:
        """Wait until no workflow waits or runs."""
        while any((await self.depth()).values()):
            for queue in _QUEUES:
                DBOS.wake_queue(queue)
            await asyncio.sleep(0.05)

    async def attempt(self, name: str, body: "Body[...]", ids: tuple[Any, ...]) -> None:
        task = asyncio.current_task()
        assert task is not None
        self._tasks.add(task)
        started = monotonic()
        try:
            await body(self._context, self._bot, *ids)
        except Exception as error:
            if is_outage(error) or isinstance(error, _TELEGRAM_OUTAGES):
                log.warning("job_interrupted", job=name, error=type(error).__name__)
                raise ConnectionError(name) from None
            log.exception("job_failed", job=name)
            raise JobFailedError(name) from None
        else:
            log.debug("job_done", job=name, seconds=round(monotonic() - started, 3))
        finally:
            self._tasks.discard(task)
            asyncio.get_running_loop().call_later(_SECONDS_TO_RECORD_AN_END, self._wake, name)

    def _wake(self, workflow: str) -> None:
        """Let the next workflow in line have the place that one has just left."""
        if not self.is_stopping:
            DBOS.wake_queue(_declared[workflow].queue)

    async def stop(self) -> None:
        """Give the running workflows time to finish. The next start takes up what is left."""
        self.is_stopping = True
        grace_seconds = _SECONDS_TO_FINISH if self._tasks else 0
        with ThreadPoolExecutor(1) as thread:
            await asyncio.wrap_future(
                thread.submit(DBOS.destroy, workflow_completion_timeout_sec=grace_seconds)
            )
        # DBOS replaced the loop's default executor with its own, which has just been shut down.
        asyncio.get_running_loop().set_default_executor(ThreadPoolExecutor())
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)


@asynccontextmanager
async def open_jobs(context: AppContext, bot: Bot, store: URL | None = None) -> AsyncIterator[Jobs]:
    """Run the queues, and set `context.jobs`. Workflows are kept beside the data, or in `store`."""
    for module in iter_modules(lexiloop.jobs.__path__, prefix="lexiloop.jobs."):
        import_module(module.name)
    jobs = Jobs(context, bot)
    _running[:] = [jobs]
    # Unfinished workflows resume during the launch, and may queue others at once.
    context.jobs = jobs
    try:
        DBOS(config=_config(store or context.database.jobs_url, context.settings.replica_name))
        DBOS.launch()  # DBOS is launched on this event loop, so that workflows run on it too.
        for queue, concurrency in _QUEUES.items():
            await DBOS.register_queue_async(
                queue, worker_concurrency=concurrency, polling_interval_sec=_POLL_SECONDS
            )
            DBOS.wake_queue(queue)
        yield jobs
    finally:
        await jobs.stop()
        context.jobs = None


def _config(store: URL, replica_name: str) -> DBOSConfig:
    return DBOSConfig(
        name="lexiloop",
        system_database_url=store.render_as_string(hide_password=False),
        sys_db_pool_size=4,
        # Both stay the same across restarts and upgrades, or unfinished work would be orphaned.
        executor_id=replica_name,
        application_version="1",
        # No workflow waits for a message, so nothing needs to listen for one.
        use_listen_notify=False,
        # The listening thread then only sleeps, but a stop has to wait for it to wake.
        notification_listener_polling_interval_sec=0.1,
        log_level="WARNING",
    )
