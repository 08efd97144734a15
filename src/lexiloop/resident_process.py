"""A child process that stays, for work whose libraries are large and slow to load.

Work and replies are pickled through its standard input and output. It ends when its input closes,
so it never outlives the bot. Work on a learner's file needs limits, and runs in a worker instead.
"""

import asyncio
import os
import pickle
import sys
from collections.abc import Callable
from contextlib import suppress
from subprocess import PIPE, Popen
from typing import Any, TypeVar

T = TypeVar("T")


class ProcessFailedError(Exception):
    """The process died or took too long. The message names the cause, and never the work."""


class ResidentProcess:
    """Runs one piece of work at a time. It starts on first use, and again after a failure."""

    def __init__(self, seconds: float, niceness: int, idle_seconds: float | None = None) -> None:
        self._seconds, self._niceness, self._idle_seconds = seconds, niceness, idle_seconds
        self._process: Popen[bytes] | None = None
        self._idle: asyncio.TimerHandle | None = None
        self._turn = asyncio.Lock()

    @property
    def pid(self) -> int | None:
        return self._process.pid if self._process else None

    async def run(self, work: Callable[[], T]) -> T:
        """Return what `work` returns in the process, or raise what it raises."""
        async with self._turn:
            if self._idle:
                self._idle.cancel()
            try:
                exchange = asyncio.to_thread(_exchange, self._running(), work)
                result, error = await asyncio.wait_for(exchange, self._seconds)
            except (asyncio.TimeoutError, OSError, EOFError, pickle.UnpicklingError) as failure:
                self.close()
                raise ProcessFailedError(f"the process failed ({type(failure).__name__})") from None
            except asyncio.CancelledError:
                self.close()  # Its late reply would be taken for that of the next work.
                raise
            if self._idle_seconds is not None:
                self._idle = asyncio.get_running_loop().call_later(self._idle_seconds, self.close)
        if error is not None:
            raise error
        return result

    def close(self) -> None:
        process, self._process = self._process, None
        if process is not None:
            with suppress(OSError), process:
                process.kill()

    def _running(self) -> Popen[bytes]:
        if self._process is None or self._process.poll() is not None:
            self.close()
            # The process gets our import path, in place of one that starts with the current folder.
            script = (
                f"import sys; sys.path[:] = {sys.path!r}; "
                f"from {__name__} import serve; serve({self._niceness})"
            )
            command = [sys.executable, "-c", script]
            self._process = Popen(command, stdin=PIPE, stdout=PIPE, start_new_session=True)
        return self._process


def _exchange(process: Popen[bytes], work: Callable[[], T]) -> tuple[T, Exception | None]:
    assert process.stdin is not None
    assert process.stdout is not None
    process.stdin.write(pickle.dumps(work))
    process.stdin.flush()
    reply: tuple[T, Exception | None] = pickle.load(process.stdout)
    return reply


def serve(niceness: int) -> None:
    os.nice(niceness)
    # Whatever a library prints goes to standard error, so that it cannot spoil a reply.
    replies = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)
    with suppress(EOFError, BrokenPipeError):
        while True:
            work = pickle.load(sys.stdin.buffer)
            reply: tuple[Any, Exception | None]
            try:
                reply = (work(), None)
            except Exception as error:
                reply = (None, error)
            pickle.dump(reply, replies)
            replies.flush()
