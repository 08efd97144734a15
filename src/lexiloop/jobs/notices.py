"""Sending messages that the bot starts by itself, such as reminders, to a batch of learners."""

from collections.abc import Awaitable, Callable, Iterable
from contextlib import suppress

import structlog
from aiogram import Bot
from aiogram.exceptions import TelegramAPIError, TelegramForbiddenError, TelegramRetryAfter

from lexiloop.bot.screen import Screen
from lexiloop.bot.sending.calls import at_low_priority, was_turned_away
from lexiloop.jobs.runtime import is_stopping
from lexiloop.services.runtime.context import AppContext
from lexiloop.services.runtime.learner import Learner
from lexiloop.services.runtime.outages import is_outage

log = structlog.get_logger()


async def for_each_learner(
    context: AppContext,
    user_ids: Iterable[int],
    work: Callable[[Learner], Awaitable[None]],
    kind: str,
) -> None:
    """End early if the bot is stopping or Telegram fails. `kind` names the messages in the log."""
    for user_id in user_ids:
        if is_stopping():
            return
        try:
            await work(Learner(context, user_id))
        except TelegramAPIError as error:
            log.warning(f"{kind}s_interrupted", error=type(error).__name__)
            return
        except Exception as error:  # A failure for one learner must not stop the rest.
            if is_outage(error):
                raise
            log.exception(f"{kind}_failed", user_id=user_id)


async def when_there_is_room(bot: Bot, send: Callable[[], Awaitable[None]]) -> None:
    while True:
        # After a 429, the pacer delays the next try for as long as Telegram asked.
        with suppress(TelegramRetryAfter):
            async with at_low_priority(bot):
                return await send()


async def deliver(
    bot: Bot, user_id: int, screen: Screen, put_back: Callable[[], Awaitable[None]]
) -> bool:
    """Send a message that is already recorded as sent. Return False if the learner is unreachable.

    A crash after the recording loses the message, but never sends it twice. For the same reason,
    `put_back` is called only if Telegram certainly did not take it.
    """
    try:
        await bot.send_message(user_id, screen.text, reply_markup=screen.keyboard)
    except TelegramAPIError as error:
        if isinstance(error, TelegramForbiddenError) or "chat not found" in error.message:
            log.info("learner_unreachable", user_id=user_id)
            return False
        if was_turned_away(error):
            await put_back()
        raise
    return True
