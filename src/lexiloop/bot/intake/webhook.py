"""A webhook that stores each update, and usually handles it too, before confirming it.

So if this replica dies, Telegram itself hands the update to another. A slow one is confirmed
early, to free Telegram's connection.
"""

import asyncio
import hmac
import json
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from datetime import timedelta
from typing import Any

import structlog
from aiogram import Bot
from aiogram.exceptions import TelegramAPIError
from aiohttp import web

from lexiloop.bot.intake.queues import ChatQueues
from lexiloop.bot.intake.received import UPDATE_KINDS, Received, is_update
from lexiloop.errors import LexiloopError
from lexiloop.services.runtime.context import AppContext
from lexiloop.services.runtime.outages import DatabaseError, log_failure

log = structlog.get_logger()

SECRET_HEADER = "X-Telegram-Bot-Api-Secret-Token"
MAX_UPDATE_BYTES = 2**20
# If a stored update is still unhandled after this long, its replica is assumed to be dead.
ABANDONED_AFTER = timedelta(minutes=1)

_SECONDS_BEFORE_CONFIRMING = 2.0
# If its chat's queue is longer than this, an update is confirmed at once. Otherwise one chat could
# occupy all of Telegram's connections.
_SHORT_QUEUE = 10
_SECONDS_BETWEEN_RESCUES = 10.0
_SECONDS_TO_FINISH = 5
_MAX_CONNECTIONS = 100


@asynccontextmanager
async def listening(
    context: AppContext, bot: Bot, queues: ChatQueues, url: str
) -> AsyncIterator[None]:
    """Listen, and register the webhook.

    It stays registered after a stop, since other replicas may still use it.
    """
    settings, secret = context.settings, _secret(context, bot)
    app = web.Application(client_max_size=MAX_UPDATE_BYTES)
    # Any path will do, since a proxy may or may not strip that of WEBHOOK_URL.
    app.router.add_post("/{path:.*}", _Receiver(context, queues, secret).receive)
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=_SECONDS_TO_FINISH)
    await runner.setup()
    try:
        try:
            await web.TCPSite(runner, settings.webhook_host, settings.webhook_port).start()
        except (OSError, UnicodeError) as error:
            raise LexiloopError(
                f"The webhook cannot listen ({error}): check WEBHOOK_HOST and WEBHOOK_PORT."
            ) from None
        await _register(bot, url, secret)
        yield
    finally:
        await runner.cleanup()


async def rescue_abandoned(queues: ChatQueues) -> None:
    """Resume unfinished work until cancelled.

    The first pass takes all of it, and later passes take only the work of replicas that died.
    """
    older_than = None
    while True:
        try:
            await queues.take_up_stored(older_than)
            await queues.resend_unconfirmed(older_than)
            older_than = ABANDONED_AFTER
        except DatabaseError as error:
            log_failure(error)
        await asyncio.sleep(_SECONDS_BETWEEN_RESCUES)


class _Receiver:
    def __init__(self, context: AppContext, queues: ChatQueues, secret: str) -> None:
        self._context = context
        self._queues = queues
        self._secret = secret

    async def receive(self, request: web.Request) -> web.Response:
        offered = request.headers.get(SECRET_HEADER, "")
        if not (offered.isascii() and hmac.compare_digest(offered, self._secret)):
            raise web.HTTPUnauthorized
        if self._queues.is_full:
            raise web.HTTPServiceUnavailable
        update = Received(_read_update(await request.read()), self._context.clock())
        try:
            handling = await self._queues.take([update])
        except DatabaseError as error:
            log_failure(error)
            raise web.HTTPServiceUnavailable from None
        if handling and self._queues.length(update.chat_id) <= _SHORT_QUEUE:
            await asyncio.wait(handling, timeout=_SECONDS_BEFORE_CONFIRMING)
        return web.Response()


def _read_update(body: bytes) -> dict[str, Any]:
    with suppress(ValueError, RecursionError):
        if is_update(data := json.loads(body)):
            return dict(data)
    log.warning("webhook_body_is_no_update")
    raise web.HTTPBadRequest


def _secret(context: AppContext, bot: Bot) -> str:
    """WEBHOOK_SECRET, or else one that every replica derives alike from the token."""
    if chosen := context.settings.webhook_secret:
        return chosen.get_secret_value()
    return hmac.new(bot.token.encode(), b"lexiloop webhook", "sha256").hexdigest()


async def _register(bot: Bot, url: str, secret: str) -> None:
    try:
        await bot.set_webhook(
            url, secret_token=secret, allowed_updates=UPDATE_KINDS, max_connections=_MAX_CONNECTIONS
        )
    except TelegramAPIError as error:
        raise LexiloopError(
            f"Telegram refused WEBHOOK_URL ({error.message}): set it to a public https address "
            "on port 443, 80, 88 or 8443."
        ) from None
