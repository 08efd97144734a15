"""Reads lines and hands them to the bot as updates."""

import asyncio
import os.path
import re
import sys
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import suppress
from pathlib import Path
from threading import Thread

from aiogram import Bot, types
from babel import default_locale
from rich.console import Console
from rich.text import Text

from lexiloop.bot.intake.queues import ChatQueues
from lexiloop.bot.intake.received import Received
from lexiloop.bot.sending.calls import make_bot
from lexiloop.bot.terminal.session import CHAT, TerminalSession
from lexiloop.services.runtime.context import AppContext
from lexiloop.services.runtime.learner import Learner
from lexiloop.services.sound import clips

_QUIT = ("/quit", "/exit")


def terminal_bot(context: AppContext) -> Bot:
    session = TerminalSession(Console(highlight=False), context.settings.data_dir / "files")
    return make_bot("2:terminal", session)


async def chat_in_terminal(
    context: AppContext, bot: Bot, catch_up: Callable[[], Awaitable[None]]
) -> None:
    """Run the chat until the input ends.

    Piped input does not pause for background work as a person would, so `catch_up` waits for that
    work.
    """
    session = bot.session
    assert isinstance(session, TerminalSession)
    console, queues = session.console, ChatQueues(context, bot)
    system_language = (default_locale("LC_MESSAGES") or "").partition("_")[0]
    user = types.User(id=CHAT.id, is_bot=False, first_name="-", language_code=system_language)

    async def send(line: str) -> None:
        update = _update(context, session, user, line)
        queues.submit(
            Received(update.model_dump(by_alias=True, exclude_unset=True), context.clock())
        )
        await queues.drain()
        if not sys.stdin.isatty():
            await catch_up()
            await clips.finish(context)

    known = await Learner(context, user.id).load_state()
    console.print(context.interface(known.language or system_language).plain("terminal-help"))
    await send("/start")
    async for line in _lines(console):
        if line.lower() in _QUIT:
            break
        if line:
            await send(line)


async def _lines(console: Console) -> AsyncIterator[str]:
    """Read on a daemon thread, which a Ctrl-C need not wait for."""
    loop = asyncio.get_running_loop()
    lines: asyncio.Queue[bytes] = asyncio.Queue()

    def read() -> None:
        # The input is unbuffered, since a buffer's lock would stop the interpreter from exiting.
        keyboard = os.fdopen(sys.stdin.fileno(), "rb", buffering=0, closefd=False)
        with suppress(RuntimeError):  # The loop has closed.
            for line in keyboard:
                loop.call_soon_threadsafe(lines.put_nowait, line)
            loop.call_soon_threadsafe(lines.put_nowait, b"")

    Thread(target=read, daemon=True).start()
    while True:
        console.print("> ", end="")
        if not (raw := await lines.get()):
            console.print()
            return
        line = raw.decode(errors="replace").strip()
        if not sys.stdin.isatty():
            console.print(Text(line))
        yield line


def _update(
    context: AppContext, session: TerminalSession, user: types.User, line: str
) -> types.Update:
    """A button's number taps it, a file's path sends the file, and the rest is text."""
    new_id, shown = session.next_id(), session.with_buttons
    rows = shown.reply_markup.inline_keyboard if shown and shown.reply_markup else []
    buttons = {str(n): one for n, one in enumerate((b for row in rows for b in row), start=1)}
    if pressed := buttons.get(line):
        tap = types.CallbackQuery(
            id=str(new_id),
            from_user=user,
            chat_instance="terminal",
            message=shown,
            data=pressed.callback_data,
        )
        return types.Update(update_id=new_id, callback_query=tap)
    document = _document(line)
    message = types.Message(
        message_id=new_id,
        date=context.clock(),
        chat=CHAT,
        from_user=user,
        text=None if document else line,
        document=document,
    )
    return types.Update(update_id=new_id, message=message)


def _document(line: str) -> types.Document | None:
    typed = os.path.expanduser(line.removeprefix("/import ").strip(" '\""))  # noqa: PTH111
    # A file dragged into a terminal may come with its spaces escaped.
    name = next(filter(os.path.isfile, (typed, re.sub(r"\\(.)", r"\1", typed))), None)
    # A bare word such as "run" is an answer, even if a file has that name.
    if name is None or not (Path(name).suffix or "/" in name or line.startswith("/import ")):
        return None
    path = Path(name).resolve()
    return types.Document(
        file_id=str(path),
        file_unique_id=str(path),
        file_name=path.name,
        file_size=path.stat().st_size,
    )
