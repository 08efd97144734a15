"""Reading a server's response: the model's text, or the cause of its failure.

The SDK validates nothing. It would hand over a proxy's HTML page, or one of the errors that
OpenRouter sends with status 200, as if it were a completion.
"""

from contextlib import suppress
from email.utils import mktime_tz, parsedate_tz
from time import time

import httpx2
from pydantic import BaseModel, Field, ValidationError

from lexiloop.llm.errors import FailureCause, ModelUnavailableError

_NO_CREDIT = ("insufficient_quota", "credit_balance_exhausted", "project_spend_limit_exceeded")

_CAUSE_BY_STATUS = {
    401: FailureCause.DENIED,
    402: FailureCause.OUT_OF_CREDIT,
    403: FailureCause.FORBIDDEN,
    404: FailureCause.DENIED,
    407: FailureCause.UNREACHABLE,
    408: FailureCause.UNREACHABLE,
    409: FailureCause.UNREACHABLE,
    429: FailureCause.RATE_LIMITED,
}
_CAUSE_BY_FINISH_REASON = {
    "content_filter": FailureCause.REFUSED,
    "length": FailureCause.TRUNCATED,
    "error": FailureCause.UNREACHABLE,
    "insufficient_system_resource": FailureCause.UNREACHABLE,  # DeepSeek is overloaded.
}


class Usage(BaseModel):
    prompt_tokens: int = Field(0, ge=0)
    completion_tokens: int = Field(0, ge=0)


class _Error(BaseModel):
    message: str | None = None
    type: str | None = None
    code: int | str | None = None
    metadata: dict[str, object] | None = None


class _Message(BaseModel):
    content: str | None = None
    refusal: str | None = None


class _Choice(BaseModel):
    message: _Message = _Message()
    finish_reason: str | None = None
    error: _Error | None = None


class _Body(BaseModel):
    choices: list[_Choice] | None = None
    usage: Usage | None = None
    error: _Error | None = None


class ModelResponse:
    def __init__(self, http: httpx2.Response) -> None:
        self._http = http
        try:
            self._body = _Body.model_validate_json(http.content)
        except ValidationError:
            self._body = _Body()
        self.usage = self._body.usage or Usage()

    def text(self) -> str:
        """What the model wrote, or `ModelUnavailableError`."""
        if self._body.error or not self._body.choices or not self._http.is_success:
            raise self._failure(self._body.error or _Error())
        choice = self._body.choices[0]
        if choice.error:
            raise self._failure(choice.error)
        if choice.message.refusal:
            raise ModelUnavailableError(FailureCause.REFUSED)
        if cause := _CAUSE_BY_FINISH_REASON.get(choice.finish_reason or ""):
            raise ModelUnavailableError(cause)
        return choice.message.content or ""

    def _failure(self, error: _Error) -> ModelUnavailableError:
        status = self._http.status_code
        if self._http.is_success and isinstance(error.code, int):
            status = error.code
        detail = f"{status} {error.message or self._http.text}".strip()
        return ModelUnavailableError(_cause(status, error), _retry_after(self._http), detail)


def _cause(status: int, error: _Error) -> FailureCause:
    if error.type in _NO_CREDIT or error.code in _NO_CREDIT:
        return FailureCause.OUT_OF_CREDIT
    if "flagged_input" in (error.metadata or {}):  # OpenRouter's moderation stopped this request.
        return FailureCause.REFUSED
    usual = FailureCause.REJECTED if 400 <= status < 500 else FailureCause.UNREACHABLE
    return _CAUSE_BY_STATUS.get(status, usual)


def _retry_after(http: httpx2.Response) -> float:
    """How many seconds the server asks us to wait, or 0 if it does not say."""
    for header, per_second in (("retry-after-ms", 1000), ("retry-after", 1)):
        with suppress(KeyError, ValueError):
            return max(0.0, float(http.headers[header]) / per_second)
    with suppress(OverflowError, ValueError):
        if date := parsedate_tz(http.headers.get("retry-after")):
            return max(0.0, mktime_tz(date) - time())
    return 0
