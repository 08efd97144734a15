"""Handlers for /lists, and for looking at, practising and deleting a list."""

from functools import partial

from aiogram import Router
from aiogram.types import CallbackQuery

from lexiloop.bot.chat import Chat
from lexiloop.bot.features.lesson.router import show_opened
from lexiloop.bot.features.lists import filling, naming, screens, sharing, taking
from lexiloop.bot.features.lists.naming import show_card
from lexiloop.bot.features.lists.taps import OnList, OpenLists, RemoveWord
from lexiloop.bot.routing import opens
from lexiloop.languages.texts import Html
from lexiloop.services.lessons.opening import open_focused
from lexiloop.services.lists import library, pages, practice
from lexiloop.services.lists.taking import undo

router = Router(name="lists")
router.include_routers(naming.router, filling.router, sharing.router, taking.router)


@opens(router, "lists")
async def lists(chat: Chat) -> None:
    await _show_index(chat)


@router.callback_query(OpenLists.filter())
async def turn_page(_tap: CallbackQuery, chat: Chat, callback_data: OpenLists) -> None:
    await _show_index(chat, callback_data.page)


@router.callback_query(OnList.filter())
async def acted(_tap: CallbackQuery, chat: Chat, callback_data: OnList) -> None:
    t, learner, list_id = chat.t, chat.learner, callback_data.list_id
    match callback_data.action:
        case "card":
            await show_card(chat, list_id)
        case "words" | "edit" as action:
            await _show_words(chat, list_id, callback_data.page, is_editing=action == "edit")
        case "practise":
            await _practise(chat, list_id)
        case "ask-delete":
            shown = await learner.read(library.summary, list_id)
            await chat.show(screens.delete_question(t, shown))
        case "delete":
            await learner.write(library.delete, list_id)
            await _show_index(chat, notice=t("list-deleted"))
        case "ask-undo":
            await chat.show(screens.undo_question(t, await learner.read(library.summary, list_id)))
        case "undo":
            await _show_index(chat, notice=t("list-undone", count=await undo(learner, list_id)))


@router.callback_query(RemoveWord.filter())
async def remove_word(_tap: CallbackQuery, chat: Chat, callback_data: RemoveWord) -> None:
    await chat.learner.write(library.remove_word, callback_data.list_id, callback_data.entry_id)
    await _show_words(chat, callback_data.list_id, callback_data.page, is_editing=True)


async def _show_index(chat: Chat, number: int = 0, notice: Html | None = None) -> None:
    await chat.show(screens.index(chat.t, await chat.learner.read(library.owned), number, notice))


async def _show_words(chat: Chat, list_id: int, number: int, is_editing: bool) -> None:
    page = await chat.learner.read(pages.words, list_id, number)
    if page.items:
        await chat.show((screens.editing if is_editing else screens.words)(chat.t, page))
    else:
        await show_card(chat, list_id)


async def _practise(chat: Chat, list_id: int) -> None:
    learner = chat.learner
    if not await learner.read(library.is_learned, list_id):
        await chat.show(screens.not_learned(chat.t, await learner.read(library.summary, list_id)))
        return
    plan = partial(practice.begin, practice=await learner.read(practice.prepare, list_id))
    if not await open_focused(learner, partial(show_opened, chat), plan):
        chat.toast(chat.t.plain("list-nothing-to-ask"))
