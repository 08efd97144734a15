"""The offer to look Russian words up in Latin letters."""

from aiogram import Router
from aiogram.filters.callback_data import CallbackData
from aiogram.types import CallbackQuery

from lexiloop.bot.chat import Chat
from lexiloop.bot.features.lesson.taps import AllowLatin
from lexiloop.bot.features.lookup import screens
from lexiloop.bot.screen import Screen, button, go
from lexiloop.languages.texts import Texts
from lexiloop.services.learners import preferences
from lexiloop.services.learners.preferences import Switch
from lexiloop.services.words import lookup
from lexiloop.services.words.lookup import LookUpRequest

router = Router(name="latin-look-up")


class LookUpInLatin(CallbackData, prefix="look-latin"):
    word: str


def offer(t: Texts, word: str) -> Screen:
    label = t.plain("no-russian-keyboard")
    try:
        allow = button(label, LookUpInLatin(word=word))
    except ValueError:  # The text does not fit into a button, so it has to be sent again.
        allow = button(label, AllowLatin())
    return Screen(t("looked-up-in-latin", word=word), [[allow], [go(t, "start")]])


@router.callback_query(LookUpInLatin.filter())
async def allow_and_look_up(_tap: CallbackQuery, chat: Chat, callback_data: LookUpInLatin) -> None:
    t, word = chat.t, callback_data.word
    await chat.learner.write(preferences.set_switch, Switch.TYPES_IN_LATIN, True)
    chat.toast(t.plain("latin-allowed"))
    found = await chat.learner.read(lookup.look_up, LookUpRequest(word))
    if found.meanings:
        await chat.show(screens.found(chat, found))
    else:
        await chat.show(screens.not_found(t, t("not-found", word=word), found.near_spellings))
