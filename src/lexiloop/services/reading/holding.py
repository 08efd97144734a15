"""Joining the messages of one text, and holding it while the learner is asked about it.

Telegram cuts a long paste into several messages, and delivers posts that are forwarded together
one by one. Neither is marked, so the parts are told by their length and their time.
"""

import json
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any

from lexiloop.services.reading.limits import HELD_FOR
from lexiloop.services.runtime.errors import StaleError
from lexiloop.services.runtime.transaction import Transaction
from lexiloop.storage.reading import held as held_texts
from lexiloop.storage.tables.reading import HeldText

# A hundred full messages fit. What follows them is read as another text.
MAX_JOINED = 500_000

# A client may cut at a paragraph, as early as the middle of a full message.
_SHORTEST_CUT = 2000
_FULL_MESSAGE = 4096
_LONGEST_GAP = timedelta(seconds=3)
_UPDATES_LOOKED_AT = 5


@dataclass(frozen=True)
class Sent:
    """One message's text or file, or the text of several that ends with this one."""

    message_id: int
    sent_at: datetime
    is_forward: bool = False
    text: str = ""
    name: str = ""
    file_id: str | None = None


def hold(tx: Transaction, sent: Sent) -> Sent:
    """Hold the message, and return the whole text that it ends. It is safe to repeat."""
    held = held_texts.find(tx.session, tx.user.user_id, tx.now)
    if held is not None and held.message_id == sent.message_id:
        return _sent(held)
    text, text_id = sent.text, None
    if held is not None and sent.file_id is None and _goes_on(held, sent):
        joint = "\n\n" if held.is_forward else "" if held.last_length >= _FULL_MESSAGE else "\n"
        text, text_id = f"{held.text}{joint}{sent.text}", held.text_id
    row = HeldText(
        **vars(sent) | {"text": text},
        user_id=tx.user_id,
        # Telegram counts in UTF-16.
        last_length=len(sent.text.encode("utf-16-le")) // 2,
        held_until=tx.now + HELD_FOR,
        is_answered=False,
        text_id=text_id,
    )
    return _sent(tx.session.merge(row))


def is_awaited(tx: Transaction, sent: Sent) -> bool:
    """Whether the message, however short, is the end of a text that has had no reply yet."""
    held = held_texts.find(tx.session, tx.user_id, tx.now)
    return held is not None and not held.is_answered and _goes_on(held, sent)


def has_more_waiting(tx: Transaction, message_id: int) -> bool:
    """Whether the next part is in the inbox already, so that the reply is left to that part."""
    held = held_texts.find(tx.session, tx.user_id, tx.now)
    if held is None or held.file_id or not (held.is_forward or held.last_length >= _SHORTEST_CUT):
        return False
    for payload in held_texts.waiting_updates(tx.session, tx.user_id, _UPDATES_LOOKED_AT):
        match json.loads(payload or "{}"):
            case {"message": {"chat": {"id": tx.user_id}, "message_id": int(later)} as message} if (
                later > message_id
            ):
                following = _part_in(message, held)
                return following is not None and _goes_on(held, following)
            case {"callback_query": {"from": {"id": tx.user_id}}}:
                return False
    return False


def in_question(tx: Transaction, message_id: int) -> Sent:
    held = held_texts.find(tx.session, tx.user_id, tx.now)
    if held is None or held.message_id != message_id:
        raise StaleError
    return _sent(held)


def keep_for_question(tx: Transaction) -> None:
    if held := held_texts.find(tx.session, tx.user_id, tx.now):
        held.is_answered = True


def release(tx: Transaction, text_id: int | None = None) -> int | None:
    """Drop the text, unless more of it may come. Returns the id of what its first parts made."""
    held = held_texts.find(tx.session, tx.user_id, tx.now)
    if held is None:
        return None
    replaced = held.text_id
    if held.last_length < _SHORTEST_CUT:
        held_texts.drop(tx.session, tx.user_id)
    else:
        held.is_answered, held.text_id = True, text_id
    return replaced


def _goes_on(held: HeldText, sent: Sent) -> bool:
    is_cut = held.last_length >= _SHORTEST_CUT
    return (
        held.file_id is None
        and held.is_forward == sent.is_forward
        and (is_cut or (held.is_forward and not held.is_answered))
        and abs(sent.sent_at - held.sent_at) <= _LONGEST_GAP
        and len(held.text) + len(sent.text) <= MAX_JOINED
    )


def _part_in(message: dict[str, Any], held: HeldText) -> Sent | None:
    """The message as a part of a text, unless it is a command, a file or has no text."""
    text, date = message.get("text") or message.get("caption"), message.get("date")
    if not isinstance(text, str) or text.startswith("/") or "document" in message:
        return None
    if not isinstance(date, int) or not 0 < date < 2**32:
        return None
    sent_at = datetime.fromtimestamp(date, held.sent_at.tzinfo)
    return Sent(message["message_id"], sent_at, "forward_origin" in message, text)


def _sent(held: HeldText) -> Sent:
    return Sent(held.message_id, held.sent_at, held.is_forward, held.text, held.name, held.file_id)
