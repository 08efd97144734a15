"""Totals over all learners, for monitoring."""

from datetime import datetime

from sqlalchemy import ColumnElement, func, select
from sqlalchemy.orm import Session

from lexiloop.storage.tables.learners import User
from lexiloop.storage.tables.lessons import Lesson
from lexiloop.storage.tables.system import ReceivedUpdate


def learners(session: Session) -> int:
    return session.execute(select(func.count(User.user_id))).scalar_one()


def active_learners(session: Session, since: datetime) -> int:
    return _count(session, User.last_active_at >= since)


def finished_lessons(session: Session, since: datetime) -> int:
    return _count(session, Lesson.completed_at >= since)


def waiting_updates(session: Session) -> int:
    return _count(session, ReceivedUpdate.payload.is_not(None))


def ping(session: Session) -> None:
    session.execute(select(User.user_id).limit(1))


def _count(session: Session, condition: ColumnElement[bool]) -> int:
    return session.execute(select(func.count()).where(condition)).scalar_one()
