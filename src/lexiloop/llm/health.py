"""Which models are paused because they are down.

Small requests in the background, called probes, find out when a model is back, so that no learner
has to wait to find out.
"""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from contextvars import Context

import structlog

from lexiloop.llm.cancelling import cancel_all
from lexiloop.llm.errors import ModelUnavailableError

log = structlog.get_logger()

PROBE_SECONDS = 10.0
FIRST_PAUSE = 15.0
LONGEST_PAUSE = 600.0


class ModelHealth:
    def __init__(self, responds: Callable[[str], Awaitable[bool]]) -> None:
        self._responds = responds
        self._down: set[str] = set()
        self._watchers: dict[str, asyncio.Task[None]] = {}

    def is_up(self, model: str) -> bool:
        return model not in self._down

    def note_failure(self, model: str, error: ModelUnavailableError) -> None:
        """A limit pauses the model at once. After a possible outage, a probe decides."""
        if not self.is_up(model):
            return
        if error.cause.is_limit:
            self._pause(model, error.cause.value)
            self._watch(model, after=error.retry_after or FIRST_PAUSE)
        elif error.cause.may_be_outage and model not in self._watchers:
            self._watch(model, after=0)

    async def close(self) -> None:
        await cancel_all(self._watchers.values())

    def _pause(self, model: str, cause: str) -> None:
        if self.is_up(model):
            self._down.add(model)
            log.warning("model_paused", model=model, cause=cause)

    def _watch(self, model: str, after: float) -> None:
        if earlier := self._watchers.get(model):
            earlier.cancel()
        # The context is empty, or the probes' logs would carry the id of the last learner.
        watching = self._probe_until_back(model, min(after, LONGEST_PAUSE))
        self._watchers[model] = Context().run(asyncio.create_task, watching)

    async def _probe_until_back(self, model: str, pause: float) -> None:
        """A slow probe is left running, because it may be what keeps a local model loading."""
        is_back = asyncio.Event()
        probes: set[asyncio.Task[None]] = set()

        async def probe() -> None:
            if await self._responds(model):
                is_back.set()

        try:
            await asyncio.sleep(pause)
            while not is_back.is_set():
                probes.add(asyncio.create_task(probe()))
                _, probes = await asyncio.wait(
                    probes, timeout=PROBE_SECONDS, return_when=asyncio.FIRST_COMPLETED
                )
                if not is_back.is_set():
                    self._pause(model, "probe_failed")
                    pause = min(max(FIRST_PAUSE, 2 * pause), LONGEST_PAUSE)
                    with suppress(asyncio.TimeoutError):
                        await asyncio.wait_for(is_back.wait(), pause)
        finally:
            await cancel_all(probes)
        del self._watchers[model]
        if not self.is_up(model):
            self._down.remove(model)
            log.info("model_resumed", model=model)
