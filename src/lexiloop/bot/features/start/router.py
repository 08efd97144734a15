"""Handlers for registration, the main menu and /languages."""

from aiogram import Router
from aiogram.filters import CommandStart
from aiogram.types import CallbackQuery, Message

from lexiloop.bot import links
from lexiloop.bot.chat import Chat
from lexiloop.bot.features.classes import teacher_screens
from lexiloop.bot.features.menu import main_menu
from lexiloop.bot.features.placement import screens as placement_screens
from lexiloop.bot.features.start import screens
from lexiloop.bot.features.start.screens import PickLevel, PickNative, PickTarget, SwitchLanguage
from lexiloop.bot.routing import Awaiting, opens
from lexiloop.languages.parsing.names import language_named
from lexiloop.services.classes import teaching
from lexiloop.services.learners import placement, profiles
from lexiloop.services.progress import statistics
from lexiloop.services.runtime import dialogue
from lexiloop.services.runtime.errors import NotRegisteredError, StaleError

router = Router(name="start")


@router.message(CommandStart(deep_link=True, ignore_case=True))
async def start_with_link(_message: Message, chat: Chat) -> None:
    if not await links.open_link(chat):
        await start(chat)


@opens(router, "start")
async def start(chat: Chat) -> None:
    """Show the main menu, or the next step of an unfinished registration."""
    try:
        overview = await chat.learner.read(statistics.overview)
    except NotRegisteredError:
        await _say_if_not_offered(chat)
        await _go_on_registering(chat)
    else:
        await chat.show(main_menu(chat.t, overview))


@opens(router, "greeting")
async def greeting(chat: Chat) -> None:
    await chat.show(screens.greeting(chat))


@opens(router, "languages")
async def languages(chat: Chat) -> None:
    chosen = await chat.learner.read(profiles.learner_languages)
    if chosen.native is None:
        await greeting(chat)
    elif chosen.studied:
        await chat.learner.write(dialogue.offer, dialogue.LANGUAGE)
        await chat.show(screens.languages(chat, chosen))
    else:
        way_back = "start" if await chat.learner.read(teaching.only_teaches) else "greeting"
        await chat.show(screens.first_language(chat, chosen, way_back))


@router.message(Awaiting(dialogue.LANGUAGE))
async def typed_language(_message: Message, chat: Chat) -> None:
    if language_named(chat.text, chat.context.texts):
        await _say_if_not_offered(chat)
        await languages(chat)
    else:
        await chat.pass_on()


@router.callback_query(PickNative.filter())
async def pick_native(_tap: CallbackQuery, chat: Chat, callback_data: PickNative) -> None:
    await chat.learner.write(profiles.register, callback_data.language)
    chat.speak(callback_data.language)
    if not await links.ask_level_for_link(chat, native=callback_data.language):
        await languages(chat)


@router.callback_query(PickTarget.filter())
async def pick_target(_tap: CallbackQuery, chat: Chat, callback_data: PickTarget) -> None:
    language = callback_data.language
    if language not in (await chat.learner.read(profiles.learner_languages)).available:
        raise StaleError
    offer_test = await chat.learner.read(placement.is_offered, language)
    await chat.show(screens.levels(chat.t, language, offer_test))


@router.callback_query(PickLevel.filter())
async def pick_level(_tap: CallbackQuery, chat: Chat, callback_data: PickLevel) -> None:
    studied = await chat.learner.write(
        profiles.take_up, callback_data.language, callback_data.level
    )
    await links.show_ready(chat, screens.ready(chat.t, studied))


@router.callback_query(SwitchLanguage.filter())
async def switch(_tap: CallbackQuery, chat: Chat, callback_data: SwitchLanguage) -> None:
    await chat.learner.write(profiles.switch, callback_data.language)
    await start(chat)


async def _say_if_not_offered(chat: Chat) -> None:
    code = language_named(chat.text, chat.context.texts)
    if code and code not in chat.context.languages:
        await chat.send(screens.not_offered(chat, code))


async def _go_on_registering(chat: Chat) -> None:
    if asked := await chat.learner.read(placement.under_way):
        await chat.show(placement_screens.question(chat.t, asked))
    elif await chat.learner.read(teaching.only_teaches):
        await chat.show(teacher_screens.menu(chat.t))
    else:
        chosen = await chat.learner.read(profiles.learner_languages)
        await (languages if chosen.has_begun else greeting)(chat)
