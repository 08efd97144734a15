"""Replies to what no feature handles: stickers, unknown commands, old buttons, group chats."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import count

from aiogram.types import Message

from lexiloop.bot.chat import Chat
from lexiloop.bot.screen import Screen, go
from lexiloop.services.runtime import inbox
from lexiloop.services.runtime.context import AppContext

# As a group's admin the bot sees every message, and must not answer each.
GROUP_POINTERS_PER_HOUR = 3


async def point_the_way(chat: Chat) -> None:
    if chat.is_tap:
        await say_too_late(chat)
        return
    if isinstance(chat.event, Message) and not is_first_of_album(chat.event):
        return
    t = chat.t
    text = t("unknown-command") if chat.is_command else t("text-only")
    await chat.send(Screen(text, [[go(t, "lesson"), go(t, "help")]]))


def is_first_of_album(message: Message) -> bool:
    """Each picture or video of an album is a message of its own, but one reply is enough."""
    album = message.media_group_id
    return album is None or next(_replies(message.chat.id, album)) == 0


async def say_too_late(chat: Chat) -> None:
    if chat.is_tap:
        chat.toast(chat.t.plain("stale-button"))
    else:
        await chat.send(Screen(chat.t("stale-request"), [[go(chat.t, "start")]]))


async def point_group_to_private_chat(
    context: AppContext, message: Message, update_id: int
) -> None:
    if not await inbox.dismiss(context, update_id) or message.text is None:
        return
    hour = int(context.clock().timestamp() // 3600)
    if next(_replies(message.chat.id, hour)) < GROUP_POINTERS_PER_HOUR:
        t = context.interface(message.from_user.language_code if message.from_user else None)
        await message.answer(t("private-only"))


@lru_cache(maxsize=1024)
def _replies(_chat_id: int, _occasion: int | str) -> Iterator[int]:
    """Counts the replies in a chat within one hour, or to one album."""
    return count()
