"""The checks before every call to the model: the cache, the pause and the learner's budget."""

import structlog

from lexiloop import metrics
from lexiloop.llm.client import ModelClient
from lexiloop.llm.errors import FailureCause, ModelUnavailableError
from lexiloop.services.runtime.context import AppContext
from lexiloop.storage.model import model_usage

log = structlog.get_logger()


def client_of(context: AppContext) -> ModelClient:
    if context.model is None:
        raise ModelUnavailableError(FailureCause.PAUSED)
    return context.model


def count_cache(task: str, is_hit: bool) -> None:
    result = "hit" if is_hit else "miss"
    metrics.MODEL_CACHE.labels(task, result).inc()
    log.info("model_cache", task=task, result=result)


async def admit(context: AppContext, user_id: int) -> ModelClient:
    """Take one call from the learner's budget for the day, unless the model is paused."""
    client, settings = client_of(context), context.settings
    if client.is_paused:
        raise ModelUnavailableError(FailureCause.PAUSED)
    # The day is the operator's, or a learner could reset their budget by changing time zone.
    today = context.clock().astimezone(settings.timezone).date()
    if not await context.database.write(
        lambda session: model_usage.spend_call(session, user_id, today, settings.llm_daily_calls)
    ):
        log.warning("model_budget_spent")
        raise ModelUnavailableError(FailureCause.OVER_BUDGET)
    return client
