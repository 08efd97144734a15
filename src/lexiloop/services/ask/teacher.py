"""What reaches the operator's teacher by mail: anonymous questions, and counts for the digest."""

from collections.abc import Sequence
from typing import Literal

import structlog

from lexiloop.errors import LexiloopError
from lexiloop.services.ask.courses import COURSES, plain_tutor
from lexiloop.services.ask.exchanges import Exchange
from lexiloop.services.ask.threads import patiently, quickly
from lexiloop.services.runtime.context import AppContext
from lexiloop.settings import Settings
from lexiloop.tutor.mail import chat
from lexiloop.tutor.mail.settings import SendingSettings, load_teacher_settings

log = structlog.get_logger()

Event = Literal["asked", "declined", "unhelpful"]
Reason = Literal["declined", "unhelpful", "requested"]


async def is_there(context: AppContext, target: str) -> bool:
    return target in COURSES and await quickly(lambda: _teacher(context.settings) is not None)


async def pass_on(
    context: AppContext, target: str, question: str, earlier: Sequence[Exchange], reason: Reason
) -> bool:
    """Mail the question with the turns before it, and say whether it was taken."""

    def work() -> bool:
        course = plain_tutor(COURSES[target]).course
        turns = [chat.MailTurn(one.question, one.answer) for one in earlier]
        settings, now = _teacher(context.settings), context.clock()
        return chat.pass_to_teacher(settings, course, question, now, earlier=turns, reason=reason)

    return target in COURSES and await patiently(work)


async def count(
    context: AppContext, target: str, event: Event, concept: str | None, question: str = ""
) -> None:
    def work() -> None:
        if target in COURSES and (settings := _teacher(context.settings)):
            course = plain_tutor(COURSES[target]).course
            chat.count_question(settings, course, event, concept, context.clock(), question)

    await patiently(work)


async def send_waiting(context: AppContext) -> None:
    await patiently(lambda: chat.send_waiting(_teacher(context.settings), context.clock()))


def _teacher(settings: Settings) -> SendingSettings | None:
    try:
        return load_teacher_settings(data_dir=settings.data_dir, timezone=settings.timezone)
    except LexiloopError as error:
        log.warning("teacher_unreachable", cause=str(error))
        return None
