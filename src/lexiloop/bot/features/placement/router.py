"""Handlers for the placement test."""

from aiogram import Router
from aiogram.types import CallbackQuery

from lexiloop.bot import links
from lexiloop.bot.chat import Chat
from lexiloop.bot.features.placement import screens
from lexiloop.bot.features.placement.screens import AnswerTest, BeginTest, LeaveTest
from lexiloop.bot.features.start import screens as start_screens
from lexiloop.bot.screen import Screen
from lexiloop.languages.texts import paragraphs
from lexiloop.learning.placement import QUESTIONS
from lexiloop.services.learners import placement
from lexiloop.services.learners.placement import PlacementQuestion

router = Router(name="placement")


@router.callback_query(BeginTest.filter())
async def begin(_tap: CallbackQuery, chat: Chat, callback_data: BeginTest) -> None:
    asked = await chat.learner.write(placement.begin, callback_data.language)
    await chat.show(screens.question(chat.t, asked))


@router.callback_query(AnswerTest.filter())
async def answer(_tap: CallbackQuery, chat: Chat, callback_data: AnswerTest) -> None:
    t, tap = chat.t, callback_data
    outcome = await chat.learner.write(placement.answer, tap.test_id, tap.number, tap.option)
    if isinstance(outcome, PlacementQuestion):
        await chat.show(screens.question(t, outcome))
        return
    result = t(
        "placement-result", right=outcome.right, total=QUESTIONS, level=outcome.studied.level
    )
    ready = start_screens.ready(t, outcome.studied)
    await links.show_ready(chat, Screen(paragraphs(result, ready.text), ready.rows))


@router.callback_query(LeaveTest.filter())
async def leave(_tap: CallbackQuery, chat: Chat, callback_data: LeaveTest) -> None:
    language = await chat.learner.write(placement.abandon, callback_data.test_id)
    await chat.show(start_screens.levels(chat.t, language, offer_test=True))
