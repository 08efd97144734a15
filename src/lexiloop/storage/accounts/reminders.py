"""Queries on due reminders."""

from collections.abc import Sequence
from datetime import datetime

from sqlalchemy import select
from sqlalchemy.orm import Session

from lexiloop.storage.tables.learners import User


def due(session: Session, now: datetime, limit: int) -> Sequence[int]:
    """The learners whose reminder is due, longest waiting first."""
    query = select(User.user_id).where(User.next_reminder_at <= now)
    return session.scalars(query.order_by(User.next_reminder_at).limit(limit)).all()
