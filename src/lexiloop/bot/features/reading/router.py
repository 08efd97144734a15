"""Handlers for /read, for texts and files that are sent, and for choosing their words."""

from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from functools import partial

from aiogram import Router
from aiogram.filters import Command
from aiogram.types import CallbackQuery, Message

from lexiloop.bot.chat import Chat
from lexiloop.bot.features.lesson.router import show_opened
from lexiloop.bot.features.reading import library as screens
from lexiloop.bot.features.reading import notices, pages, receiving
from lexiloop.bot.features.reading.material import IsMaterial, is_file
from lexiloop.bot.features.reading.taps import (
    AddOffered,
    OnAddition,
    OnPage,
    OnText,
    OpenTexts,
    PickSense,
    ReadPending,
    SetMark,
)
from lexiloop.bot.routing import opens
from lexiloop.bot.sending.waiting import typing
from lexiloop.llm.errors import ModelUnavailableError
from lexiloop.services.learners import profiles
from lexiloop.services.lessons.focus import Focused
from lexiloop.services.lessons.opening import open_focused
from lexiloop.services.reading import choosing, library, model_senses, pending
from lexiloop.services.reading.analysis.text_kind import TextKind
from lexiloop.services.runtime import dialogue
from lexiloop.services.runtime.errors import NotRegisteredError, StaleError
from lexiloop.services.runtime.transaction import Transaction
from lexiloop.services.words import additions

router = Router(name="reading")


async def _brings_a_text(message: Message, chat: Chat) -> bool:
    return bool(chat.text) or is_file(message)


@router.message(Command("read", ignore_case=True), _brings_a_text)
async def told_to_read(message: Message, chat: Chat) -> None:
    await receiving.receive(chat, message, chat.text, TextKind.PROSE)


@opens(router, "read")
async def show_texts(chat: Chat) -> None:
    # This pauses a lesson, which would otherwise take the pasted text for an answer.
    await chat.learner.write(dialogue.expect, None)
    await chat.show(screens.texts(chat.t, await chat.learner.read(library.page, 0)))


@router.message(IsMaterial())
async def sent(message: Message, chat: Chat) -> None:
    if chat.state.language is None:
        raise NotRegisteredError
    await receiving.receive(chat, message)


@router.callback_query(ReadPending.filter())
async def answered(_tap: CallbackQuery, chat: Chat, callback_data: ReadPending) -> None:
    sent = await chat.learner.read(pending.in_question, callback_data.message_id)
    if callback_data.language:
        await chat.learner.write(profiles.switch, callback_data.language)
    chat.toast()
    kind = TextKind.WORD_LIST if callback_data.as_list else TextKind.PROSE
    await receiving.take(chat, sent, kind)


@router.callback_query(OpenTexts.filter())
async def open_texts(_tap: CallbackQuery, chat: Chat, callback_data: OpenTexts) -> None:
    if callback_data.withdraws_consent:
        await chat.learner.write(model_senses.withdraw)
        chat.toast(chat.t.plain("read-withdrawn"))
    shown = await chat.learner.read(library.page, callback_data.number)
    await chat.show(screens.texts(chat.t, shown))


@router.callback_query(OnText.filter())
async def on_text(_tap: CallbackQuery, chat: Chat, callback_data: OnText) -> None:
    t, learner, text_id, action = chat.t, chat.learner, callback_data.text_id, callback_data.action
    if action == "reopen":
        async with _while_offered(chat, text_id):
            await chat.show(pages.offers(chat, await learner.write(choosing.reopen, text_id)))
    elif action == "lesson":
        await _open_lesson(chat, partial(library.lesson_on_text, text_id=text_id))
    elif action == "remove":
        await chat.show(screens.texts(t, await learner.write(library.remove, text_id)))
    else:
        draw = screens.card if action == "card" else screens.remove_question
        await chat.show(draw(t, await learner.read(library.card, text_id)))


@router.callback_query(OnPage.filter())
async def on_page(_tap: CallbackQuery, chat: Chat, callback_data: OnPage) -> None:
    text_id, action = callback_data.text_id, callback_data.action
    async with _while_offered(chat, text_id):
        if action == "agree":
            await chat.learner.write(model_senses.agree, text_id)
        if action in ("model", "agree"):
            await _ask_model(chat, callback_data)
            return
        page = await chat.learner.read(choosing.page, text_id, callback_data.page)
        await chat.show(
            pages.offers(chat, page) if action == "words" else pages.which_word(chat.t, page)
        )


@router.callback_query(SetMark.filter())
async def set_mark(_tap: CallbackQuery, chat: Chat, callback_data: SetMark) -> None:
    text_id, number, mark = callback_data.text_id, callback_data.number, callback_data.mark
    async with _while_offered(chat, text_id):
        page = await chat.learner.write(choosing.set_mark, text_id, number, mark)
        await chat.show(pages.offers(chat, page))


@router.callback_query(PickSense.filter())
async def pick_sense(_tap: CallbackQuery, chat: Chat, callback_data: PickSense) -> None:
    text_id, number, chosen = callback_data.text_id, callback_data.number, callback_data.chosen
    async with _while_offered(chat, text_id):
        if chosen is None:
            offer = await chat.learner.write(choosing.open_senses, text_id, number)
            await chat.show(pages.senses(chat, offer, callback_data))
        else:
            page = await chat.learner.write(choosing.set_sense, text_id, number, chosen)
            await chat.show(pages.offers(chat, page))


@router.callback_query(AddOffered.filter())
async def add_offered(_tap: CallbackQuery, chat: Chat, callback_data: AddOffered) -> None:
    text_id, best, before = callback_data.text_id, callback_data.best, callback_data.added_before
    async with _while_offered(chat, text_id):
        added = await chat.learner.write(choosing.add, text_id, best, before)
        await chat.show(pages.added(chat.t, added))


@router.callback_query(OnAddition.filter())
async def on_addition(_tap: CallbackQuery, chat: Chat, callback_data: OnAddition) -> None:
    text_id, addition_id = callback_data.text_id, callback_data.addition_id
    if callback_data.action == "undo":
        count = await chat.learner.write(choosing.undo, text_id, addition_id)
        await chat.show(screens.undone(chat.t, text_id, count))
    elif not (word_ids := await chat.learner.read(additions.word_ids_of, addition_id)):
        raise StaleError
    elif callback_data.action == "lesson":
        await _open_lesson(chat, partial(library.lesson_on_addition, addition_id=addition_id))
    else:
        await chat.show(screens.undo_question(chat.t, callback_data, len(word_ids)))


async def _open_lesson(chat: Chat, plan: Callable[[Transaction], Focused]) -> None:
    if not await open_focused(chat.learner, partial(show_opened, chat), plan):
        chat.toast(chat.t.plain("read-nothing-to-ask"))


async def _ask_model(chat: Chat, asked: OnPage) -> None:
    t, learner = chat.t, chat.learner
    chat.toast()
    try:
        async with typing(chat.bot, chat.id):
            done = await model_senses.check(learner, asked.text_id, asked.page)
    except model_senses.NoConsentError:
        await chat.show(notices.consent(t, asked))
    except ModelUnavailableError as error:
        page = await learner.read(choosing.page, asked.text_id, asked.page)
        await chat.show(pages.offers(chat, page, notices.no_model(t, error.cause)))
    else:
        notice = t("read-checked", asked=done.asked, changed=done.changed, new=done.translated)
        await chat.show(pages.offers(chat, done.page, notice))


@asynccontextmanager
async def _while_offered(chat: Chat, text_id: int) -> AsyncIterator[None]:
    """Once the words are no longer kept, their buttons lead to the text's card, which says so."""
    try:
        yield
    except choosing.ExpiredError:
        await chat.show(screens.card(chat.t, await chat.learner.read(library.card, text_id)))
