"""Handlers for /ask and for the buttons under its answers."""

from aiogram import Router
from aiogram.types import CallbackQuery, Message

from lexiloop.bot.chat import Chat
from lexiloop.bot.features.ask import screens
from lexiloop.bot.features.ask.screens import ReadTopic
from lexiloop.bot.routing import Awaiting, opens
from lexiloop.services import ask

router = Router(name="ask")


@opens(router, "ask")
async def open_tutor(chat: Chat) -> None:
    if chat.text:
        await _answer(chat)
    else:
        await _invite(chat, again=False)


@router.message(Awaiting(ask.QUESTION))
async def question(_message: Message, chat: Chat) -> None:
    await _answer(chat)


@router.callback_query(ReadTopic.filter())
async def read_next(_tap: CallbackQuery, chat: Chat, callback_data: ReadTopic) -> None:
    who = await chat.learner.read(ask.asker)
    explanation = await ask.read_topic(who, callback_data.target, callback_data.concept)
    for screen in screens.topic(chat.t, explanation):
        await chat.send(screen)


async def _invite(chat: Chat, again: bool) -> None:
    who = await chat.learner.write(ask.await_question)
    if who.has_course:
        await chat.show(
            screens.invitation(chat.t, who.target, await ask.has_teacher(chat.context), again)
        )
    else:
        await chat.show(screens.no_course(chat.t, who.target))


async def _answer(chat: Chat) -> None:
    # This write marks the update as handled, so a repeated update does not mail the teacher again.
    who = await chat.learner.write(ask.take_question)
    if not who.has_course:
        await chat.send(screens.no_course(chat.t, who.target))
        return
    explanation = await ask.answer(chat.context, who, chat.text)
    if not explanation.answers:
        await _invite(chat, again=True)
        return
    for screen in screens.answers(chat.t, explanation):
        await chat.send(screen)
    # This is a separate message, so that the answer does not wait for a mail server.
    if explanation.declined and await ask.has_teacher(chat.context):
        await chat.send(
            screens.passed_on(chat.t, await ask.pass_on(chat.context, explanation, chat.text))
        )
