"""/class: the list of one's classes, and the handlers of teachers and students below it."""

from collections.abc import Awaitable, Callable
from typing import Any

from aiogram import Router
from aiogram.types import CallbackQuery, TelegramObject

from lexiloop.bot.chat import Chat
from lexiloop.bot.features.classes import assigning, attending, reporting, teaching
from lexiloop.bot.features.classes.common import Does, explaining_refusals
from lexiloop.bot.features.classes.home import show_class, show_classes
from lexiloop.bot.features.classes.taps import OnClass, TeacherSpeaks
from lexiloop.bot.routing import opens
from lexiloop.services.learners import profiles

router = Router(name="classes")
router.include_routers(teaching.router, assigning.router, reporting.router, attending.router)

opens(router, "class")(show_classes)


async def _explain(
    handle: Callable[[TelegramObject, dict[str, Any]], Awaitable[Any]],
    event: TelegramObject,
    data: dict[str, Any],
) -> None:
    async with explaining_refusals(data["chat"]):
        await handle(event, data)


router.message.middleware(_explain)
router.callback_query.middleware(_explain)


@router.callback_query(TeacherSpeaks.filter())
async def register(_tap: CallbackQuery, chat: Chat, callback_data: TeacherSpeaks) -> None:
    """A teacher need not take up any language."""
    await chat.learner.write(profiles.register, callback_data.language)
    chat.speak(callback_data.language)
    await show_classes(chat)


@router.callback_query(OnClass.filter(), Does("open"))
async def open_class(_tap: CallbackQuery, chat: Chat, callback_data: OnClass) -> None:
    await show_class(chat, callback_data.class_id, callback_data.page)
