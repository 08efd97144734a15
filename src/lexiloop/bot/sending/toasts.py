"""Answers to taps, which stop a button's spinner. Each is its own task, so no reply waits."""

import asyncio
from contextlib import suppress

from aiogram import Bot
from aiogram.exceptions import AiogramError

# Telegram no longer takes an answer after about this long.
_USEFUL_FOR_SECONDS = 15
# The session has 100 connections, so some stay free for messages even if all of these hang.
_AT_A_TIME = 40


class Toasts:
    def __init__(self, bot: Bot) -> None:
        self._bot = bot
        self._connections = asyncio.Semaphore(_AT_A_TIME)
        self.unfinished: set[asyncio.Task[None]] = set()

    def show(self, tap_id: str, text: str | None) -> None:
        task = asyncio.create_task(self._show_in_time(tap_id, text))
        self.unfinished.add(task)
        task.add_done_callback(self.unfinished.discard)

    async def _show_in_time(self, tap_id: str, text: str | None) -> None:
        # A failure is ignored, since it loses only the short notice.
        with suppress(AiogramError, asyncio.TimeoutError):
            await asyncio.wait_for(self._show(tap_id, text), _USEFUL_FOR_SECONDS)

    async def _show(self, tap_id: str, text: str | None) -> None:
        async with self._connections:
            await self._bot.answer_callback_query(tap_id, text)
