"""The other end of `worker.py`: a small process that forks the work and watches it.

The work cannot watch itself, since one long call into C would keep its other threads from running.
"""

import os
import pickle
import shutil
import signal
import sys
import traceback
from enum import IntEnum
from select import select
from time import monotonic
from typing import NoReturn

import psutil

_NICENESS = 5
_SECONDS_BETWEEN_CHECKS = 0.02


class Ending(IntEnum):
    """How the work ended. It is the supervisor's exit code."""

    FINISHED = 0
    DIED = 1
    OUT_OF_TIME = 10
    OUT_OF_MEMORY = 11
    CANCELLED = 12


def main(
    parent_pipe: int, folder: str, cpu_seconds: float, seconds: float, megabytes: float
) -> NoReturn:
    if (pid := os.fork()) == 0:
        _work()
    # A service manager signals every process. The work stops, and this one stays to clean up.
    signal.signal(signal.SIGTERM, signal.SIG_IGN)
    ending = _watch(psutil.Process(pid), parent_pipe, cpu_seconds, seconds, megabytes)
    if ending is None:
        sys.exit(Ending.DIED if os.waitpid(pid, 0)[1] else Ending.FINISHED)
    os.kill(pid, signal.SIGKILL)
    os.waitpid(pid, 0)
    if ending is Ending.CANCELLED:  # The parent may be gone, so its cleaning up is done here.
        shutil.rmtree(folder, ignore_errors=True)
        os.killpg(os.getpid(), signal.SIGKILL)
    sys.exit(ending)


def _watch(
    work: psutil.Process, parent_pipe: int, cpu_seconds: float, seconds: float, megabytes: float
) -> Ending | None:
    """Wait for a reason to kill the work. None means that it has ended by itself."""
    deadline = monotonic() + seconds
    while not select([parent_pipe], [], [], _SECONDS_BETWEEN_CHECKS)[0]:
        try:
            if work.status() == psutil.STATUS_ZOMBIE:
                return None
            memory, used = work.memory_info().rss, work.cpu_times()
        except psutil.ZombieProcess:
            return None
        if memory > megabytes * 2**20:
            return Ending.OUT_OF_MEMORY
        if used.user + used.system > cpu_seconds or monotonic() > deadline:
            return Ending.OUT_OF_TIME
    return Ending.CANCELLED


def _work() -> NoReturn:
    os.nice(_NICENESS)
    # Whatever the work prints goes to standard error, so that it cannot spoil the reply.
    with os.fdopen(os.dup(1), "wb") as reply:
        os.dup2(2, 1)
        try:
            outcome: tuple[object, Exception | None, str] = (
                pickle.load(sys.stdin.buffer)(),
                None,
                "",
            )
        except Exception as error:
            outcome = (None, error, "".join(traceback.format_tb(error.__traceback__)))
        pickle.dump(outcome, reply)
    os._exit(0)  # A normal exit would wait for threads and free every object first.
