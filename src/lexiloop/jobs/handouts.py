"""Gives students the words of a new assignment, and tells each in their own daytime."""

from functools import partial
from uuid import uuid4

from aiogram import Bot

from lexiloop.bot.features.classes import student_screens
from lexiloop.jobs import notices
from lexiloop.jobs.runtime import workflow
from lexiloop.services.classes import handing_out
from lexiloop.services.runtime.context import AppContext
from lexiloop.services.runtime.learner import Learner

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

    async def give_and_tell(learner: Learner) -> None:
        for handout_id in await learner.read(handing_out.waiting):
            await handing_out.give(learner, handout_id)
            await notices.when_there_is_room(bot, partial(_tell, learner, bot, handout_id))

    await notices.for_each_learner(context, user_ids, give_and_tell, "handout")


async def _tell(learner: Learner, bot: Bot, handout_id: int) -> None:
    notice = await learner.write(handing_out.take_notice, handout_id)
    if notice is None:
        return
    screen = student_screens.notice(learner.context.interface(notice.interface), notice)
    put_back = partial(learner.write, handing_out.put_back, handout_id)
    await notices.deliver(bot, learner.user_id, screen, put_back)
