"""Bringing a question to the teacher, and the answer to the student."""

import structlog
from aiogram import Bot
from aiogram.exceptions import TelegramAPIError

from lexiloop.bot.chat import Chat
from lexiloop.bot.features.class_notes import question_screens
from lexiloop.services.classes.notes import questions
from lexiloop.services.classes.notes.questions import QuestionView
from lexiloop.services.runtime.context import AppContext
from lexiloop.services.runtime.learner import Learner

log = structlog.get_logger()


async def tell(context: AppContext, bot: Bot, question: QuestionView) -> bool:
    """Say whether the message arrived. One that did not is sent again later."""
    t = context.interface((await Learner(context, question.addressee).load_state()).language)
    draw = question_screens.for_teacher if question.is_waiting else question_screens.for_student
    screen, has_arrived = draw(t, question), True
    try:
        await bot.send_message(question.addressee, screen.text, reply_markup=screen.keyboard)
    except TelegramAPIError as error:
        log.info("class_message_waits", error=type(error).__name__)
        has_arrived = False
    await questions.note_told(context, question, has_arrived)
    return has_arrived


async def pass_on(chat: Chat, question: QuestionView) -> None:
    """Send a student's new question, and tell them what became of it."""
    has_arrived = await tell(chat.context, chat.bot, question)
    await chat.send(question_screens.passed_on(chat.t, question, has_arrived))
