"""Handlers for /ask, for questions typed without it, and for the buttons under the answers."""

from functools import partial

from aiogram import Router
from aiogram.types import CallbackQuery, Message

from lexiloop.bot.chat import Chat
from lexiloop.bot.features.ask import screens
from lexiloop.bot.features.ask.screens import OnAnswer, ReadTopic
from lexiloop.bot.features.lookup.router import look_up_text
from lexiloop.bot.routing import Awaiting, opens
from lexiloop.services.ask import asking, exchanges, teacher
from lexiloop.services.ask.asking import Answered, Notice
from lexiloop.services.ask.courses import COURSES
from lexiloop.services.runtime import dialogue
from lexiloop.services.runtime.errors import StaleError

router = Router(name="ask")


@opens(router, "ask")
async def open_tutor(chat: Chat) -> None:
    if chat.text:
        await asking.ask(chat.learner, chat.text, partial(_show, chat))
        return
    target = (await chat.learner.read(exchanges.asker)).target
    if target not in COURSES:
        await chat.show(screens.notice(chat.t, Notice.NO_COURSE, target))
        return
    await chat.learner.write(dialogue.expect, exchanges.QUESTION)
    has_teacher = await teacher.is_there(chat.context, target)
    await chat.show(screens.invitation(chat.t, target, has_teacher))


@opens(router, "teacher")
async def open_note(chat: Chat) -> None:
    await chat.learner.write(dialogue.expect, exchanges.FOR_TEACHER)
    await chat.show(screens.notice(chat.t, Notice.WRITE_TO_TEACHER))


@router.message(Awaiting(exchanges.QUESTION))
async def question(_message: Message, chat: Chat) -> None:
    await asking.ask(chat.learner, chat.text, partial(_show, chat))


@router.message(Awaiting(exchanges.FOR_TEACHER))
async def note(_message: Message, chat: Chat) -> None:
    await chat.send(screens.notice(chat.t, await asking.write_to_teacher(chat.learner, chat.text)))


@router.message(Awaiting(None, dialogue.FOLLOW_UP))
async def perhaps_a_question(_message: Message, chat: Chat) -> None:
    after_answer = chat.state.awaiting is not None
    if not await asking.is_for_tutor(chat.learner, chat.text, after_answer):
        await chat.pass_on()
    await asking.ask(chat.learner, chat.text, partial(_show, chat), is_meant=False)


@router.callback_query(ReadTopic.filter())
async def read_next(_tap: CallbackQuery, chat: Chat, callback_data: ReadTopic) -> None:
    tap = callback_data
    await asking.explain(chat.learner, tap.target, tap.concept, partial(_show, chat))


@router.callback_query(OnAnswer.filter())
async def on_answer(_tap: CallbackQuery, chat: Chat, callback_data: OnAnswer) -> None:
    """Each of these sends a new message, so that the answer stays in the chat."""
    t, exchange_id = chat.t, callback_data.exchange_id
    match callback_data.move:
        case "unhelpful":
            who = await asking.note_unhelpful(chat.learner, exchange_id)
            has_teacher = await teacher.is_there(chat.context, who.target)
            has_topic = bool(who.conversation.topic)
            await chat.send(screens.unhelpful(t, exchange_id, has_topic, has_teacher))
        case "teacher":
            await chat.send(screens.notice(t, await asking.refer(chat.learner, exchange_id)))
        case "look-up":
            who = await chat.learner.read(exchanges.asker, exchange_id)
            await look_up_text(chat, who.earlier[-1].question)
        case wish:
            if not (await chat.learner.read(exchanges.asker, exchange_id)).conversation.topic:
                raise StaleError
            await asking.say_more(chat.learner, exchange_id, wish, partial(_show, chat))


async def _show(chat: Chat, shown: Answered | Notice, target: str) -> None:
    if isinstance(shown, Notice):
        await chat.send(screens.notice(chat.t, shown, target))
        return
    for screen in screens.answered(chat, shown):
        await chat.send(screen)
