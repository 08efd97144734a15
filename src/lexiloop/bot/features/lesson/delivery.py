"""Sending a lesson's messages, and telling which question a typed message answers."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from functools import partial

from aiogram import Bot
from aiogram.exceptions import TelegramAPIError, TelegramBadRequest, TelegramForbiddenError
from aiogram.types import CallbackQuery, InlineKeyboardMarkup, Message

from lexiloop.bot.cards import AbsentReader, Reader
from lexiloop.bot.chat import Chat
from lexiloop.bot.features.lesson import screens
from lexiloop.bot.features.lesson.taps import OnQuestion
from lexiloop.bot.features.sound.sending import send_word
from lexiloop.bot.screen import Screen
from lexiloop.services.learners import memory_fit
from lexiloop.services.lessons import answers, delivery
from lexiloop.services.lessons.views import Asked, Delivery, Summary, Turn
from lexiloop.services.runtime.context import AppContext
from lexiloop.services.runtime.errors import NotRegisteredError, StaleError
from lexiloop.services.runtime.learner import Learner


class DeliveryUnknownError(Exception):
    """The message may answer a question that was sent just before a crash."""

    def __init__(self, question: Delivery) -> None:
        super().__init__()
        self.question = question


@dataclass(frozen=True)
class TypedMessage:
    """The message answers the open question only if it was written after the question appeared."""

    message: Message
    received_at: datetime
    may_ask_telegram: bool = True

    def answers(self, question: Delivery) -> bool:
        if question.message_id is not None and self._follows(question, question.message_id):
            return True
        if self.may_ask_telegram and self.earlier_ids(question):
            raise DeliveryUnknownError(question)
        return False

    def earlier_ids(self, question: Delivery) -> list[int]:
        """The ids before this message that the question may have."""
        return [one for one in question.possible_ids if one < self.message.message_id]

    def _follows(self, question: Delivery, message_id: int) -> bool:
        if self.message.message_id < message_id:
            return False
        # An edited message keeps its id, so only time tells whether the text came after the edit.
        return question.edit_date is None or (
            self.message.date.timestamp() >= question.edit_date
            and self.received_at >= question.asked_at
        )


def reply_ids(event: Message | CallbackQuery) -> range | None:
    """The ids that a question can have when it is sent in reply to this event."""
    if isinstance(event, Message):
        return delivery.ids_after(event.message_id)
    if event.message and (event.data or "").startswith(f"{OnQuestion.__prefix__}:"):
        # After a tap, the question replaces the tapped message.
        return range(event.message.message_id, event.message.message_id + 1)
    return None


async def show_turn(chat: Chat, turn: Turn) -> None:
    show = chat.send if turn.needs_new_message else chat.show
    await _deliver(chat.learner, chat.bot, chat, turn, show)
    if isinstance(turn.next, Summary) and turn.next.is_fit_due:
        await memory_fit.order(chat.learner)


async def resend(context: AppContext, bot: Bot, user_id: int) -> None:
    """Send the learner's question or summary again, unless it is known to have arrived."""
    learner = Learner(context, user_id)

    def send(screen: Screen) -> Awaitable[Message]:
        return bot.send_message(user_id, screen.text, reply_markup=screen.keyboard)

    with suppress(NotRegisteredError, StaleError, TelegramAPIError):
        if turn := await learner.read(delivery.unconfirmed_turn):
            reader = AbsentReader(context, context.interface((await learner.load_state()).language))
            await _deliver(learner, bot, reader, turn, send)


async def find_out(chat: Chat, question: Delivery, typed: TypedMessage) -> None:
    """Learn from Telegram whether the question was in the chat before the message, and note it.

    A bot cannot read a chat. But Telegram refuses an edit that changes nothing, and a question's
    buttons name its lesson and turn, so that refusal proves which message the question is.
    """
    turn = await chat.learner.read(delivery.open_turn)
    if turn is None or turn.unsent != question.place:
        return
    keyboard = screens.turn(chat, turn).keyboard
    for message_id in typed.earlier_ids(question):
        if await _has_buttons(chat, message_id, keyboard):
            was_edited_in = len(question.possible_ids) == 1
            edit_date = int(question.asked_at.timestamp()) if was_edited_in else None
            await delivery.note_sent(chat.context, question.place, message_id, edit_date)
            return
        # After another crash, the search goes on from here.
        await delivery.note_searched(chat.context, question.place, message_id)
    await delivery.note_not_sent(chat.context, question.place)


async def _has_buttons(chat: Chat, message_id: int, keyboard: InlineKeyboardMarkup | None) -> bool:
    edit = partial(chat.bot.edit_message_reply_markup, chat_id=chat.id, message_id=message_id)
    try:
        await edit(reply_markup=keyboard)
    except TelegramBadRequest as error:
        # Any other refusal means that the id is another chat's, or one of the learner's messages.
        return "is not modified" in error.message
    # This is another of the bot's messages, such as a copy of the question before. It must not keep
    # these buttons.
    with suppress(TelegramBadRequest):
        await edit()
    return False


async def _deliver(
    learner: Learner,
    bot: Bot,
    reader: Reader,
    turn: Turn,
    show: Callable[[Screen], Awaitable[Message]],
) -> None:
    """Send the turn's one message, and note what became of it."""
    context, asked, message = learner.context, turn.next, None
    try:
        if isinstance(asked, Asked) and asked.exercise.is_spoken:
            message = await _speak(learner, bot, asked, screens.turn(reader, turn))
            if message is None:
                turn = await learner.write(answers.go_without_sound, asked.place)
        message = message or await show(screens.turn(reader, turn))
    except TelegramAPIError:
        if turn.unsent:
            await delivery.note_not_sent(context, turn.unsent)
        raise
    if turn.unsent:
        await delivery.note_sent(
            context, turn.unsent, message.message_id, message.edit_date, turn.may_be_copy
        )


async def _speak(learner: Learner, bot: Bot, asked: Asked, screen: Screen) -> Message | None:
    """None if the voice message could not be sent, though a text might be."""
    try:
        return await send_word(learner.context, bot, learner.user_id, asked.word_id, screen)
    except TelegramForbiddenError:
        raise
    except TelegramAPIError:
        return None
