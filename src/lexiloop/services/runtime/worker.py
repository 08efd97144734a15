"""Running heavy work in a separate process, under limits of time and memory.

A thread would not do: it shares the interpreter's lock with every learner's answer, and it cannot
be stopped. Each kind of job is declared once, and then run through `context.workers`:

    EXPORT = JobKind("export", at_once=2)
    limits = Limits(cpu_seconds=60, seconds=600, megabytes=500)
    file = await context.workers.run(EXPORT, user_id, limits, partial(write_file, order))

The work, its result and its errors are pickled. `supervisor.py` is the other end.
"""

import asyncio
import os
import pickle
import signal
import sys
from collections.abc import Callable
from contextlib import AsyncExitStack, suppress
from dataclasses import astuple, dataclass
from subprocess import PIPE
from tempfile import TemporaryDirectory
from typing import Any, TypeVar
from weakref import WeakValueDictionary

import structlog

from lexiloop.services.runtime import supervisor
from lexiloop.services.runtime.supervisor import Ending

__all__ = ["Ending", "JobKind", "Limits", "WorkerError", "Workers", "run_limited"]

log = structlog.get_logger()

T = TypeVar("T")


@dataclass(frozen=True)
class Limits:
    # Processor time is the main limit, so that ordinary work does not fail on a busy machine.
    cpu_seconds: float
    # Time by the clock ends work that hangs without computing.
    seconds: float
    # The resident memory of the work's own process, without any programs that it starts.
    megabytes: float


@dataclass(frozen=True)
class JobKind:
    """Each kind has its own queue, so imports never make an export wait."""

    name: str
    at_once: int


class WorkerError(Exception):
    """The work passed a limit, or its process died. Tell the learner, and do not try it again."""

    def __init__(self, ending: Ending) -> None:
        super().__init__(ending)
        self.ending = ending


class Workers:
    """Shares the worker processes among learners."""

    def __init__(self) -> None:
        self._learners: WeakValueDictionary[int | str, asyncio.Lock] = WeakValueDictionary()
        self._kinds: dict[JobKind, asyncio.Semaphore] = {}
        self._failed_last_time: set[int | str] = set()
        self._after_failure = asyncio.Lock()
        self._callers: set[asyncio.Task[Any]] = set()

    async def run(
        self, kind: JobKind, user_id: int | str, limits: Limits, work: Callable[[], T]
    ) -> T:
        """Wait for a free slot, then do as `run_limited` does.

        A learner has one slot. Work that must not take it gives a name in place of their id.
        """
        caller = asyncio.current_task()
        assert caller is not None
        async with AsyncExitStack() as slots:
            self._callers.add(caller)
            slots.callback(self._callers.discard, caller)
            await slots.enter_async_context(self._learners.setdefault(user_id, asyncio.Lock()))
            # Learners whose last job failed share one slot, so more bad files delay only them.
            if user_id in self._failed_last_time:
                await slots.enter_async_context(self._after_failure)
            queue = self._kinds.setdefault(kind, asyncio.Semaphore(kind.at_once))
            await slots.enter_async_context(queue)
            try:
                result = await run_limited(limits, work)
            except WorkerError as error:
                log.warning("worker_stopped", job=kind.name, cause=error.ending.name.lower())
                self._failed_last_time.add(user_id)
                raise
            self._failed_last_time.discard(user_id)
        return result

    def cancel_all(self) -> None:
        """Cancel every task that waits for a worker, which kills the workers too."""
        for caller in self._callers:
            caller.cancel()


async def run_limited(limits: Limits, work: Callable[[], T]) -> T:
    """Return what `work` returns in a new process, or raise what it raises, or `WorkerError`.

    The process is killed when this call is cancelled, and when our own process ends in any way.
    """
    with TemporaryDirectory(prefix="lexiloop-worker-") as folder:
        code, reply = await _supervise(limits, pickle.dumps(work), folder)
    if code != Ending.FINISHED:
        raise WorkerError(Ending(code) if code in tuple(Ending) else Ending.DIED)
    result: T
    result, error, frames = pickle.loads(reply)
    if error is not None:
        raise error from RuntimeError(f"In the worker process:\n{frames}")
    return result


async def _supervise(limits: Limits, request: bytes, folder: str) -> tuple[int | None, bytes]:
    # Nothing is sent through this pipe. The supervisor kills the work once our end is closed,
    # which the system does for us even after a SIGKILL.
    theirs, ours = os.pipe()
    arguments = (theirs, folder, *astuple(limits))
    # The process gets our import path, in place of one that starts with the current folder.
    script = (
        f"import sys; sys.path[:] = {sys.path!r}; "
        f"from {supervisor.__name__} import main; main(*{arguments!r})"
    )
    with os.fdopen(theirs), os.fdopen(ours, "w") as parent_pipe:
        process = await asyncio.create_subprocess_exec(
            *(sys.executable, "-c", script),
            stdin=PIPE,
            stdout=PIPE,
            env=os.environ | {"TMPDIR": folder},
            pass_fds=[theirs],
            start_new_session=True,
        )
        exchange = asyncio.create_task(process.communicate(request))
        try:
            await _until_exit(process, exchange)
        finally:
            parent_pipe.close()
            await _until_exit(process, exchange)
            # This ends programs that the work left running, or the work of a killed supervisor.
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)
            reply, _ = await exchange
    return process.returncode, reply


async def _until_exit(process: asyncio.subprocess.Process, exchange: asyncio.Task[Any]) -> None:
    """`process.wait()` would also wait for every other process that has the same pipes open."""
    while process.returncode is None:
        await asyncio.wait([exchange], timeout=0.2)
