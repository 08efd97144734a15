"""One real process, through SIGTERM and a database restart."""

import asyncio
import subprocess
import sys

import pytest

from tests.standins.person import Person
from tests.standins.process import eventually
from tests.standins.webhook import deliver


@pytest.mark.slow
@pytest.mark.parametrize("by_webhook", [False, True])
async def test_sigterm_lets_the_work_in_hand_finish(replicas, telegram, sql, by_webhook):
    bot, person = replicas[0], Person(telegram, None, 1)
    is_held, released = asyncio.Event(), asyncio.Event()

    async def hold_replies(method, _parameters):
        if method == "sendMessage":
            is_held.set()
            await released.wait()

    if not by_webhook:
        del bot.variables["webhook_url"]
    await bot.start()
    telegram.interfere = hold_replies
    for update in (person.message("/help"), person.message("/privacy")):
        if by_webhook:
            await deliver(telegram, lambda: bot.url, update)
        else:
            telegram.push(update)
    await telegram.until(lambda: not telegram.unconfirmed)
    await is_held.wait()

    bot.process.terminate()
    await eventually(lambda: bot.logged("stopping"))
    bot.process.terminate()
    await asyncio.sleep(1)
    released.set()
    assert await asyncio.wait_for(bot.process.wait(), 120) == 0
    assert len(person.shown) == 2
    assert sql("SELECT payload FROM updates") == [(None,), (None,)]
    assert bool(telegram.webhook) == by_webhook


_STUCK_WHILE_STOPPING = """
import asyncio, signal, threading
from lexiloop.operations import server

async def serve(*_):
    signal.raise_signal(signal.SIGTERM)
    try:
        await asyncio.Future()
    finally:
        threading.Event().wait()

server.serve, server._SECONDS_TO_STOP = serve, 0.1
asyncio.run(server.serve_until_signalled(None))
"""


@pytest.mark.slow
def test_a_stop_that_hangs_is_cut_short():
    command = [sys.executable, "-u", "-c", _STUCK_WHILE_STOPPING]
    done = subprocess.run(command, capture_output=True, text=True, timeout=120, check=True)
    assert "stopped_without_waiting" in done.stdout


@pytest.mark.postgresql(only=True)
async def test_replies_and_jobs_resume_after_a_database_restart_and_a_stop_needs_no_database(
    replicas, telegram, postgres, make_due, enqueue
):
    bot, person = replicas[0], Person(telegram, None, 99)
    await bot.start()
    await asyncio.to_thread(postgres.stop)
    try:
        delivery = asyncio.create_task(deliver(telegram, lambda: bot.url, person.message("/help")))
        await eventually(lambda: len(bot.logged("database_unavailable")) > 5)
    finally:
        await asyncio.to_thread(postgres.start)
    await delivery
    make_due([1])
    await enqueue("remind", 1)
    await telegram.until(lambda: person.shown and telegram.shown[1])

    await asyncio.to_thread(postgres.stop)
    try:
        await asyncio.sleep(2)
        bot.process.terminate()
        assert await asyncio.wait_for(bot.process.wait(), 120) == 0
    finally:
        await asyncio.to_thread(postgres.start)
