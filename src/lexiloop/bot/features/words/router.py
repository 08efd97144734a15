"""Handlers for /words."""

from aiogram import Router
from aiogram.types import CallbackQuery, Message

from lexiloop.bot.chat import Chat
from lexiloop.bot.features.words import screens
from lexiloop.bot.features.words.screens import OpenCard, OpenPage, View
from lexiloop.bot.routing import Awaiting, opens
from lexiloop.bot.screen import Screen, back
from lexiloop.services.runtime import dialogue
from lexiloop.services.words import vocabulary
from lexiloop.services.words.lookup import MAX_WORD_LENGTH

router = Router(name="words")

_SEARCH = "search"


@opens(router, "words")
async def words(chat: Chat) -> None:
    await (_search(chat) if chat.text else _show_page(chat, "all", 0))


@opens(router, "search")
async def ask_search(chat: Chat) -> None:
    await chat.learner.write(dialogue.expect, _SEARCH)
    await chat.show(Screen(chat.t("ask-search"), [[back(chat.t, "words")]]))


@router.message(Awaiting(_SEARCH))
async def typed_search(_message: Message, chat: Chat) -> None:
    await _search(chat)


@router.callback_query(OpenPage.filter())
async def open_page(_tap: CallbackQuery, chat: Chat, callback_data: OpenPage) -> None:
    search = chat.state.dialogue if callback_data.view == "found" else ""
    if search is None:  # The search text is no longer stored, so this button is out of date.
        await _show_page(chat, "all", 0)
    else:
        await _show_page(chat, callback_data.view, callback_data.number, search)


@router.callback_query(OpenCard.filter())
async def open_card(_tap: CallbackQuery, chat: Chat, callback_data: OpenCard) -> None:
    if shelf := callback_data.shelf:
        card = await chat.learner.write(vocabulary.shelve, callback_data.user_word_id, shelf)
    else:
        card = await chat.learner.read(vocabulary.card, callback_data.user_word_id)
    await chat.show(screens.card(chat, card, callback_data))


async def _search(chat: Chat) -> None:
    search = chat.text[:MAX_WORD_LENGTH]
    await chat.learner.write(dialogue.expect, None, remember=search)
    await _show_page(chat, "found", 0, search)


async def _show_page(chat: Chat, view: View, number: int, search: str = "") -> None:
    page = await chat.learner.read(vocabulary.page, number, search, only_parked=view == "parked")
    await chat.show(screens.page(chat.t, page, view, search))
