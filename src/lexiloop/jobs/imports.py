"""Large imports, their look-ups and their undoing, with progress shown in one message."""

from contextlib import suppress
from time import monotonic
from uuid import uuid4

from aiogram import Bot
from aiogram.exceptions import TelegramBadRequest, TelegramForbiddenError

from lexiloop.bot.features.importing import screens
from lexiloop.jobs.runtime import workflow
from lexiloop.services.importing import status, steps, upkeep
from lexiloop.services.importing.status import ImportStatus
from lexiloop.services.runtime.context import AppContext
from lexiloop.services.runtime.errors import NotRegisteredError, StaleError
from lexiloop.services.runtime.learner import Learner

SECONDS_BETWEEN_REPORTS = 3.0
# After this long an import goes to the back of the queue, so that other work gets its turn.
SECONDS_AT_A_TIME = 30.0


@workflow("import")
async def carry_on(context: AppContext, bot: Bot, user_id: int, import_id: int) -> None:
    learner = Learner(context, user_id)
    try:
        first = await learner.read(status.current, import_id)
    except (StaleError, NotRegisteredError):
        return
    # The import ended just before a crash, so the learner may not have been told.
    if not first.is_running:
        await _report(context, bot, user_id, first)
    started = reported = monotonic()
    has_failed = first.has_failed
    async for progress in steps.run(learner, first):
        is_news = not progress.is_running or progress.has_failed != has_failed
        has_failed = progress.has_failed
        if is_news or monotonic() - reported >= SECONDS_BETWEEN_REPORTS:
            await _report(context, bot, user_id, progress)
            reported = monotonic()
        is_time_up = monotonic() - started >= SECONDS_AT_A_TIME
        if is_time_up and progress.is_running and context.jobs:
            await context.jobs.enqueue("import", str(uuid4()), user_id, import_id)
            return


@workflow("tidy-imports", queue="upkeep", schedule="*/10 * * * *")
async def tidy(context: AppContext, _bot: Bot) -> None:
    assert context.jobs is not None
    for user_id, import_id in await upkeep.stalled(context):
        await context.jobs.enqueue("import", str(uuid4()), user_id, import_id)
    await upkeep.forget_old(context)


async def _report(context: AppContext, bot: Bot, user_id: int, progress: ImportStatus) -> None:
    if progress.message_id is None:
        return
    screen = screens.progress(context.interface(progress.language), progress)
    # The message may be unchanged or deleted, or the bot blocked. /import still shows the result.
    with suppress(TelegramBadRequest, TelegramForbiddenError):
        await bot.edit_message_text(
            screen.text,
            chat_id=user_id,
            message_id=progress.message_id,
            reply_markup=screen.keyboard,
        )
