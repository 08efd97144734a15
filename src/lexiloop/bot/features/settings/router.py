"""Handlers for /settings."""

import asyncio

from aiogram import Router
from aiogram.types import CallbackQuery, Message

from lexiloop.bot.buttons import ChangeLevel
from lexiloop.bot.chat import Chat
from lexiloop.bot.features.settings import screens
from lexiloop.bot.features.settings.screens import (
    ConsiderLevel,
    SetInterface,
    SetNative,
    SetPace,
    SetReminders,
    SetSize,
    SetSwitch,
    SetVariety,
    SetZone,
    StartAfresh,
)
from lexiloop.bot.routing import Awaiting, opens
from lexiloop.languages.parsing.time_zones import find_zone
from lexiloop.services.classes import teaching
from lexiloop.services.learners import preferences, profiles
from lexiloop.services.runtime import dialogue

router = Router(name="settings")

_TIME_ZONE = "time-zone"


@opens(router, "settings")
async def overview(chat: Chat) -> None:
    learner = chat.learner
    if await learner.read(teaching.only_teaches):
        await chat.show(screens.teachers_overview(chat.t, await learner.read(preferences.region)))
    else:
        await chat.show(screens.overview(chat, await learner.read(preferences.current)))


@opens(router, "own-language")
async def own_language(chat: Chat) -> None:
    await chat.show(screens.own_language(chat.t, await chat.learner.read(preferences.region)))


@opens(router, "questions")
async def ask_questions(chat: Chat) -> None:
    await chat.show(screens.questions(chat.t, await chat.learner.read(preferences.switches)))


@router.callback_query(SetSwitch.filter())
async def set_switch(_tap: CallbackQuery, chat: Chat, callback_data: SetSwitch) -> None:
    await chat.learner.write(preferences.set_switch, callback_data.switch, callback_data.is_on)
    await ask_questions(chat)


@opens(router, "native")
async def ask_native(chat: Chat) -> None:
    await chat.show(screens.native(chat, await chat.learner.read(preferences.region)))


@router.callback_query(SetNative.filter())
async def set_native(_tap: CallbackQuery, chat: Chat, callback_data: SetNative) -> None:
    chat.speak(await chat.learner.write(preferences.set_native, callback_data.language))
    await overview(chat)


@opens(router, "interface")
async def ask_interface(chat: Chat) -> None:
    await chat.show(screens.interface(chat))


@router.callback_query(SetInterface.filter())
async def set_interface(_tap: CallbackQuery, chat: Chat, callback_data: SetInterface) -> None:
    await chat.learner.write(preferences.set_interface, callback_data.language)
    chat.speak(callback_data.language)
    await overview(chat)


@opens(router, "variety")
async def ask_variety(chat: Chat) -> None:
    await chat.show(screens.varieties(chat.t, await chat.learner.read(preferences.region)))


@router.callback_query(SetVariety.filter())
async def set_variety(_tap: CallbackQuery, chat: Chat, callback_data: SetVariety) -> None:
    await chat.learner.write(preferences.set_variety, callback_data.language, callback_data.variety)
    await ask_variety(chat)


@opens(router, "size")
async def ask_size(chat: Chat) -> None:
    await chat.show(screens.size(chat.t, await chat.learner.read(preferences.current)))


@router.callback_query(SetSize.filter())
async def set_size(_tap: CallbackQuery, chat: Chat, callback_data: SetSize) -> None:
    await chat.learner.write(preferences.set_lesson_size, callback_data.size)
    await overview(chat)


@opens(router, "pace")
async def ask_pace(chat: Chat) -> None:
    await chat.show(screens.pace(chat.t, await chat.learner.read(preferences.current)))


@router.callback_query(SetPace.filter())
async def set_pace(_tap: CallbackQuery, chat: Chat, callback_data: SetPace) -> None:
    await chat.learner.write(preferences.set_pace, callback_data.pace)
    await overview(chat)


@router.callback_query(SetReminders.filter())
async def set_reminders(_tap: CallbackQuery, chat: Chat, callback_data: SetReminders) -> None:
    await chat.learner.write(preferences.set_reminders, callback_data.enabled)
    await overview(chat)


@opens(router, "zone")
async def ask_zone(chat: Chat) -> None:
    await chat.learner.write(dialogue.expect, _TIME_ZONE)
    await chat.show(screens.zone(chat.t, chat.t("ask-zone")))


@router.callback_query(SetZone.filter())
async def tapped_zone(_tap: CallbackQuery, chat: Chat, callback_data: SetZone) -> None:
    await _set_zone(chat, callback_data.zone)


@router.message(Awaiting(_TIME_ZONE))
async def typed_zone(_message: Message, chat: Chat) -> None:
    await _set_zone(chat, chat.text)


async def _set_zone(chat: Chat, name: str) -> None:
    zone = await asyncio.to_thread(find_zone, name, chat.context.texts)
    if zone is None:
        await chat.show(screens.zone(chat.t, chat.t("unknown-zone")))
        return
    await chat.learner.write(preferences.set_zone, zone)
    await overview(chat)


@opens(router, "level")
async def ask_level(chat: Chat) -> None:
    await chat.show(screens.levels(chat.t, await chat.learner.read(preferences.current)))


@router.callback_query(ConsiderLevel.filter())
async def consider_level(_tap: CallbackQuery, chat: Chat, callback_data: ConsiderLevel) -> None:
    if callback_data.afresh:
        lesson_id = await chat.learner.read(profiles.latest_lesson)
        await chat.show(screens.confirm_restart(chat.t, callback_data, lesson_id))
    else:
        await chat.show(screens.keep_or_restart(chat.t, callback_data))


@router.callback_query(ChangeLevel.filter())
async def change_level(_tap: CallbackQuery, chat: Chat, callback_data: ChangeLevel) -> None:
    language, level = callback_data.language, callback_data.level
    added = await chat.learner.write(profiles.change_level, language, level)
    await chat.show(screens.level_changed(chat.t, level, added))


@router.callback_query(StartAfresh.filter())
async def start_afresh(_tap: CallbackQuery, chat: Chat, callback_data: StartAfresh) -> None:
    language, level = callback_data.language, callback_data.level
    added = await chat.learner.write(
        profiles.start_afresh, language, level, callback_data.lesson_id
    )
    await chat.show(screens.level_changed(chat.t, level, added))
