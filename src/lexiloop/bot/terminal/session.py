"""An aiogram session whose Telegram is the terminal."""

import time
from collections.abc import AsyncGenerator
from datetime import datetime, timezone
from pathlib import Path
from typing import Any, cast

from aiogram import Bot, methods, types
from aiogram.client.session.base import BaseSession
from aiogram.exceptions import TelegramBadRequest
from aiogram.methods.base import TelegramMethod, TelegramType
from rich.console import Console
from rich.text import Text

from lexiloop.bot.terminal.drawing import numbered, styled
from lexiloop.services.importing.command_line import TERMINAL_USER_ID

CHAT = types.Chat(id=TERMINAL_USER_ID, type="private")
_BOT = types.User(id=2, is_bot=True, first_name="Lexiloop", username="lexiloop_bot")


class TerminalSession(BaseSession):
    def __init__(self, console: Console, files_dir: Path) -> None:
        super().__init__()
        self.console = console
        self._files_dir = files_dir
        self._last_id = 0
        # The latest message with buttons, which typed numbers refer to.
        self.with_buttons: types.Message | None = None

    def next_id(self) -> int:
        """Ids come from the clock, so that they rise and never repeat from one run to the next."""
        self._last_id = max(self._last_id + 1, time.time_ns() // 1000)
        return self._last_id

    async def make_request(
        self,
        bot: Bot,
        method: TelegramMethod[TelegramType],
        timeout: int | None = None,
    ) -> TelegramType:
        result: object = True
        match method:
            case methods.SendMessage() | methods.EditMessageText():
                result = self._draw(method.text, method.reply_markup)
            case methods.SendPhoto(photo=file) | methods.SendDocument(document=file):
                await self._save(bot, file)
                result = self._draw(method.caption, method.reply_markup)
            case methods.SendVoice(voice=str()):
                # Only Telegram knows a file by its id. Refused, the bot sends the clip itself.
                raise TelegramBadRequest(method, "wrong file identifier")
            case methods.SendVoice(voice=file):
                await self._save(bot, file, f"voice-{self.next_id()}.ogg")
                result = self._draw(method.caption, method.reply_markup)
            case methods.AnswerCallbackQuery(text=str(notice)):
                self.console.print(Text(notice, style="yellow"))
            case methods.GetFile(file_id=path):
                result = types.File(file_id=path, file_unique_id=path, file_path=path)
            case methods.GetMe():
                result = _BOT
        return cast(TelegramType, result)

    async def stream_content(self, url: str, *_: Any, **__: Any) -> AsyncGenerator[bytes, None]:
        """Never called: a file "sent" from the terminal is named by its path, and read there."""
        yield b""

    async def close(self) -> None:
        pass

    def _draw(self, html: str | None, keyboard: object) -> types.Message:
        buttons = keyboard if isinstance(keyboard, types.InlineKeyboardMarkup) else None
        message = types.Message(
            message_id=self.next_id(),
            date=datetime.now(timezone.utc),
            chat=CHAT,
            text=html,
            reply_markup=buttons,
        )
        self.console.rule(style="dim")
        self.console.print(styled(html or ""))
        if buttons:
            self.console.print(Text("\n") + numbered(buttons.inline_keyboard))
            self.with_buttons = message
        return message

    async def _save(self, bot: Bot, file: types.InputFile | str, name: str | None = None) -> None:
        assert isinstance(file, types.InputFile)
        path = self._files_dir / Path(name or file.filename or "file").name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(b"".join([chunk async for chunk in file.read(bot)]))
        self.console.print(Text(f"📎 {path.resolve()}"), soft_wrap=True)
