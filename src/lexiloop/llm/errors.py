"""The ways in which the model gives no answer."""

from enum import Enum


class FailureCause(str, Enum):
    # The server is down, or will not serve us.
    TIMEOUT = "timeout"
    UNREACHABLE = "unreachable"
    RATE_LIMITED = "rate_limited"
    OUT_OF_CREDIT = "out_of_credit"
    DENIED = "denied"
    # A 403 may be about one request's text, or about all our requests.
    FORBIDDEN = "forbidden"
    # Only this request failed.
    REJECTED = "rejected"
    REFUSED = "refused"
    TRUNCATED = "truncated"
    MALFORMED = "malformed"
    # Nothing was sent.
    PAUSED = "paused"
    OVER_BUDGET = "over_budget"

    @property
    def is_limit(self) -> bool:
        """The server has said that it will not serve us for now."""
        return self in (FailureCause.RATE_LIMITED, FailureCause.OUT_OF_CREDIT, FailureCause.DENIED)

    @property
    def may_be_outage(self) -> bool:
        """Whether the server may be down. Only another request can tell for sure."""
        return self in (FailureCause.TIMEOUT, FailureCause.UNREACHABLE, FailureCause.FORBIDDEN)


class ModelUnavailableError(Exception):
    """`detail` is the server's own message. It may quote a learner, so it is never logged."""

    def __init__(self, cause: FailureCause, retry_after: float = 0, detail: str = "") -> None:
        super().__init__(cause.value)
        self.cause = cause
        self.retry_after = retry_after
        self.detail = detail
