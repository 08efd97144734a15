"""Queries on the text that is pending for a learner, and on what they have sent after it."""

from collections.abc import Sequence
from datetime import datetime

from sqlalchemy import delete, select
from sqlalchemy.orm import Session

from lexiloop.storage.tables.reading import PendingText
from lexiloop.storage.tables.system import ReceivedUpdate


def find(session: Session, user_id: int, now: datetime) -> PendingText | None:
    text = session.get(PendingText, user_id)
    return text if text is not None and text.held_until > now else None


def drop(session: Session, user_id: int) -> None:
    session.execute(delete(PendingText).where(PendingText.user_id == user_id))


def drop_expired(session: Session, now: datetime, limit: int) -> int:
    expired = select(PendingText.user_id).where(PendingText.held_until <= now).limit(limit)
    query = delete(PendingText).where(PendingText.user_id.in_(expired))
    return session.connection().execute(query).rowcount


def waiting_updates(session: Session, user_id: int, limit: int) -> Sequence[str | None]:
    """The oldest unhandled updates, as JSON, that have the learner's id anywhere in them."""
    payload = ReceivedUpdate.payload
    query = (
        select(payload)
        .where(payload.is_not(None), payload.contains(f'"id": {user_id}'))
        .order_by(ReceivedUpdate.received_at, ReceivedUpdate.update_id)
    )
    return session.scalars(query.limit(limit)).all()
