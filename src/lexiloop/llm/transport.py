"""Sending one request through the openai SDK, and counting it in the metrics and the log."""

import json
from time import monotonic
from typing import Any

import openai
import socksio
import structlog

from lexiloop import metrics
from lexiloop.llm.connection import connect
from lexiloop.llm.errors import FailureCause, ModelUnavailableError
from lexiloop.llm.request import Reply, Request
from lexiloop.llm.response import ModelResponse, Usage
from lexiloop.settings import Settings

log = structlog.get_logger()


class Transport:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._sdk = connect(settings)
        self._create = self._sdk.chat.completions.with_raw_response.create

    async def send(self, model: str, request: Request[Reply]) -> Reply:
        """Waits for as long as it takes: the caller cancels it at its deadline."""
        started, outcome, usage = monotonic(), "abandoned", Usage()
        try:
            response = await self._post(model, request)
            usage = response.usage
            reply = request.read(response.text())
        except ModelUnavailableError as error:
            outcome = error.cause.value
            raise
        else:
            outcome = "ok"
            return reply
        finally:
            _record(request.task, model, outcome, monotonic() - started, usage)

    async def close(self) -> None:
        await self._sdk.close()

    async def _post(self, model: str, request: Request[Reply]) -> ModelResponse:
        try:
            raw = await self._create(model=model, **self._parameters(request))
        except openai.APIStatusError as error:
            return ModelResponse(error.response)
        except (openai.APIError, socksio.SOCKSError):  # The SDK lets SOCKS errors through.
            raise ModelUnavailableError(FailureCause.UNREACHABLE) from None
        return ModelResponse(raw.http_response)

    def _parameters(self, request: Request[Reply]) -> dict[str, Any]:
        settings, instructions = self._settings, request.instructions
        # This is the SDK's only public way to get a schema that strict mode accepts.
        schema = openai.pydantic_function_tool(request.schema)["function"]["parameters"]
        response_format: dict[str, object] = {"type": settings.llm_response_format}
        if settings.llm_response_format == "json_schema":
            strict = {"name": request.task, "strict": True, "schema": schema}
            response_format["json_schema"] = strict
        else:
            instructions += (
                f"\nReply with a JSON object that fits this schema:\n{json.dumps(schema)}"
            )
        # Newer models reject `temperature` and `stop`, so neither is sent.
        return {
            "messages": [
                {"role": "system", "content": instructions},
                {"role": "user", "content": json.dumps(dict(request.data), ensure_ascii=False)},
            ],
            "response_format": response_format,
            settings.llm_token_limit_parameter: request.max_tokens,
            "reasoning_effort": settings.llm_reasoning_effort or openai.omit,
            "extra_body": json.loads(settings.llm_extra_body or "{}"),
        }


def _record(task: str, model: str, outcome: str, seconds: float, usage: Usage) -> None:
    metrics.MODEL_CALLS.labels(task, outcome).inc()
    metrics.MODEL_SECONDS.observe(seconds)
    metrics.MODEL_TOKENS.labels("prompt").inc(usage.prompt_tokens)
    metrics.MODEL_TOKENS.labels("completion").inc(usage.completion_tokens)
    log.info(
        "model_call",
        task=task,
        model=model,
        outcome=outcome,
        seconds=round(seconds, 3),
        **usage.model_dump(),
    )
