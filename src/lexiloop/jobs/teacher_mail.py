"""Letters to the teacher that had to wait, and the weekly digest, when no mail tutor is running."""

from aiogram import Bot

from lexiloop.jobs.runtime import workflow
from lexiloop.services.ask import teacher
from lexiloop.services.runtime.context import AppContext


@workflow("teacher-mail", queue="upkeep", schedule="7,37 * * * *")
async def send_waiting(context: AppContext, _bot: Bot) -> None:
    await teacher.send_waiting(context)
