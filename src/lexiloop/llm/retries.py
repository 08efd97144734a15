"""Trying a request again, with exponential backoff and within a deadline."""

import asyncio
from collections.abc import Awaitable, Callable, Collection
from typing import TypeVar

import tenacity

from lexiloop.llm.errors import FailureCause, ModelUnavailableError

T = TypeVar("T")

ATTEMPTS = 4

_backoff = tenacity.wait_exponential(multiplier=0.2)


async def with_retries(
    send: Callable[[], Awaitable[T]], retried: Collection[FailureCause], seconds: float
) -> T:
    """Only a request that has failed is sent again, so a slow reply is never paid for twice."""
    retrying = tenacity.AsyncRetrying(
        retry=tenacity.retry_if_exception(
            lambda error: isinstance(error, ModelUnavailableError) and error.cause in retried
        ),
        wait=_seconds_to_wait,
        stop=tenacity.stop_after_attempt(ATTEMPTS) | tenacity.stop_before_delay(seconds),
        reraise=True,
    )
    try:
        return await asyncio.wait_for(retrying(send), seconds)
    except asyncio.TimeoutError:
        raise ModelUnavailableError(FailureCause.TIMEOUT) from None


def _seconds_to_wait(state: tenacity.RetryCallState) -> float:
    error = state.outcome and state.outcome.exception()
    asked = error.retry_after if isinstance(error, ModelUnavailableError) else 0
    return max(_backoff(state), asked)
