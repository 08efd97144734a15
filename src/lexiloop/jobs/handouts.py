"""Gives students the words of a new assignment, and tells each in their own daytime."""

from contextlib import suppress
from uuid import uuid4

import structlog
from aiogram import Bot
from aiogram.exceptions import TelegramAPIError, TelegramForbiddenError, TelegramRetryAfter

from lexiloop.bot.features.classes import student_screens
from lexiloop.bot.sending.calls import at_low_priority, was_turned_away
from lexiloop.jobs.runtime import is_stopping, workflow
from lexiloop.services.classes import handing_out
from lexiloop.services.runtime.context import AppContext
from lexiloop.services.runtime.learner import Learner
from lexiloop.services.runtime.outages import is_outage

log = structlog.get_logger()

_BATCH = 100
# The rest keep waiting, and the next sweep finds them.
_PER_SWEEP = 3000


# The sweep shares a queue with its batches, so it runs again only after they have all started.
@workflow(handing_out.WORKFLOW, queue="reminders", schedule="*/5 * * * *")
async def find_handouts(context: AppContext, _bot: Bot) -> None:
    assert context.jobs is not None
    students = await handing_out.students_to_tell(context, _PER_SWEEP)
    for start in range(0, len(students), _BATCH):
        await context.jobs.enqueue("hand-out", str(uuid4()), *students[start : start + _BATCH])


@workflow("hand-out", queue="reminders")
async def hand_out(context: AppContext, bot: Bot, *user_ids: int) -> None:
    """If it ends early, the remaining students keep waiting."""
    for user_id in user_ids:
        if is_stopping():
            return
        learner = Learner(context, user_id)
        try:
            for handout_id in await learner.read(handing_out.waiting):
                await handing_out.give(learner, handout_id)
                await _tell_when_there_is_room(learner, bot, handout_id)
        except TelegramAPIError as error:
            log.warning("handouts_interrupted", error=type(error).__name__)
            return
        except Exception as error:  # A failure for one student must not stop the rest.
            if is_outage(error):
                raise
            log.exception("handout_failed", user_id=user_id)


async def _tell_when_there_is_room(learner: Learner, bot: Bot, handout_id: int) -> None:
    while True:
        with suppress(TelegramRetryAfter):  # The pacer then waits for as long as Telegram asked.
            async with at_low_priority(bot):
                return await _tell(learner, bot, handout_id)


async def _tell(learner: Learner, bot: Bot, handout_id: int) -> None:
    """Record the notice, then send it. A crash in between loses it, but never sends it twice."""
    notice = await learner.write(handing_out.take_notice, handout_id)
    if notice is None:
        return
    screen = student_screens.notice(learner.context.interface(notice.interface), notice)
    try:
        await bot.send_message(learner.user_id, screen.text, reply_markup=screen.keyboard)
    except TelegramAPIError as error:
        if isinstance(error, TelegramForbiddenError) or "chat not found" in error.message:
            log.info("learner_unreachable", user_id=learner.user_id)
            return
        if was_turned_away(error):
            await learner.write(handing_out.put_back, handout_id)
        raise
