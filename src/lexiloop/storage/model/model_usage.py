"""Queries on each learner's use of the model."""

from datetime import date, datetime

from sqlalchemy import case, delete
from sqlalchemy.orm import Session

from lexiloop.storage.database import upsert
from lexiloop.storage.tables.learners import User
from lexiloop.storage.tables.model import ModelUsage, SlowLookUp


def spend_call(session: Session, user_id: int, day: date, limit: int) -> bool:
    """Count a call, unless the day's limit is reached or the learner is gone."""
    if limit == 0 or session.get(User, user_id) is None:
        return False
    spent = case((ModelUsage.day == day, ModelUsage.calls), else_=0)
    insert = upsert(session, ModelUsage).values(user_id=user_id, day=day, calls=1)
    count = insert.on_conflict_do_update(
        index_elements=["user_id"], set_={"day": day, "calls": spent + 1}, where=spent < limit
    )
    return session.scalar(count.returning(ModelUsage.calls)) is not None


def note_slow(
    session: Session, user_id: int, text: str, language: str, more_meanings: bool, now: datetime
) -> int:
    row = SlowLookUp(
        user_id=user_id, text=text, language=language, more_meanings=more_meanings, asked_at=now
    )
    session.add(row)
    session.flush()
    return row.look_up_id


def find_slow(session: Session, look_up_id: int) -> SlowLookUp | None:
    return session.get(SlowLookUp, look_up_id)


def forget_slow(session: Session, look_up_id: int) -> None:
    session.execute(delete(SlowLookUp).filter_by(look_up_id=look_up_id))
