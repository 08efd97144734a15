"""Long polling that stores each update before confirming it.

aiogram's own loop confirms updates whose handlers are still running, so a crash loses them.
"""

import asyncio
from time import monotonic
from typing import Any, cast

import structlog
from aiogram import Bot
from aiogram.exceptions import (
    ClientDecodeError,
    TelegramAPIError,
    TelegramConflictError,
    TelegramRetryAfter,
    TelegramUnauthorizedError,
)
from aiogram.methods import GetUpdates

from lexiloop.bot.intake.queues import ChatQueues
from lexiloop.bot.intake.received import UPDATE_KINDS, Received
from lexiloop.bot.sending.calls import growing_pauses
from lexiloop.bot.sending.telegram import REJECTED_TOKEN
from lexiloop.errors import LexiloopError
from lexiloop.services.runtime.context import AppContext
from lexiloop.services.runtime.outages import DatabaseError, log_failure

log = structlog.get_logger()

STUCK_AFTER_SECONDS = 45
_POLL_SECONDS = 25
_LARGEST_BATCH = 100
# While several people write at once, their updates are left to gather for this long. One poll and
# one transaction then serve them all, which costs far less than one for each.
_GATHERING_SECONDS = 0.1
_BUSY_WITHIN_SECONDS = 0.25


class _GetRawUpdates(GetUpdates):
    """aiogram would reject the whole batch because of one update that it cannot parse."""

    __returning__ = list[dict[str, Any]]


class Poller:
    def __init__(self, context: AppContext, bot: Bot, queues: ChatQueues) -> None:
        self._context = context
        self._bot = bot
        self._queues = queues
        self._offset: int | None = None
        self._is_set_up = False
        self._has_caught_up = False
        self._succeeded_at = monotonic()
        self._last_chat: int | None = None

    @property
    def is_stuck(self) -> bool:
        return monotonic() - self._succeeded_at > STUCK_AFTER_SECONDS

    async def run(self) -> None:
        """Resume what the last run left unfinished, then poll until cancelled."""
        pauses, seconds = growing_pauses(), 0
        while True:
            try:
                await self._poll(seconds if self._has_caught_up else 0)
            except TelegramUnauthorizedError:
                raise LexiloopError(REJECTED_TOKEN) from None
            except TelegramRetryAfter as error:
                await asyncio.sleep(error.retry_after)
                continue
            except TelegramConflictError as error:
                self._is_set_up = "webhook" not in error.message
                log.error(
                    "another_process_uses_the_token",
                    error=error.message,
                    cure="stop the other process, or give every replica the same WEBHOOK_URL",
                )
            except (TelegramAPIError, ClientDecodeError) as error:
                log.warning("polling_failed", error=type(error).__name__)
            except DatabaseError as error:
                log_failure(error)
            else:
                pauses, seconds, self._succeeded_at = growing_pauses(), _POLL_SECONDS, monotonic()
                continue
            # The next poll does not wait for updates, so a recovery is noticed at once.
            seconds = 0
            await asyncio.sleep(next(pauses))

    async def _poll(self, seconds: int) -> None:
        """Confirm the updates of the last poll, then store and queue the new ones."""
        if not self._is_set_up:
            await self._bot.delete_webhook()
            await self._queues.take_up_stored()
            self._is_set_up = True
        await self._queues.wait_for_room()
        request = _GetRawUpdates(offset=self._offset, timeout=seconds, allowed_updates=UPDATE_KINDS)
        batch = cast(list[dict[str, Any]], await self._bot(request, seconds + 10))
        now = self._context.clock()
        updates = [Received(data, now) for data in batch]
        await self._queues.take(updates)
        # After a week without updates, Telegram picks a random id, which may be below the old
        # offset.
        self._offset = updates[-1].id + 1 if updates else None
        if not self._has_caught_up and len(updates) < _LARGEST_BATCH:
            # Answers that were sent while the bot was down are queued first, since they may show
            # that nothing needs resending.
            await self._queues.resend_unconfirmed()
            self._has_caught_up = True
        if 0 < len(updates) < _LARGEST_BATCH:
            await self._let_updates_gather(updates)

    async def _let_updates_gather(self, updates: list[Received]) -> None:
        chats = {update.chat_id for update in updates}
        if monotonic() - self._succeeded_at < _BUSY_WITHIN_SECONDS:
            chats.add(self._last_chat)
        self._last_chat = updates[-1].chat_id
        if len(chats - {None}) > 1:
            await asyncio.sleep(_GATHERING_SECONDS)
