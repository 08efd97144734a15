import asyncio
import os
import signal
import time
from contextlib import closing
from functools import partial

import psutil
import pytest

from lexiloop.resident_process import ProcessFailedError, ResidentProcess
from tests.standins.process import eventually


@pytest.fixture
def process():
    with closing(ResidentProcess(120, niceness=0)) as opened:
        yield opened


async def test_one_other_process_does_all_the_work_and_each_caller_gets_its_own_reply(process):
    pid = await process.run(os.getpid)
    assert pid != os.getpid()
    squares = await asyncio.gather(*(process.run(partial(pow, one, 2)) for one in range(5)))
    assert squares == [0, 1, 4, 9, 16]
    with pytest.raises(ValueError, match="seven"):
        await process.run(partial(int, "seven"))
    await process.run(partial(print, "what a library says", flush=True))
    assert await process.run(os.getpid) == pid


async def test_a_process_that_dies_fails_its_work_and_is_replaced(process):
    pid = await process.run(os.getpid)
    with pytest.raises(ProcessFailedError):
        await process.run(partial(os.kill, pid, signal.SIGKILL))
    assert await process.run(os.getpid) != pid


async def test_work_that_hangs_is_given_up():
    with closing(ResidentProcess(0.1, niceness=0)) as process, pytest.raises(ProcessFailedError):
        await process.run(partial(time.sleep, 600))


async def test_cancelled_work_leaves_no_reply_for_the_next_caller(process):
    waiting = asyncio.create_task(process.run(partial(time.sleep, 600)))
    await eventually(lambda: process.pid)
    waiting.cancel()
    assert await process.run(partial(pow, 3, 2)) == 9


async def test_an_idle_process_ends():
    with closing(ResidentProcess(120, niceness=0, idle_seconds=0)) as process:
        pid = await process.run(os.getpid)
        await eventually(lambda: not psutil.pid_exists(pid))
