"""aiogram's HTTP session, with shorter timeouts and with errors that it does not recognise."""

import json
from http import HTTPStatus
from typing import Any

from aiogram import Bot
from aiogram.client.session.aiohttp import AiohttpSession
from aiogram.exceptions import TelegramAPIError, TelegramNetworkError, TelegramRetryAfter
from aiogram.methods import Response, TelegramMethod
from aiogram.methods.base import TelegramType
from aiogram.types import InlineKeyboardMarkup, InputFile
from aiohttp import BytesPayload
from aiohttp_socks import ProxyConnectionError, ProxyError, ProxyTimeoutError
from yarl import URL

CALL_SECONDS = 15
FILE_SECONDS = 45
# What the connection to a proxy raises when the proxy is away, refuses, or hangs up.
PROXY_ERRORS = (ProxyConnectionError, ProxyError, ProxyTimeoutError, EOFError)

_WITH_FILES = frozenset({"sendPhoto", "sendDocument", "getFile"})
_DEFAULT_RETRY_SECONDS = 1


def read_reply(content: str) -> Any:
    """Telegram's JSON, less the formatting and buttons of our own message, which cost to parse."""
    reply = json.loads(content)
    if isinstance(reply, dict) and isinstance(sent := reply.get("result"), dict):
        sent.pop("reply_markup", None)
        sent.pop("entities", None)
    return reply


class TelegramSession(AiohttpSession):
    async def make_request(
        self, bot: Bot, method: TelegramMethod[TelegramType], timeout: int | None = None
    ) -> TelegramType:
        usual = FILE_SECONDS if method.__api_method__ in _WITH_FILES else CALL_SECONDS
        try:
            return await super().make_request(bot, method, timeout or usual)
        except PROXY_ERRORS as error:
            raise TelegramNetworkError(method, f"{type(error).__name__}: {error}") from error

    def build_form_data(self, bot: Bot, method: TelegramMethod[TelegramType]) -> Any:
        """The same form as aiogram's, which walks every empty field of every button in Python."""
        fields: dict[str, str] = {}
        files: dict[str, InputFile] = {}
        for name, value in method:
            if isinstance(value, InlineKeyboardMarkup):
                fields[name] = value.model_dump_json(exclude_none=True)
            elif value is not None and (text := self.prepare_value(value, bot, files)):
                fields[name] = text
        if files:
            return super().build_form_data(bot, method)
        # yarl quotes in C, which is many times quicker than the standard library for Cyrillic.
        form = URL.build(query=fields).raw_query_string
        return BytesPayload(form.encode(), content_type="application/x-www-form-urlencoded")

    def check_response(
        self, bot: Bot, method: TelegramMethod[TelegramType], status_code: int, content: str
    ) -> Response[TelegramType]:
        try:
            return super().check_response(bot, method, status_code, content)
        except TelegramAPIError as error:
            # aiogram recognises a 429 only by its `retry_after`, which may be missing.
            if status_code != HTTPStatus.TOO_MANY_REQUESTS or isinstance(error, TelegramRetryAfter):
                raise
            raise TelegramRetryAfter(method, error.message, _DEFAULT_RETRY_SECONDS) from None
