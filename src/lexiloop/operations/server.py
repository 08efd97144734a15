"""Serving Telegram, from start-up to a clean stop."""

import asyncio
import gc
import os
import signal
import threading
from collections.abc import AsyncIterator, Callable
from contextlib import AsyncExitStack, asynccontextmanager
from itertools import permutations, product

import structlog

from lexiloop.bot.charts import pictures
from lexiloop.bot.dispatcher import dispatcher
from lexiloop.bot.intake import webhook
from lexiloop.bot.intake.polling import Poller
from lexiloop.bot.intake.queues import ChatQueues
from lexiloop.bot.sending import telegram
from lexiloop.bot.sending.calls import pacer_of
from lexiloop.bot.terminal.loop import chat_in_terminal, terminal_bot
from lexiloop.jobs.replicas import adopting_orphans, sharing_the_limit
from lexiloop.jobs.runtime import open_jobs
from lexiloop.learning.levels import LEVELS
from lexiloop.lexicon.syllabus import syllabus
from lexiloop.operations import memory
from lexiloop.operations.monitoring import serve_metrics
from lexiloop.services.runtime.context import AppContext
from lexiloop.storage.database import parse_url

log = structlog.get_logger()

_SECONDS_TO_FINISH = 20
_SECONDS_TO_STOP = 55
# With Python's default of 700, every answer starts several collections that free almost nothing.
_ALLOCATIONS_PER_COLLECTION = 20_000


async def serve_until_signalled(context: AppContext) -> None:
    """Run until SIGINT or SIGTERM, then finish the work that has started."""
    serving = asyncio.create_task(serve(context, _announce))

    def stop() -> None:
        log.info("stopping")
        # A second signal must not interrupt the shutdown that the first one began.
        for number in signals:
            loop.add_signal_handler(number, lambda: None)
        serving.cancel()
        deadline = threading.Timer(_SECONDS_TO_STOP, _exit_now)
        deadline.daemon = True
        deadline.start()

    loop, signals = asyncio.get_running_loop(), (signal.SIGINT, signal.SIGTERM)
    for number in signals:
        loop.add_signal_handler(number, stop)
    await asyncio.wait([serving])
    if not serving.cancelled():
        serving.result()


async def serve(context: AppContext, on_ready: Callable[[str | None], object]) -> None:
    """Run until cancelled. The parts stop in the reverse order of their start."""
    async with AsyncExitStack() as parts:
        start = parts.enter_async_context
        await start(_closing_the_model(context))
        bot = await start(telegram.connect(context.settings))
        me = await telegram.identify(bot)
        await telegram.publish_commands(context, bot)
        await start(_closing_sound(context))
        _warm_up(context)

        live_replicas = await start(sharing_the_limit(context, pacer_of(bot)))
        jobs = await start(open_jobs(context, bot))
        await start(adopting_orphans(jobs, live_replicas))
        queues, url = ChatQueues(context, bot), context.settings.webhook_url
        poller = None if url else Poller(context, bot, queues)
        await start(serve_metrics(context, jobs, poller))
        await jobs.start_schedules()
        gc.freeze()  # Most objects live for ever, and collecting them causes long pauses.
        gc.set_threshold(_ALLOCATIONS_PER_COLLECTION)

        parts.push_async_callback(queues.close, _SECONDS_TO_FINISH)
        # Running workers are killed, and their updates are handled again after the restart.
        parts.callback(context.workers.cancel_all)
        if url:
            await start(webhook.listening(context, bot, queues, url))
        log.info("serving", by="webhook" if url else "polling")
        on_ready(me.username)
        parts.callback(asyncio.create_task(pictures.warm_up(context.drawing)).cancel)
        parts.callback(asyncio.create_task(memory.keep_trimming()).cancel)
        await (poller.run() if poller else webhook.rescue_abandoned(queues))


async def chat(context: AppContext) -> None:
    """Serve the terminal. Its queues are its own, even when it shares the bot's database."""
    bot = terminal_bot(context)
    store = parse_url(str(context.settings.data_dir / "terminal.db.jobs"))
    async with (
        _closing_the_model(context),
        _closing_sound(context),
        open_jobs(context, bot, store) as jobs,
    ):
        await chat_in_terminal(context, bot, jobs.drain)


def _exit_now() -> None:
    """DBOS waits for ever to record a job's end while the database is away. The job runs again."""
    log.warning("stopped_without_waiting")
    os._exit(0)


def _announce(username: str | None) -> None:
    print(f"Serving @{username}. Press Ctrl-C to stop.", flush=True)  # noqa: T201


def _warm_up(context: AppContext) -> None:
    """Load now what would otherwise delay the first learner's reply."""
    dispatcher()
    for code in context.lexicon.languages:
        context.spelling(code).is_word("a")
    for pair, level in product(permutations(context.lexicon.languages, 2), LEVELS):
        syllabus(context.lexicon, *pair, level)


@asynccontextmanager
async def _closing_the_model(context: AppContext) -> AsyncIterator[None]:
    try:
        yield
    finally:
        if context.model is not None:
            await context.model.close()


@asynccontextmanager
async def _closing_sound(context: AppContext) -> AsyncIterator[None]:
    try:
        yield
    finally:
        if context.sound is not None:
            await context.sound.close()
