"""Connecting to Telegram and setting the bot up there."""

import asyncio

import structlog
from aiogram import Bot
from aiogram.client.telegram import TelegramAPIServer
from aiogram.exceptions import (
    ClientDecodeError,
    TelegramAPIError,
    TelegramNotFound,
    TelegramRetryAfter,
    TelegramUnauthorizedError,
)
from aiogram.types import BotCommand, User

from lexiloop.bot.routing import COMMANDS
from lexiloop.bot.sending.calls import PacingAndRetries, make_bot
from lexiloop.bot.sending.pacer import Pacer
from lexiloop.bot.sending.session import TelegramSession, read_reply
from lexiloop.errors import LexiloopError
from lexiloop.languages.texts import FALLBACK
from lexiloop.services.runtime.context import AppContext
from lexiloop.settings import Settings

log = structlog.get_logger()

REJECTED_TOKEN = "Telegram rejected TELEGRAM_BOT_TOKEN: copy the bot's token from @BotFather again."


def connect(settings: Settings) -> Bot:
    if settings.telegram_bot_token is None:
        raise LexiloopError(
            "TELEGRAM_BOT_TOKEN is not set: send /newbot to @BotFather in Telegram to get one."
        )
    proxy = settings.telegram_proxy and settings.telegram_proxy.get_secret_value()
    api = TelegramAPIServer.from_base(settings.telegram_api_url)
    session = TelegramSession(proxy or None, api=api, json_loads=read_reply)
    session.middleware(PacingAndRetries(Pacer(settings.telegram_messages_per_second)))
    return make_bot(settings.telegram_bot_token.get_secret_value(), session)


async def identify(bot: Bot) -> User:
    """Check the token and the address."""
    try:
        return await bot.me()
    except (TelegramUnauthorizedError, TelegramNotFound):
        raise LexiloopError(REJECTED_TOKEN) from None
    except TelegramRetryAfter as error:
        await asyncio.sleep(error.retry_after)
        return await identify(bot)
    except (TelegramAPIError, ClientDecodeError):
        raise LexiloopError(
            "Telegram cannot be reached: check the network, TELEGRAM_PROXY and TELEGRAM_API_URL."
        ) from None


async def publish_commands(context: AppContext, bot: Bot) -> None:
    """Fill Telegram's command menu in each interface language, and in English for all others."""
    # Telegram takes two-letter codes only.
    menus = {None: context.texts[FALLBACK]} | {
        c: t for c, t in context.texts.items() if len(c) == 2
    }
    for language, t in menus.items():
        commands = [BotCommand(command=c, description=t.plain(f"command-{c}")) for c in COMMANDS]
        try:
            await bot.set_my_commands(commands, language_code=language)
        # This may be a 429 after many restarts. The old menu stays.
        except TelegramAPIError as error:
            log.warning("menu_not_published", error=error.message)
            return
