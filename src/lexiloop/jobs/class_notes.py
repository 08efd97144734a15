"""Building teachers' notes, and sending again the questions and answers that did not arrive."""

from contextlib import suppress

import structlog
from aiogram import Bot
from aiogram.exceptions import TelegramForbiddenError

from lexiloop.bot.downloads import download
from lexiloop.bot.features.class_notes import delivery, file_screens
from lexiloop.bot.screen import Screen
from lexiloop.exchange.documents import DocumentError
from lexiloop.exchange.limits import RefusedError
from lexiloop.jobs.runtime import is_stopping, workflow
from lexiloop.services.classes.notes import building, limits, questions
from lexiloop.services.classes.notes.limits import NotesError
from lexiloop.services.runtime.context import AppContext
from lexiloop.services.runtime.errors import StaleError
from lexiloop.services.runtime.learner import Learner
from lexiloop.services.runtime.outages import is_outage
from lexiloop.services.runtime.worker import Ending, WorkerError
from lexiloop.storage.classes import class_questions

log = structlog.get_logger()

_SENT_AT_A_TIME = 100


@workflow(building.WORKFLOW, queue="notes")
async def build(context: AppContext, bot: Bot, teacher_id: int, file_id: int) -> None:
    # The file may have been removed meanwhile, or its class, or its teacher.
    with suppress(StaleError, TelegramForbiddenError):
        screen = await _build(Learner(context, teacher_id), bot, file_id)
        await bot.send_message(teacher_id, screen.text, reply_markup=screen.keyboard)
    await building.order(context, teacher_id)


@workflow("tidy-class-notes", queue="upkeep", schedule="*/10 * * * *")
async def tidy(context: AppContext, bot: Bot) -> None:
    now, database = context.clock(), context.database
    await building.order(context)
    await database.write(lambda db: class_questions.prune(db, now - limits.CLOSED_KEPT_FOR))
    for question in await database.read(lambda db: questions.untold(db, now, _SENT_AT_A_TIME)):
        if not is_stopping():
            await delivery.tell(context, bot, question)


async def _build(teacher: Learner, bot: Bot, file_id: int) -> Screen:
    file = await teacher.read(building.upload, file_id)
    t = teacher.context.interface((await teacher.load_state()).language)
    try:
        if (data := await download(bot, file.telegram_id)) is not None:
            return file_screens.card(t, await building.build(teacher, file, data), is_new=True)
        cause = t("import-no-download")
    except DocumentError as error:
        cause = t(error.cause.value, **error.details)
    except RefusedError as error:
        cause = t("document-too-big", limit=error.details["limit"])
    except NotesError as error:
        cause = t(error.text, **error.details)
    except WorkerError as error:
        is_too_much = error.ending in (Ending.OUT_OF_TIME, Ending.OUT_OF_MEMORY)
        cause = t("notes-too-much") if is_too_much else t("notes-build-failed")
    except Exception as error:
        if isinstance(error, StaleError) or is_outage(error):
            raise
        # A file that stayed in line would hold up the teacher's next ones for good.
        log.exception("notes_not_built")
        cause = t("notes-build-failed")
    await teacher.write(building.give_up, file_id)
    return file_screens.refused(t, file.class_id, file.name, cause)
