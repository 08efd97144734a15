"""Fixtures that run the real bot, on a real database, against the Telegram stand-in."""

import asyncio
import os
import shutil
from contextlib import suppress
from datetime import datetime, timedelta, timezone
from itertools import count
from pathlib import Path
from random import Random

import hypothesis
import pytest
import structlog
from sqlalchemy import text

from lexiloop.app import open_context
from lexiloop.resident_process import ResidentProcess
from lexiloop.services.runtime import worker
from lexiloop.settings import Settings, load_settings
from tests.standins.model import KEY
from tests.standins.person import Person
from tests.standins.telegram import TOKEN, Telegram

hypothesis.settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
hypothesis.settings.load_profile("seeded")

pytest_plugins = [
    "tests.fixtures.database",
    "tests.fixtures.exchange",
    "tests.fixtures.model",
    "tests.fixtures.savings",
]


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """A test that needs PostgreSQL or a mail server is slow without being marked so."""
    for item in items:
        parameters = item.callspec.params if hasattr(item, "callspec") else {}
        needs_server = {"postgres", "dovecot"} & {*item.fixturenames}
        if needs_server or parameters.get("database_kind") == "postgresql":
            item.add_marker("slow")


class Clock:
    """Stands still until a test moves it."""

    def __init__(self):
        self.now = datetime(2027, 3, 10, 9, 0, tzinfo=timezone.utc)

    def __call__(self):
        return self.now

    def advance(self, **period):
        self.now += timedelta(**period)


@pytest.fixture(autouse=True)
def _apart_from_the_developers_settings(monkeypatch, tmp_path):
    for name in os.environ:
        if name.lower() in Settings.model_fields or name.startswith(("MAIL_", "OPENAI_")):
            monkeypatch.delenv(name)
    monkeypatch.chdir(tmp_path)


@pytest.fixture
async def telegram():
    async with Telegram() as stand_in:
        yield stand_in
    assert stand_in.mistakes == []


@pytest.fixture
def overrides(request):
    """Settings from `settings` marks, the nearest winning. A module may replace this fixture."""
    chosen = {}
    for mark in request.node.iter_markers("settings"):
        chosen = mark.kwargs | chosen
    if "model" in request.fixturenames:
        return {"llm_base_url": request.getfixturevalue("model").url, "llm_api_key": KEY} | chosen
    return chosen


@pytest.fixture
def variables(telegram, database_url, tmp_path, overrides):
    return {
        "telegram_bot_token": TOKEN,
        "telegram_api_url": telegram.url,
        "telegram_messages_per_second": 100_000,
        "database_url": database_url,
        "data_dir": tmp_path / "data",
        "metrics_port": 0,
    } | overrides


@pytest.fixture
def second_process():
    """Ask for it to have work done by a real worker process."""


@pytest.fixture(autouse=True)
def _workers_in_threads(request, monkeypatch):
    """Starting a worker process takes a second, which most tests can do without."""
    if "second_process" not in request.fixturenames:
        monkeypatch.setattr(worker, "run_limited", lambda _limits, work: asyncio.to_thread(work))
        monkeypatch.setattr("lexiloop.services.runtime.context.ResidentProcess", _InThisProcess)


class _InThisProcess(ResidentProcess):
    async def run(self, work):
        return work()


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
async def context(variables, clock):
    with open_context(load_settings(**variables)) as opened:
        opened.clock, opened.rng = clock, Random(1)
        yield opened
        if opened.model:
            await opened.model.close()


@pytest.fixture
def sql(context):
    """Run a query, and return its rows as tuples."""

    def run(query, **parameters):
        def work(session):
            result = session.execute(text(query), parameters)
            return [tuple(row) for row in result] if result.returns_rows else None

        return context.database.write_blocking(work)

    return run


@pytest.fixture
def logged():
    """What the bot logs. A test that expects errors must remove them."""
    with structlog.testing.capture_logs([structlog.processors.format_exc_info]) as entries:
        yield entries
    errors = [entry for entry in entries if entry["log_level"] in ("error", "critical")]
    assert not errors, errors[0].get("exception", errors[0])


@pytest.fixture
async def bot(context):
    from lexiloop.bot.sending.telegram import connect  # aiogram takes seconds to import

    connected = connect(context.settings)
    yield connected
    # aiogram's own closing ends with a pause of 250 ms for TLS, which the stand-in does not use.
    await (await connected.session.create_session()).close()


@pytest.fixture(scope="session")
def empty_job_store(tmp_path_factory):
    """On a new file, DBOS runs its migrations and takes a second to notice the queues."""
    return tmp_path_factory.mktemp("jobs") / "empty.jobs"


@pytest.fixture
async def jobs(context, bot, logged, empty_job_store):
    """The real queues, without schedules. `await jobs.drain()` lets all that is queued finish."""
    from lexiloop.jobs.runtime import open_jobs

    store = context.database.jobs_url
    if context.database.file and not Path(store.database).exists():  # noqa: ASYNC240
        if not empty_job_store.exists():
            async with open_jobs(context, bot, store.set(database=str(empty_job_store))):
                pass
        shutil.copy(empty_job_store, store.database)
    async with open_jobs(context, bot) as running:
        yield running


@pytest.fixture
async def queues(context, bot, logged):
    from lexiloop.bot.intake.queues import ChatQueues

    queues = ChatQueues(context, bot)
    yield queues
    await queues.close(60)


@pytest.fixture
async def poller(context, bot, queues):
    """Polls the stand-in for real."""
    from lexiloop.bot.intake.polling import Poller

    poller = Poller(context, bot, queues)
    polling = asyncio.create_task(poller.run())
    yield poller
    polling.cancel()
    with suppress(asyncio.CancelledError):
        await polling


@pytest.fixture
def settle(telegram, queues, poller):
    """Await it to let the bot finish all that was pushed."""

    async def wait():
        await telegram.until(lambda: not telegram.unconfirmed)
        await queues.drain()

    return wait


@pytest.fixture
def newcomer(telegram, settle):
    """Makes people who have never met the bot."""
    ids = count(7_000_000_001)  # Telegram's ids outgrow 32 bits.

    async def deliver(_person, update):
        telegram.push(update)
        await settle()

    return lambda client_language="en": Person(telegram, deliver, next(ids), client_language)


@pytest.fixture
async def learner(newcomer):
    """An English speaker who has just registered for Spanish at A1."""
    person = newcomer()
    await person.register("en", "es", "A1")
    return person
