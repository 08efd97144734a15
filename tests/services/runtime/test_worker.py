"""Worker processes keep to their limits, take turns, and never outlive their parent."""

import asyncio
import os
import signal
import sys
import time
from functools import partial
from pathlib import Path

import psutil
import pytest

from lexiloop.services.runtime.worker import (
    Ending,
    JobKind,
    Limits,
    WorkerError,
    Workers,
    run_limited,
)
from tests.services.runtime import work
from tests.standins.process import eventually

pytestmark = pytest.mark.usefixtures("second_process")

AMPLE = Limits(cpu_seconds=120, seconds=120, megabytes=300)
KIND = JobKind("test", at_once=2)
ANSWER = partial(int, "42")
DIE = partial(signal.raise_signal, signal.SIGKILL)


async def test_results_and_errors_come_back_whatever_the_work_prints():
    assert await run_limited(AMPLE, partial(bytes.upper, b"a" * 10**6)) == b"A" * 10**6
    assert await run_limited(AMPLE, partial(print, "noise", flush=True)) is None
    with pytest.raises(ValueError, match="invalid literal"):
        await run_limited(AMPLE, partial(int, "x"))


@pytest.mark.parametrize(
    ("limits", "job", "ending"),
    [
        (Limits(0.3, 900, 300), work.spin, Ending.OUT_OF_TIME),
        (Limits(120, 0.3, 300), partial(time.sleep, 60), Ending.OUT_OF_TIME),
        (Limits(120, 120, 60), work.grow, Ending.OUT_OF_MEMORY),
        (AMPLE, DIE, Ending.DIED),
    ],
)
async def test_the_cause_of_an_end_is_named(limits, job, ending):
    with pytest.raises(WorkerError) as raised:
        await run_limited(limits, job)
    assert raised.value.ending is ending


async def announced(path):
    """The work's temporary folder, and its supervisor, itself and a program that it started."""
    await eventually(path.exists)
    folder, *pids = path.read_text().splitlines()
    return Path(folder), [psutil.Process(int(pid)) for pid in pids]


def is_dead(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


async def nothing_is_left(folder, processes):
    await eventually(lambda: all(map(is_dead, processes)) and not folder.exists(), 30)


async def test_cancelling_kills_the_work(tmp_path):
    workers, job = Workers(), partial(work.announce_and_spin, tmp_path / "pids")
    task = asyncio.create_task(workers.run(KIND, 1, AMPLE, job))
    found = await announced(tmp_path / "pids")
    workers.cancel_all()
    with pytest.raises(asyncio.CancelledError):
        await task
    await nothing_is_left(*found)


async def test_the_work_dies_with_its_supervisor(tmp_path):
    job = partial(work.announce_and_spin, tmp_path / "pids")
    task = asyncio.create_task(run_limited(AMPLE, job))
    folder, processes = await announced(tmp_path / "pids")
    processes[0].kill()
    with pytest.raises(WorkerError):
        await task
    await nothing_is_left(folder, processes)


@pytest.mark.parametrize("number", [signal.SIGTERM, signal.SIGKILL])
async def test_the_work_dies_with_its_parent(tmp_path, number):
    script = (
        "import asyncio, functools\n"
        "from lexiloop.services.runtime.worker import Limits, run_limited\n"
        "from tests.services.runtime.work import announce_and_spin\n"
        f"asyncio.run(run_limited({AMPLE}, functools.partial(announce_and_spin, 'pids')))"
    )
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)}
    parent = await asyncio.create_subprocess_exec(sys.executable, "-c", script, env=environment)
    found = await announced(tmp_path / "pids")
    parent.send_signal(number)
    await parent.wait()
    await nothing_is_left(*found)


async def test_a_learner_has_one_slot_and_each_kind_its_own_queue(tmp_path):
    workers, gate = Workers(), partial(work.wait_for, tmp_path / "go")
    first, second = (
        asyncio.create_task(workers.run(KIND, 1, AMPLE, one)) for one in (gate, ANSWER)
    )
    await eventually((tmp_path / "go.started").exists)
    assert await workers.run(KIND, 2, AMPLE, ANSWER) == 42

    filling = asyncio.create_task(workers.run(KIND, 2, AMPLE, gate))
    queued = asyncio.create_task(workers.run(KIND, 3, AMPLE, ANSWER))
    assert await workers.run(JobKind("other", 1), 4, AMPLE, ANSWER) == 42
    assert not second.done()
    assert not queued.done()
    (tmp_path / "go").touch()
    assert await asyncio.gather(first, second, filling, queued) == [None, 42, None, 42]


async def test_learners_whose_work_failed_cannot_fill_the_queue(tmp_path):
    workers, gate = Workers(), partial(work.wait_for, tmp_path / "go")
    for user_id in (1, 2):
        with pytest.raises(WorkerError):
            await workers.run(KIND, user_id, AMPLE, DIE)
    again = asyncio.gather(*(workers.run(KIND, user_id, AMPLE, gate) for user_id in (1, 2)))
    await eventually((tmp_path / "go.started").exists)
    assert await workers.run(KIND, 3, AMPLE, ANSWER) == 42
    (tmp_path / "go").touch()
    await again
