"""The one way to ask the model: with a total deadline, retries, a fallback and a pause."""

from collections.abc import Mapping
from functools import partial
from time import monotonic

import structlog
from pydantic import BaseModel

from lexiloop.llm.errors import FailureCause, ModelUnavailableError
from lexiloop.llm.health import ModelHealth
from lexiloop.llm.request import Reply, Request
from lexiloop.llm.retries import with_retries
from lexiloop.llm.shared_calls import SharedCalls
from lexiloop.settings import Settings

__all__ = ["ModelClient", "ModelUnavailableError"]

log = structlog.get_logger()

# Ollama stops loading a model when the client disconnects, and itself allows a load this long.
LOAD_SECONDS = 300.0

_RETRIED = frozenset({FailureCause.UNREACHABLE, FailureCause.MALFORMED})


class _Pong(BaseModel):
    ok: bool


_PROBE = Request("probe", 'Reply with the JSON object {"ok": true}.', {}, _Pong, max_tokens=16)


class ModelClient:
    """Asks the model. Its connections work only in the event loop that first uses it."""

    def __init__(self, settings: Settings) -> None:
        from lexiloop.llm.transport import Transport  # The SDK takes a second to import.

        self._transport = Transport(settings)
        names = (settings.llm_model, settings.llm_fallback_model)
        self._models = list(dict.fromkeys(filter(None, names)))
        self._health = ModelHealth(self._responds)
        self.shared_calls = SharedCalls()

    @property
    def is_paused(self) -> bool:
        """Whether every model is known to be down, so that `ask` would fail at once."""
        return not any(map(self._health.is_up, self._models))

    async def ask(
        self,
        task: str,
        instructions: str,
        data: Mapping[str, object],
        schema: type[Reply],
        deadline: float,
        *,
        max_tokens: int = 2000,
    ) -> Reply:
        """A valid reply within `deadline` seconds, or `ModelUnavailableError`.

        `data` goes in a message of its own, as JSON.
        """
        request = Request(task, instructions, data, schema, max_tokens)
        until = monotonic() + deadline
        failure = ModelUnavailableError(FailureCause.PAUSED)
        for model in filter(self._health.is_up, self._models):
            # A rate limit is waited out only when there is no model left to switch to.
            is_last = model == self._models[-1] or not self._health.is_up(self._models[-1])
            retried = _RETRIED | {FailureCause.RATE_LIMITED} if is_last else _RETRIED
            send = partial(self._transport.send, model, request)
            try:
                return await with_retries(send, retried, until - monotonic())
            except ModelUnavailableError as error:
                failure = error
                log.warning("model_failed", task=task, model=model, cause=error.cause.value)
                self._health.note_failure(model, error)
            if monotonic() >= until:
                break
        raise failure

    async def warm_up(self) -> None:
        """Wait while a local server loads the first model into memory."""
        await self._responds(self._models[0])

    async def close(self) -> None:
        await self.shared_calls.close()
        await self._health.close()
        await self._transport.close()

    async def _responds(self, model: str) -> bool:
        try:
            await with_retries(partial(self._transport.send, model, _PROBE), (), LOAD_SECONDS)
        except ModelUnavailableError as error:
            return not (error.cause.is_limit or error.cause.may_be_outage)
        return True
