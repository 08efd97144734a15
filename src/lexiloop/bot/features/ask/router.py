"""Handlers for /ask, for questions typed without it, and for the buttons under the answers."""

from functools import partial

from aiogram import Router
from aiogram.types import CallbackQuery, Message

from lexiloop.bot.chat import Chat
from lexiloop.bot.features.ask import screens
from lexiloop.bot.features.ask.screens import OnAnswer, ReadTopic
from lexiloop.bot.features.class_notes import delivery, question_screens
from lexiloop.bot.features.lookup.router import look_up_text
from lexiloop.bot.routing import Awaiting, opens
from lexiloop.services.ask import asking, exchanges, referring
from lexiloop.services.ask.exchanges import Asker
from lexiloop.services.ask.outcomes import AnsweredQuestion, Outcome, TutorNotice, WhichTeacher
from lexiloop.services.classes.notes import questions
from lexiloop.services.classes.notes.limits import NotesError
from lexiloop.services.classes.notes.questions import QuestionView
from lexiloop.services.runtime import dialogue

router = Router(name="ask")


async def answer_question(chat: Chat) -> None:
    await asking.ask(chat.learner, chat.text, partial(_show, chat))


@opens(router, "ask")
async def open_tutor(chat: Chat) -> None:
    if chat.text:
        await answer_question(chat)
        return
    who = await chat.learner.read(exchanges.asker)
    if not asking.has_course(who):
        await chat.show(screens.notice(chat.t, TutorNotice.NO_COURSE, who.target))
        return
    await chat.learner.write(exchanges.expect_question, who.target)
    has_teacher = await referring.has_teacher(chat.context, who)
    await chat.show(screens.invitation(chat.t, who, has_teacher))


@opens(router, "teacher")
async def open_note(chat: Chat) -> None:
    who = await chat.learner.read(exchanges.asker)
    await referring.call_teacher(chat.learner, who, "", partial(_show, chat))


@router.message(Awaiting(exchanges.QUESTION))
async def question(_message: Message, chat: Chat) -> None:
    await answer_question(chat)


@router.message(Awaiting(exchanges.FOR_TEACHER))
async def note(_message: Message, chat: Chat) -> None:
    went = await referring.write_to_operator(chat.learner, chat.text)
    await chat.send(screens.notice(chat.t, went))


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
    t, learner, exchange_id = chat.t, chat.learner, callback_data.exchange_id
    match callback_data.move:
        case "unhelpful":
            who = await asking.note_unhelpful(learner, exchange_id)
            has_teacher = await referring.has_teacher(chat.context, who)
            await chat.send(screens.unhelpful(t, exchange_id, who, has_teacher))
        case "teacher":
            who = await learner.read(exchanges.asker, exchange_id)
            if who.classes:
                outcome = WhichTeacher(exchange_id) if who.attended else TutorNotice.NO_TEACHER
                await _show(chat, outcome, who)
            else:
                await _show(chat, await referring.refer_to_operator(learner, exchange_id), who)
        case "look-up":
            who = await learner.read(exchanges.asker, exchange_id)
            await look_up_text(chat, who.earlier[-1].question)
        case wish:
            await asking.say_more(learner, exchange_id, wish, partial(_show, chat))


async def _show(chat: Chat, shown: Outcome, who: Asker) -> None:
    t = chat.t
    match shown:
        case TutorNotice():
            await chat.send(screens.notice(t, shown, who.target))
        case AnsweredQuestion():
            for screen in screens.answered(chat, shown, who):
                await chat.send(screen)
        case WhichTeacher(exchange_id=0) if len(who.attended) == 1:
            class_id = who.attended[0].class_id
            names = await chat.learner.write(questions.expect_question, class_id)
            await chat.send(question_screens.question_prompt(t, class_id, *names))
        case WhichTeacher():
            await chat.send(screens.which_teacher(t, who, shown.exchange_id))
        case QuestionView():
            await delivery.pass_on(chat, shown)
        case NotesError():
            await chat.send(question_screens.refused(t, shown))
