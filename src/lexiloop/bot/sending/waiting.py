"""Showing "typing" while the bot waits for something slow."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

from aiogram import Bot
from aiogram.exceptions import AiogramError

# A cached reply is ready sooner than this, and Telegram shows the action for five seconds.
_FIRST_AFTER = 0.1
_AGAIN_AFTER = 4.5


@asynccontextmanager
async def typing(bot: Bot, chat_id: int) -> AsyncIterator[None]:
    """Show "typing".

    Unlike aiogram's `ChatActionSender`, this never delays the reply when Telegram is slow.
    """

    async def keep_typing() -> None:
        await asyncio.sleep(_FIRST_AFTER)
        with suppress(AiogramError):
            while True:
                await bot.send_chat_action(chat_id, "typing")
                await asyncio.sleep(_AGAIN_AFTER)

    task = asyncio.create_task(keep_typing())
    try:
        yield
    finally:
        task.cancel()
