"""Fetching a file that a learner has sent."""

import asyncio
import io
from pathlib import Path

import structlog
from aiogram import Bot
from aiogram.exceptions import TelegramBadRequest
from aiohttp import ClientError

from lexiloop.bot.sending.session import FILE_SECONDS, PROXY_ERRORS
from lexiloop.exchange.limits import MAX_FILE_BYTES, check_file_size

log = structlog.get_logger()

_CURE = "a Bot API server of your own must run with --local, in a folder that the bot can read"


async def download(bot: Bot, file_id: str) -> bytes | None:
    """The file's content, or None if it cannot be had. Raises `RefusedError` if it is too large."""
    try:
        file = await bot.get_file(file_id)
        check_file_size(file.file_size or 0)
        path = file.file_path or ""
        # A Bot API server in local mode serves no files, and names them on its disk instead.
        if Path(path).is_absolute():
            return await asyncio.to_thread(_read, Path(path))
        await bot.download_file(path, content := io.BytesIO(), FILE_SECONDS)
    except TelegramBadRequest as error:
        if "too big" in error.message:
            check_file_size(MAX_FILE_BYTES + 1)
        return None
    except (ClientError, OSError, asyncio.TimeoutError, *PROXY_ERRORS) as error:
        # Only the kind of error is logged, since the file's URL contains the token.
        log.warning("download_failed", error=type(error).__name__, cure=_CURE)
        return None
    return content.getvalue()


def _read(path: Path) -> bytes:
    check_file_size(path.stat().st_size)
    return path.read_bytes()
