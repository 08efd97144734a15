"""One update from one learner: who sent it, in which language, and how to reply."""

from dataclasses import dataclass, replace
from datetime import datetime
from typing import NoReturn

from aiogram import Bot
from aiogram.dispatcher.event.bases import SkipHandler
from aiogram.exceptions import TelegramBadRequest
from aiogram.types import CallbackQuery, Message

from lexiloop.bot.screen import Screen
from lexiloop.bot.sending.toasts import Toasts
from lexiloop.languages.texts import Texts
from lexiloop.services.runtime import dialogue
from lexiloop.services.runtime.context import AppContext
from lexiloop.services.runtime.learner import ChatState, Learner


@dataclass
class Chat:
    bot: Bot
    learner: Learner
    event: Message | CallbackQuery
    state: ChatState
    received_at: datetime
    t: Texts
    toasts: Toasts
    # Cleared to make `show` send a new message in answer to a tap.
    edits_in_place: bool = True
    _tap_answered: bool = False

    @property
    def context(self) -> AppContext:
        return self.learner.context

    @property
    def id(self) -> int:
        """The chat's id, which in a private chat is also the user's."""
        return self.learner.user_id

    @property
    def is_tap(self) -> bool:
        return isinstance(self.event, CallbackQuery)

    @property
    def is_command(self) -> bool:
        return isinstance(self.event, Message) and (self.event.text or "").startswith("/")

    @property
    def is_typed(self) -> bool:
        """Whether it is the learner's own plain text: no command, forward or attachment."""
        event = self.event
        is_text = isinstance(event, Message) and bool(event.text) and not event.forward_origin
        return is_text and not self.is_command

    @property
    def text(self) -> str:
        """What the learner typed, without the command if there is one."""
        typed = self.event.text or "" if isinstance(self.event, Message) else ""
        if self.is_command:
            typed = "".join(typed.split(maxsplit=1)[1:])
        return typed.replace("\0", "").strip()  # PostgreSQL cannot store a NUL.

    def speak(self, language: str) -> None:
        self.t = self.context.interface(language)

    async def show(self, screen: Screen) -> Message:
        """After a tap, replace the tapped message; otherwise send a new one."""
        tapped = self.event.message if isinstance(self.event, CallbackQuery) else None
        if (
            not (self.edits_in_place and isinstance(tapped, Message))
            or tapped.photo
            or tapped.voice
        ):
            return await self.send(screen)
        try:
            edited = await self.bot.edit_message_text(
                screen.text,
                chat_id=self.id,
                message_id=tapped.message_id,
                reply_markup=screen.keyboard,
            )
        except TelegramBadRequest as error:
            # Any other refusal means that the message is gone or cannot be edited.
            return tapped if "is not modified" in error.message else await self.send(screen)
        return edited if isinstance(edited, Message) else tapped

    async def send(self, screen: Screen) -> Message:
        return await self.bot.send_message(self.id, screen.text, reply_markup=screen.keyboard)

    async def pass_on(self) -> NoReturn:
        """Leave the text to the later features, as if nothing had been waiting for it."""
        await self.withdraw_offer()
        raise SkipHandler

    async def withdraw_offer(self) -> None:
        if self.state.awaiting in dialogue.OFFERS:
            await self.stop_waiting()

    async def stop_waiting(self) -> None:
        """Forget what the next text was for, without marking this update as handled."""
        await Learner(self.context, self.id).write(dialogue.abandon_prompt)
        self.state = replace(self.state, awaiting=None)

    def toast(self, text: str | None = None) -> None:
        """Stop the tapped button's spinner, with a short notice if given. Only the first counts."""
        if isinstance(self.event, CallbackQuery) and not self._tap_answered:
            self._tap_answered = True
            self.toasts.show(self.event.id, text)
