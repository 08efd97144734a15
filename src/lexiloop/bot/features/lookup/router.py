"""Handlers for /add and for plain text outside a lesson."""

import asyncio
from dataclasses import replace

from aiogram import Router
from aiogram.types import CallbackQuery, Message

from lexiloop.bot.chat import Chat
from lexiloop.bot.features import latin_look_up
from lexiloop.bot.features.lookup import screens, tables
from lexiloop.bot.features.lookup.screens import AddFound, AddWords, LookUp, MoreMeanings, ShowForms
from lexiloop.bot.features.reading.material import IsMaterial
from lexiloop.bot.routing import Awaiting, opens
from lexiloop.bot.screen import Screen, back
from lexiloop.bot.sending.waiting import typing
from lexiloop.bot.word_ids import unpack_ids
from lexiloop.exchange.cells import clean_line
from lexiloop.languages.texts import Html
from lexiloop.lexicon.pairs import split_pair
from lexiloop.services.runtime import dialogue
from lexiloop.services.runtime.errors import NotRegisteredError, StaleError
from lexiloop.services.runtime.learner import Learner
from lexiloop.services.words import lookup, model_search, reports
from lexiloop.services.words.lookup import MAX_WORD_LENGTH, LookUpRequest
from lexiloop.services.words.model_search import WordQuery

router = Router(name="lookup")

SLOW_WORKFLOW = "slow-look-up"
# Of the 5 seconds that a learner may wait for some reply, the rest is for sending it.
STILL_WORKING_AFTER = 4.0


@opens(router, "add")
async def add(chat: Chat) -> None:
    if chat.text:
        await look_up_text(chat, chat.text)
    else:
        await chat.learner.write(dialogue.expect, None)
        await _ask(chat, chat.t("ask-word"))


@router.message(Awaiting(None), ~IsMaterial())
async def plain_text(_message: Message, chat: Chat) -> None:
    if chat.state.language is None:
        raise NotRegisteredError
    await look_up_text(chat, chat.text)


@router.callback_query(LookUp.filter())
async def suggested(_tap: CallbackQuery, chat: Chat, callback_data: LookUp) -> None:
    await _look_up(chat, callback_data.word)


@router.callback_query(AddWords.filter())
async def add_words(_tap: CallbackQuery, chat: Chat, callback_data: AddWords) -> None:
    found = await chat.learner.write(lookup.add, callback_data.shown, callback_data.chosen)
    await chat.show(screens.found(chat, replace(found, typed_in=callback_data.typed_in)))


@router.callback_query(AddFound.filter())
async def add_found(_tap: CallbackQuery, chat: Chat, callback_data: AddFound) -> None:
    request = LookUpRequest(callback_data.word, callback_data.only_dictionaries)
    found = await chat.learner.write(lookup.add_found, request, callback_data.key)
    await chat.show(screens.found(chat, found))


@router.callback_query(ShowForms.filter())
async def show_forms(_tap: CallbackQuery, chat: Chat, callback_data: ShowForms) -> None:
    meanings = await chat.learner.read(reports.meanings, unpack_ids(callback_data.packed))
    await chat.send(screens.forms(chat, meanings))


@router.callback_query(tables.ShowTense.filter())
async def show_tense(_tap: CallbackQuery, chat: Chat, callback_data: tables.ShowTense) -> None:
    meanings = await chat.learner.read(reports.meanings, unpack_ids(callback_data.packed))
    key = callback_data.tense
    screen = tables.tense(chat, meanings, key) if key else screens.forms(chat, meanings)
    if screen is None or not screen.text:
        raise StaleError
    await chat.show(screen)


@router.callback_query(MoreMeanings.filter())
async def more_meanings(_tap: CallbackQuery, chat: Chat, callback_data: MoreMeanings) -> None:
    word_id, side = callback_data.word_id, callback_data.side
    query = await chat.learner.read(model_search.for_more_meanings, word_id, side)
    chat.edits_in_place = False  # The meanings shown so far keep their buttons.
    chat.toast()
    await _ask_model(chat, query)


async def look_up_text(chat: Chat, typed: str) -> None:
    text = clean_line(typed.replace("\t", " = "))
    pair = split_pair(text)
    if max(map(len, pair or [text])) > MAX_WORD_LENGTH:
        await _ask(chat, chat.t("word-too-long", limit=MAX_WORD_LENGTH))
    elif pair:
        await chat.show(screens.found(chat, await chat.learner.write(lookup.add_pair, *pair)))
    elif any(map(str.isalpha, text)):
        await _look_up(chat, text)
    else:
        await _ask(chat, chat.t("ask-word"))


async def _look_up(chat: Chat, word: str) -> None:
    found = await chat.learner.read(lookup.look_up, LookUpRequest(word))
    if found.meanings:
        await chat.show(screens.found(chat, found))
    elif found.offer_latin:
        await chat.show(latin_look_up.offer(chat.t, word))
    elif chat.context.model:
        await _ask_model(chat, await chat.learner.read(model_search.for_text, word))
    else:
        why = chat.t("not-found", word=word)
        await chat.show(screens.not_found(chat.t, why, found.near_spellings))


async def _ask_model(chat: Chat, query: WordQuery) -> None:
    jobs = chat.context.jobs
    try:
        async with typing(chat.bot, chat.id):
            search = model_search.run(chat.learner, query)
            outcome = await asyncio.wait_for(search, STILL_WORKING_AFTER if jobs else None)
    except asyncio.TimeoutError:
        assert jobs is not None
        # This leaves the update unclaimed, so a crash before the job is queued repeats it.
        look_up_id = await Learner(chat.context, chat.id).write(model_search.put_off, query)
        await chat.show(screens.notice(chat.t, chat.t("still-working", word=query.text)))
        await jobs.enqueue(SLOW_WORKFLOW, str(look_up_id), chat.id, look_up_id)
    else:
        await chat.show(screens.from_model(chat, outcome))


async def _ask(chat: Chat, text: Html) -> None:
    await chat.show(Screen(text, [[back(chat.t, "start")]]))
