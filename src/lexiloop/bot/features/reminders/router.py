"""Handlers for the buttons under a reminder."""

from aiogram import Router
from aiogram.types import CallbackQuery

from lexiloop.bot.chat import Chat
from lexiloop.bot.features.reminders import screens
from lexiloop.services.learners import preferences, reminders

router = Router(name="reminders")


@router.callback_query(screens.Later.filter())
async def later(_tap: CallbackQuery, chat: Chat) -> None:
    next_one = await chat.learner.write(reminders.postpone)
    await chat.show(screens.postponed(chat.t, next_one) if next_one else screens.turned_off(chat.t))


@router.callback_query(screens.Never.filter())
async def never(_tap: CallbackQuery, chat: Chat) -> None:
    await chat.learner.write(preferences.set_reminders, False)
    await chat.show(screens.turned_off(chat.t))
