import asyncio
import os
from functools import partial

import pytest
from aiogram.exceptions import TelegramNetworkError
from sqlalchemy import NullPool, create_engine, text

from lexiloop.jobs import runtime
from lexiloop.jobs.runtime import open_jobs, workflow
from lexiloop.services.runtime.worker import JobKind, Limits
from tests.standins.process import eventually

pytestmark = pytest.mark.postgresql

attempts = []


@pytest.fixture(autouse=True)
def _no_attempts_yet():
    attempts.clear()


@workflow("test.greet")
async def greet(context, bot, user_id):
    await bot.send_message(user_id, "Hello")


@workflow("test.delegate")
async def delegate(context, bot, user_id):
    await context.jobs.enqueue("test.greet", "delegated", user_id)


@workflow("test.stumble")
async def stumble(context, bot, how):
    attempts.append(how)
    if how == "bug":
        raise ValueError(how)
    if how == "bad query":
        await context.database.read(lambda session: session.execute(text("SELECT * FROM nothing")))
    if how == "dead worker":
        await context.workers.run(JobKind("test", 1), 1, Limits(60, 60, 500), partial(os._exit, 3))
    if how == "crash":
        await asyncio.Event().wait()
    if len(attempts) == 1 and how == "outage":
        raise TelegramNetworkError(None, how)
    if len(attempts) == 1 and how == "hang":
        await asyncio.Event().wait()


async def test_a_key_runs_once_and_a_job_may_queue_another(context, jobs, telegram):
    for _ in range(2):
        await context.jobs.enqueue("test.delegate", "once", 5)
        await jobs.drain()
    assert [one.text for one in telegram.shown[5]] == ["Hello"]


async def test_an_outage_is_retried_but_a_bug_is_only_logged(jobs, logged):
    for how in ("outage", "bug"):
        await jobs.enqueue("test.stumble", how, how)
        await jobs.drain()
    assert attempts == ["outage", "outage", "bug"]
    assert logged.pop()["event"] == "job_failed"


async def test_work_cut_short_by_a_stop_is_taken_up_at_the_next_start(context, bot, monkeypatch):
    monkeypatch.setattr(runtime, "_SECONDS_TO_FINISH", 0)
    async with open_jobs(context, bot) as jobs:
        await jobs.enqueue("test.stumble", "hang", "hang")
        while not attempts:  # noqa: ASYNC110
            await asyncio.sleep(0.05)
    async with open_jobs(context, bot) as jobs:
        await jobs.drain()
    assert attempts == ["hang", "hang"]


@pytest.mark.usefixtures("second_process")
@pytest.mark.parametrize("how", ["bad query", "dead worker"])
async def test_an_error_that_would_recur_is_not_retried(jobs, logged, how):
    await jobs.enqueue("test.stumble", "once", how)
    await jobs.drain()
    assert attempts == [how]
    assert logged.pop()["event"] == "job_failed"


async def test_a_workflow_that_was_running_in_many_crashes_is_given_up(context, bot, monkeypatch):
    monkeypatch.setattr(runtime, "_SECONDS_TO_FINISH", 0)
    async with open_jobs(context, bot) as jobs:
        await jobs.enqueue("test.stumble", "crash", "crash")
        await eventually(lambda: attempts)
    table = "workflow_status" if context.database.file else "dbos.workflow_status"
    with create_engine(context.database.jobs_url, poolclass=NullPool).begin() as connection:
        connection.execute(text(f"UPDATE {table} SET recovery_attempts = 20"))
    async with open_jobs(context, bot) as jobs:
        await asyncio.wait_for(jobs.drain(), 60)
    assert attempts == ["crash"]
