"""Finds the reminders that are due, and sends them in batches that any replica may take."""

from contextlib import suppress

import structlog
from aiogram import Bot
from aiogram.exceptions import (
    TelegramAPIError,
    TelegramForbiddenError,
    TelegramRetryAfter,
)

from lexiloop.bot.features.reminders import screens
from lexiloop.bot.sending.calls import at_low_priority, was_turned_away
from lexiloop.jobs.runtime import is_stopping, workflow
from lexiloop.metrics import REMINDERS_SENT
from lexiloop.services.learners import reminders
from lexiloop.services.runtime.context import AppContext
from lexiloop.services.runtime.learner import Learner
from lexiloop.services.runtime.outages import is_outage

log = structlog.get_logger()

_BATCH = 50
# This is more than can be sent in a minute. The rest stay due, and the next sweep finds them.
_PER_SWEEP = 10_000


# The sweep shares a queue with its batches, so it runs again only after they have all started.
@workflow("find-reminders", queue="reminders", schedule="* * * * *")
async def find_reminders(context: AppContext, _bot: Bot) -> None:
    assert context.jobs is not None
    due, now = await reminders.due_learners(context, _PER_SWEEP), context.clock()
    for start in range(0, len(due), _BATCH):
        batch = due[start : start + _BATCH]
        await context.jobs.enqueue("remind", f"{now:%FT%H:%M}-{batch[0]}-{batch[-1]}", *batch)


@workflow("remind", queue="reminders")
async def remind(context: AppContext, bot: Bot, *user_ids: int) -> None:
    """Send a batch of reminders. If it ends early, the remaining learners stay due."""
    for user_id in user_ids:
        if is_stopping():
            return
        try:
            await _remind_when_there_is_room(Learner(context, user_id), bot)
        except TelegramAPIError as error:
            log.warning("reminders_interrupted", error=type(error).__name__)
            return
        except Exception as error:  # A failure for one learner must not stop the rest.
            if is_outage(error):
                raise
            log.exception("reminder_failed", user_id=user_id)


async def _remind_when_there_is_room(learner: Learner, bot: Bot) -> None:
    while True:
        # After a 429, the pacer delays the next reminder for as long as Telegram asked.
        with suppress(TelegramRetryAfter):
            async with at_low_priority(bot):
                return await _send(learner, bot)


async def _send(learner: Learner, bot: Bot) -> None:
    """Record the reminder, then send it.

    A crash in between loses the reminder, but never sends it twice.
    """
    reminder = await learner.write(reminders.take)
    if reminder is None:
        return
    screen = screens.reminder(learner.context.interface(reminder.interface), reminder)
    try:
        await bot.send_message(learner.user_id, screen.text, reply_markup=screen.keyboard)
    except TelegramAPIError as error:
        if isinstance(error, TelegramForbiddenError) or "chat not found" in error.message:
            await learner.write(reminders.note_unreachable, reminder)
            log.info("learner_unreachable", user_id=learner.user_id)
            return
        if was_turned_away(error):
            await learner.write(reminders.put_back, reminder)
        raise
    REMINDERS_SENT.inc()
    log.info("reminder_sent", user_id=learner.user_id)
