"""How a feature says which updates are its own.

The filters here are coroutines: aiogram runs a plain function, such as an `F` expression, on
another thread, which costs more than the rest of the routing.
"""

from collections.abc import Awaitable, Callable

from aiogram import Router
from aiogram.filters import Command, Filter
from aiogram.types import CallbackQuery, Message

from lexiloop.bot.chat import Chat
from lexiloop.bot.screen import Go
from lexiloop.services.runtime import dialogue

Handler = Callable[[Chat], Awaitable[None]]

COMMANDS = (
    "lesson", "stop", "add", "read", "words", "lists", "stats", "ask", "class", "languages",
    "settings", "import", "export", "start", "help", "cancel", "privacy", "delete", "alphabet",
)  # fmt: skip


def opens(router: Router, name: str) -> Callable[[Handler], Handler]:
    """Handle the buttons that go to `name`, and the command of that name if there is one."""

    def register(handler: Handler) -> Handler:
        async def on_command(_message: Message, chat: Chat) -> None:
            await handler(chat)

        async def on_tap(tap: CallbackQuery, chat: Chat) -> None:
            chat.edits_in_place = not Go.unpack(tap.data or "").keep
            await handler(chat)

        async def goes_here(tap: CallbackQuery) -> bool:
            return tap.data in taps

        taps = {Go(to=name, keep=keep).pack() for keep in (False, True)}
        router.callback_query.register(on_tap, goes_here)
        if name in COMMANDS:
            router.message.register(on_command, Command(name, ignore_case=True))
        return handler

    return register


class Awaiting(Filter):
    """Matches plain text while the dialogue waits for one of these purposes.

    None matches when it waits for nothing.
    """

    def __init__(self, *purposes: str | None) -> None:
        self.purposes = purposes

    async def __call__(self, message: Message, chat: Chat) -> bool:
        is_plain_text = message.text is not None and not chat.is_command
        is_awaited = is_plain_text and chat.state.awaiting in self.purposes
        return is_awaited and not (message.forward_origin and reads_forwards(chat))


def reads_forwards(chat: Chat) -> bool:
    """Whether a forward is a text to read. It is never an answer, but it may be for /ask."""
    return chat.state.awaiting in (None, dialogue.ANSWER)
