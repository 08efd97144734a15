"""Queries on the text that is held for a learner, and on what they have sent after it."""

from collections.abc import Sequence
from datetime import datetime

from sqlalchemy import delete, select
from sqlalchemy.orm import Session

from lexiloop.storage.tables.reading import HeldText
from lexiloop.storage.tables.system import ReceivedUpdate


def find(session: Session, user_id: int, now: datetime) -> HeldText | None:
    held = session.get(HeldText, user_id)
    return held if held is not None and held.held_until > now else None


def drop(session: Session, user_id: int) -> None:
    session.execute(delete(HeldText).where(HeldText.user_id == user_id))


def drop_expired(session: Session, now: datetime, limit: int) -> int:
    expired = select(HeldText.user_id).where(HeldText.held_until <= now).limit(limit)
    query = delete(HeldText).where(HeldText.user_id.in_(expired))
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
