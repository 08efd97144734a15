"""Lets the writes that are waiting at one moment share one SQLite transaction.

A commit, and the trip to the writer's thread and back, cost about as much as an answer's own work.
A write that finds no others waiting is not delayed.
"""

import asyncio
from collections import deque
from collections.abc import Callable
from concurrent.futures import Executor
from contextvars import Context, copy_context
from dataclasses import dataclass
from time import monotonic
from typing import Any, TypeVar

from sqlalchemy import Connection

from lexiloop.storage.outages import is_outage
from lexiloop.storage.prepared import run_on_sqlite

T = TypeVar("T")

# A group takes no more writes after this long, since its first one waits for the commit.
_GROUP_SECONDS = 0.03


@dataclass
class _Write:
    work: Callable[[Connection], Any]
    context: Context
    caller: asyncio.Future[Any]
    result: Any = None
    error: BaseException | None = None


class _GroupUndoneError(Exception):
    """The last write has failed, and the whole transaction must be rolled back with it."""


class WriteGroups:
    """Each write is stored whole or not at all, and its caller hears of it after the commit."""

    def __init__(
        self, thread: Executor, in_transaction: Callable[[Callable[[Connection], None]], None]
    ) -> None:
        self._thread, self._in_transaction = thread, in_transaction
        self._waiting: deque[_Write] = deque()

    async def write(self, work: Callable[[Connection], T]) -> T:
        loop = asyncio.get_running_loop()
        caller: asyncio.Future[T] = loop.create_future()
        self._waiting.append(_Write(work, copy_context(), caller))
        # The other tasks that are ready run first, so that their writes can join this one.
        loop.call_soon(self._ask_for_turn, caller)
        return await caller

    def _ask_for_turn(self, caller: asyncio.Future[Any]) -> None:
        try:
            self._thread.submit(self._write_group)
        except RuntimeError as closed:
            if not caller.done():
                caller.set_exception(closed)

    def _write_group(self) -> None:
        """Every write asks for this once, so one that a full group leaves out still gets a turn."""
        if not self._waiting:
            return
        group = [self._waiting.popleft()]
        try:
            self._in_transaction(lambda connection: self._fill(connection, group))
        except _GroupUndoneError:
            self._waiting.extendleft(reversed(group[:-1]))
            del group[:-1]
        except BaseException as error:
            for write in group:
                write.error = error
        if group := [write for write in group if not write.caller.done()]:
            group[0].caller.get_loop().call_soon_threadsafe(_tell_callers, group)

    def _fill(self, connection: Connection, group: list[_Write]) -> None:
        until = monotonic() + _GROUP_SECONDS
        _run(connection, group[0], is_first=True)
        while self._waiting and monotonic() < until:
            group.append(self._waiting.popleft())
            _run(connection, group[-1], is_first=False)


def _run(connection: Connection, write: _Write, is_first: bool) -> None:
    if write.caller.done():  # It was cancelled.
        return
    write.error = None
    if not is_first:
        run_on_sqlite(connection, "SAVEPOINT one_write")
    try:
        write.result = write.context.run(write.work, connection)
    except Exception as error:
        if is_outage(error):
            raise
        write.error = error
        # An ORM session whose flush fails rolls back the whole transaction by itself.
        if is_first or not connection.in_transaction():
            raise _GroupUndoneError from None
        run_on_sqlite(connection, "ROLLBACK TO one_write")
    if not is_first:
        run_on_sqlite(connection, "RELEASE one_write")


def _tell_callers(group: list[_Write]) -> None:
    for write in group:
        if write.caller.done():
            continue
        if write.error is None:
            write.caller.set_result(write.result)
        else:
            write.caller.set_exception(write.error)
