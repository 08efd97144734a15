"""Processes one update, until it is handled, found unreadable, or given up."""

import asyncio
from contextlib import suppress

import structlog
from aiogram import Bot
from aiogram.dispatcher.event.bases import UNHANDLED
from aiogram.exceptions import TelegramAPIError
from aiogram.types import Update
from pydantic import ValidationError

from lexiloop import metrics
from lexiloop.bot.dispatcher import dispatcher
from lexiloop.bot.intake.received import Received
from lexiloop.bot.screen import Screen, go
from lexiloop.bot.sending.toasts import Toasts
from lexiloop.services.runtime import inbox
from lexiloop.services.runtime.context import AppContext
from lexiloop.services.runtime.learner import ChatState, Learner
from lexiloop.services.runtime.outages import is_outage

log = structlog.get_logger()

# An update that is still unhandled after this many replays is assumed to cause the crashes.
MAX_REPLAYS = 4


class UpdateHandler:
    def __init__(self, context: AppContext, bot: Bot) -> None:
        self._context = context
        self._bot = bot
        self.toasts = Toasts(bot)
        self._one_at_a_time = asyncio.Lock()

    async def handle(self, update: Received, chat_state: ChatState | None = None) -> None:
        """Mark the update as handled, whatever comes of it. Only a database outage is raised."""
        try:
            parsed = Update.model_validate(update.data, context={"bot": self._bot})
        except ValidationError as error:
            # Only the field's name is logged, since the error itself quotes the learner.
            field = ".".join(map(str, error.errors()[0]["loc"][:2]))
            log.warning("update_unreadable", update_id=update.id, field=field)
            await self._give_up(update, "unreadable", "unreadable-update")
            return
        if not await self._dispatch(parsed, update, chat_state):
            await inbox.dismiss(self._context, update.id)

    async def replay(self, update: Received) -> None:
        """Handle an update that was received before, and may have crashed the process."""
        if await inbox.replays(self._context, update.id) == 0:
            await self._replay(update)
            return
        # After a second crash, replays run one at a time, so that only the update that causes the
        # crashes has its count raised.
        async with self._one_at_a_time:
            await self._replay(update)

    async def tell(self, update: Received, text: str, **values: int) -> None:
        """Send one of the interface's texts to the sender, if the chat is a private one."""
        if update.chat_id is None or update.chat_id < 0:
            return
        chat_state = await Learner(self._context, update.chat_id).load_state()
        t = self._context.interface(chat_state.language or update.client_language)
        screen = Screen(t(text, **values), [[go(t, "lesson"), go(t, "help")]])
        with suppress(TelegramAPIError):
            await self._bot.send_message(update.chat_id, screen.text, reply_markup=screen.keyboard)

    async def _replay(self, update: Received) -> None:
        if await inbox.count_replay(self._context, update.id) <= MAX_REPLAYS:
            await self.handle(update)
        else:
            log.error("update_set_aside", update_id=update.id, user_id=update.chat_id)
            await self._give_up(update, "set_aside", "update-set-aside")

    async def _give_up(self, update: Received, outcome: str, text: str) -> None:
        if await inbox.dismiss(self._context, update.id):
            metrics.UPDATES.labels(outcome).inc()
            await self.tell(update, text)

    async def _dispatch(
        self, parsed: Update, update: Received, chat_state: ChatState | None
    ) -> bool:
        """Return False if no handler matched the update, or if it would fail on every try."""
        try:
            result = await dispatcher().feed_update(
                self._bot,
                parsed,
                context=self._context,
                received_at=update.at,
                chat_state=chat_state,
                toasts=self.toasts,
            )
        except Exception as error:
            if is_outage(error):
                raise
            log.exception("update_not_handled", update_id=update.id)
            return False
        has_sender = parsed.message is None or parsed.message.from_user is not None
        return result is not UNHANDLED and has_sender
