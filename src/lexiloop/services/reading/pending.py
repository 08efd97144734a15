"""Joining the messages of one text, and keeping it while the learner is asked about it.

Telegram cuts a long paste into several messages, and delivers posts that are forwarded together
one by one. Neither is marked, so the parts are told by their length and their time.
"""

import json
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any

from lexiloop.services.reading.limits import PENDING_FOR
from lexiloop.services.runtime.errors import StaleError
from lexiloop.services.runtime.transaction import Transaction
from lexiloop.storage.reading import pending_texts
from lexiloop.storage.tables.reading import PendingText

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


def add(tx: Transaction, sent: Sent) -> Sent:
    """Store the message, and return the whole text that it ends. It is safe to repeat."""
    pending = pending_texts.find(tx.session, tx.user.user_id, tx.now)
    if pending is not None and pending.message_id == sent.message_id:
        return _sent(pending)
    text, text_id = sent.text, None
    if pending is not None and sent.file_id is None and _goes_on(pending, sent):
        joint = (
            "\n\n" if pending.is_forward else "" if pending.last_length >= _FULL_MESSAGE else "\n"
        )
        text, text_id = f"{pending.text}{joint}{sent.text}", pending.text_id
    row = PendingText(
        **vars(sent) | {"text": text},
        user_id=tx.user_id,
        # Telegram counts in UTF-16.
        last_length=len(sent.text.encode("utf-16-le")) // 2,
        held_until=tx.now + PENDING_FOR,
        is_answered=False,
        text_id=text_id,
    )
    return _sent(tx.session.merge(row))


def is_awaited(tx: Transaction, sent: Sent) -> bool:
    """Whether the message, however short, is the end of a text that has had no reply yet."""
    pending = pending_texts.find(tx.session, tx.user_id, tx.now)
    return pending is not None and not pending.is_answered and _goes_on(pending, sent)


def has_more_waiting(tx: Transaction, message_id: int) -> bool:
    """Whether the next part is in the inbox already, so that the reply is left to that part."""
    pending = pending_texts.find(tx.session, tx.user_id, tx.now)
    if (
        pending is None
        or pending.file_id
        or not (pending.is_forward or pending.last_length >= _SHORTEST_CUT)
    ):
        return False
    for payload in pending_texts.waiting_updates(tx.session, tx.user_id, _UPDATES_LOOKED_AT):
        match json.loads(payload or "{}"):
            case {"message": {"chat": {"id": tx.user_id}, "message_id": int(later)} as message} if (
                later > message_id
            ):
                following = _part_in(message, pending)
                return following is not None and _goes_on(pending, following)
            case {"callback_query": {"from": {"id": tx.user_id}}}:
                return False
    return False


def in_question(tx: Transaction, message_id: int) -> Sent:
    pending = pending_texts.find(tx.session, tx.user_id, tx.now)
    if pending is None or pending.message_id != message_id:
        raise StaleError
    return _sent(pending)


def keep_for_question(tx: Transaction) -> None:
    if pending := pending_texts.find(tx.session, tx.user_id, tx.now):
        pending.is_answered = True


def release(tx: Transaction, text_id: int | None = None) -> int | None:
    """Drop the text, unless more of it may come. Returns the id of what its first parts made."""
    pending = pending_texts.find(tx.session, tx.user_id, tx.now)
    if pending is None:
        return None
    replaced = pending.text_id
    if pending.last_length < _SHORTEST_CUT:
        pending_texts.drop(tx.session, tx.user_id)
    else:
        pending.is_answered, pending.text_id = True, text_id
    return replaced


def _goes_on(pending: PendingText, sent: Sent) -> bool:
    is_cut = pending.last_length >= _SHORTEST_CUT
    return (
        pending.file_id is None
        and pending.is_forward == sent.is_forward
        and (is_cut or (pending.is_forward and not pending.is_answered))
        and abs(sent.sent_at - pending.sent_at) <= _LONGEST_GAP
        and len(pending.text) + len(sent.text) <= MAX_JOINED
    )


def _part_in(message: dict[str, Any], pending: PendingText) -> Sent | None:
    """The message as a part of a text, unless it is a command, a file or has no text."""
    text, date = message.get("text") or message.get("caption"), message.get("date")
    if not isinstance(text, str) or text.startswith("/") or "document" in message:
        return None
    if not isinstance(date, int) or not 0 < date < 2**32:
        return None
    sent_at = datetime.fromtimestamp(date, pending.sent_at.tzinfo)
    return Sent(message["message_id"], sent_at, "forward_origin" in message, text)


def _sent(pending: PendingText) -> Sent:
    return Sent(
        pending.message_id,
        pending.sent_at,
        pending.is_forward,
        pending.text,
        pending.name,
        pending.file_id,
    )
