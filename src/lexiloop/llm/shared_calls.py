"""Identical requests that are made at the same time share one call to the model."""

import asyncio
from collections.abc import Callable, Coroutine, Hashable
from typing import Any, TypeVar, cast

from lexiloop.llm.cancelling import cancel_all
from lexiloop.llm.errors import FailureCause, ModelUnavailableError

T = TypeVar("T")


class SharedCalls:
    def __init__(self) -> None:
        self._running: dict[Hashable, asyncio.Task[Any]] = {}

    async def share(self, key: Hashable, call: Callable[[], Coroutine[Any, Any, T]]) -> T:
        """Wait for the call with this key, or start it. Cancelling a waiter does not cancel it."""
        while (running := self._running.get(key)) and not running.done():
            try:
                return cast(T, await asyncio.shield(running))
            except ModelUnavailableError as error:
                # If another learner's budget was spent, this learner tries with their own.
                if error.cause is not FailureCause.OVER_BUDGET:
                    raise

        def forget(finished: asyncio.Task[T]) -> None:
            if self._running.get(key) is finished:
                del self._running[key]
            if not finished.cancelled():
                finished.exception()  # asyncio would log an error that nobody has read.

        self._running[key] = started = asyncio.create_task(call())
        started.add_done_callback(forget)
        return await asyncio.shield(started)

    async def close(self) -> None:
        await cancel_all(self._running.values())
