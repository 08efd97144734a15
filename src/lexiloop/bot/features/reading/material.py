"""Telling which messages bring a text or a word list, rather than a word or an answer."""

import re

from aiogram.filters import Filter
from aiogram.types import Message

from lexiloop.bot.chat import Chat
from lexiloop.bot.routing import reads_forwards
from lexiloop.lexicon.pairs import split_pair
from lexiloop.services.reading import pending
from lexiloop.services.reading.analysis.text_kind import TextKind, text_kind
from lexiloop.services.reading.pending import Sent
from lexiloop.services.words.lookup import MAX_WORD_LENGTH

_LINK = re.compile(r"(?:https?://|\bwww\.|\bt\.me/)\S+", re.IGNORECASE)
# Up to this many words make a phrase to look up, or a remark beside a link.
_LONGEST_PHRASE = 4


class IsMaterial(Filter):
    """Matches a file or a picture, a forward, a caption, and typed text that is no mere word."""

    async def __call__(self, message: Message, chat: Chat) -> bool:
        if is_file(message):
            return True
        if message.text is None:
            return bool(message.caption or message.photo)
        if chat.is_command:
            return False
        if message.forward_origin:
            return reads_forwards(chat)
        if chat.state.awaiting is not None:
            return False
        return _is_text(chat.text) or await chat.learner.read(pending.is_awaited, sent_in(message))


def is_file(message: Message) -> bool:
    # Telegram marks a GIF as a document too.
    return message.document is not None and message.animation is None


def sent_in(message: Message, text: str | None = None) -> Sent:
    """What the message brings. `text` takes the place of its own, which may have a command."""
    head = (message.message_id, message.date, message.forward_origin is not None)
    file = message.document
    if file and is_file(message) and not (file.mime_type or "").startswith("image/"):
        return Sent(*head, name=_storable(file.file_name or ""), file_id=file.file_id)
    own = message.text or message.caption or ""
    return Sent(*head, text=_storable(own if text is None else text).strip())


def is_bare_link(text: str) -> bool:
    rest, links = _LINK.subn("", text)
    return links > 0 and len(rest.split(maxsplit=_LONGEST_PHRASE)) <= _LONGEST_PHRASE


def kind_of(text: str) -> TextKind:
    """One line is a word list only if it plainly is one: a forwarded "Good morning!" is not."""
    kind = text_kind(text)
    is_list_line = kind is TextKind.WORD_LIST and (len(text) > MAX_WORD_LENGTH or split_pair(text))
    return kind if "\n" in text or is_list_line else TextKind.PROSE


def _is_text(text: str) -> bool:
    if "\n" in text or is_bare_link(text):
        return True
    if len(text.split()) <= _LONGEST_PHRASE:
        return False
    sides = split_pair(text) or [text]
    if max(map(len, sides)) > MAX_WORD_LENGTH:
        return " = " not in text or len(text) > 3 * MAX_WORD_LENGTH
    return "=" not in text and text_kind(text) is TextKind.PROSE


def _storable(text: str) -> str:
    """No database takes half of a surrogate pair, and PostgreSQL takes no NUL."""
    return text.encode(errors="ignore").decode().replace("\0", "")
