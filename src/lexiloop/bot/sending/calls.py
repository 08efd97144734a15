"""Every call to Telegram passes here, to be paced, logged, and retried if it fails briefly."""

import asyncio
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager
from contextvars import ContextVar
from functools import cache
from itertools import count
from time import monotonic
from typing import Any

import structlog
from aiogram import Bot
from aiogram.client.default import DefaultBotProperties
from aiogram.client.session.base import BaseSession
from aiogram.client.session.middlewares.base import BaseRequestMiddleware, NextRequestMiddlewareType
from aiogram.exceptions import (
    ClientDecodeError,
    TelegramAPIError,
    TelegramEntityTooLarge,
    TelegramNetworkError,
    TelegramRetryAfter,
    TelegramServerError,
)
from aiogram.methods import Response, TelegramMethod
from aiogram.methods.base import TelegramType
from aiohttp import ClientConnectorError

from lexiloop.bot.sending.pacer import Pacer
from lexiloop.bot.sending.session import PROXY_ERRORS
from lexiloop.metrics import TELEGRAM_ERRORS

log = structlog.get_logger()

_MESSAGES = frozenset(
    {
        "sendMessage",
        "editMessageText",
        "editMessageReplyMarkup",
        "sendPhoto",
        "sendDocument",
        "sendVoice",
    }
)
# These calls are not retried: polling has its own retry loop, start-up must not hang, and "typing…"
# is useless when late.
_TRIED_ONCE = frozenset({"getUpdates", "getMe", "setMyCommands", "sendChatAction"})
_OUTAGE_SECONDS = 600
_UNANSWERED_TRIES = 4

_is_low_priority = ContextVar("is_low_priority", default=False)


def make_bot(token: str, session: BaseSession) -> Bot:
    defaults = DefaultBotProperties(parse_mode="HTML", link_preview_is_disabled=True)
    return Bot(token, session, defaults)


def pacer_of(bot: Bot) -> Pacer:
    return next(one.pacer for one in bot.session.middleware if isinstance(one, PacingAndRetries))


@asynccontextmanager
async def at_low_priority(bot: Bot) -> AsyncIterator[None]:
    """Send one message that can wait. Replies go first, and it is tried only once."""
    async with pacer_of(bot).low_priority_slot():
        before = _is_low_priority.set(True)
        try:
            yield
        finally:
            _is_low_priority.reset(before)


def was_turned_away(error: Exception) -> bool:
    """Whether Telegram certainly did not take the call.

    After a timeout, by contrast, it may have.
    """
    return isinstance(error, TelegramRetryAfter | TelegramServerError) or isinstance(
        error.__cause__, (ClientConnectorError, *PROXY_ERRORS)
    )


@cache
def keep_response_model(returning: Any) -> type[Response[Any]]:
    """Keep aiogram's `Response[…]` class alive.

    Otherwise pydantic, which caches it by a weak reference, rebuilds it after a garbage collection.
    """
    return Response[returning]


def growing_pauses(longest: float = 10) -> Iterator[float]:
    return (min(longest, 0.5 * 2 ** min(failures, 10)) for failures in count())


class PacingAndRetries(BaseRequestMiddleware):
    def __init__(self, pacer: Pacer) -> None:
        self.pacer = pacer

    async def __call__(
        self,
        make_request: NextRequestMiddlewareType[TelegramType],
        bot: Bot,
        method: TelegramMethod[TelegramType],
    ) -> Response[TelegramType]:
        name, pauses, unanswered = method.__api_method__, growing_pauses(), 0
        tried_once = name in _TRIED_ONCE or _is_low_priority.get()
        give_up_at = monotonic() + _OUTAGE_SECONDS
        while True:
            try:
                return await self._try(make_request, bot, method)
            # This is caught first, because aiogram treats it as a network error.
            except TelegramEntityTooLarge:
                raise
            except TelegramRetryAfter as error:
                self.pacer.pause_low_priority(error.retry_after)
                if tried_once:
                    raise
                pause = float(error.retry_after)
            except (TelegramNetworkError, TelegramServerError) as error:
                # A call that got no answer may have succeeded. It is retried anyway, because a
                # duplicate message is better than a lost one.
                unanswered += not was_turned_away(error)
                if tried_once or unanswered == _UNANSWERED_TRIES or monotonic() > give_up_at:
                    raise
                pause = next(pauses)
            log.warning("telegram_retry", method=name, pause=pause)
            await asyncio.sleep(pause)

    async def _try(
        self,
        make_request: NextRequestMiddlewareType[TelegramType],
        bot: Bot,
        method: TelegramMethod[TelegramType],
    ) -> Response[TelegramType]:
        name = method.__api_method__
        if name in _MESSAGES:
            await self.pacer.wait()
        keep_response_model(method.__returning__)
        started = monotonic()
        try:
            response = await make_request(bot, method)
        except ClientDecodeError as error:
            _note_failure(name, "Unreadable")
            if isinstance(error.data, str):  # A proxy has sent its error page in place of JSON.
                raise TelegramServerError(method, "the answer is not JSON") from None
            raise
        except TelegramAPIError as error:
            _note_failure(name, type(error).__name__.removeprefix("Telegram"))
            raise
        note = log.debug if name == "getUpdates" else log.info
        note("telegram_call", method=name, seconds=round(monotonic() - started, 3))
        return response


def _note_failure(method: str, kind: str) -> None:
    TELEGRAM_ERRORS.labels(kind).inc()
    log.info("telegram_call_failed", method=method, kind=kind)
