"""Finds the reminders that are due, and sends them in batches that any replica may take."""

from functools import partial

import structlog
from aiogram import Bot

from lexiloop.bot.features.reminders import screens
from lexiloop.jobs import notices
from lexiloop.jobs.runtime import workflow
from lexiloop.metrics import REMINDERS_SENT
from lexiloop.services.learners import reminders
from lexiloop.services.runtime.context import AppContext
from lexiloop.services.runtime.learner import Learner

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

    async def remind_one(learner: Learner) -> None:
        await notices.when_there_is_room(bot, partial(_send, learner, bot))

    await notices.for_each_learner(context, user_ids, remind_one, "reminder")


async def _send(learner: Learner, bot: Bot) -> None:
    reminder = await learner.write(reminders.take)
    if reminder is None:
        return
    screen = screens.reminder(learner.context.interface(reminder.interface), reminder)
    put_back = partial(learner.write, reminders.put_back, reminder)
    if await notices.deliver(bot, learner.user_id, screen, put_back):
        REMINDERS_SENT.inc()
        log.info("reminder_sent", user_id=learner.user_id)
    else:
        await learner.write(reminders.note_unreachable, reminder)
