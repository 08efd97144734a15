"""Queries on the weekly leaderboard."""

from collections.abc import Mapping, Sequence
from datetime import date, datetime

from sqlalchemy import ColumnElement, case, delete, func, or_, select, update
from sqlalchemy.orm import Session

from lexiloop.learning.ruling import Ruling
from lexiloop.learning.word_state import Mode
from lexiloop.storage.database import upsert
from lexiloop.storage.tables.learners import Profile, User
from lexiloop.storage.tables.lessons import Attempt, Lesson
from lexiloop.storage.tables.motivation import Contestant

CHOICE_POINTS = 1
TYPED_POINTS = 2


def find(session: Session, user_id: int) -> Contestant | None:
    return session.get(Contestant, user_id)


def enter(session: Session, user_id: int, nickname: str, key: str) -> bool:
    """Join, or change the nickname.

    Return False if another learner has it, even one who took it in a concurrent transaction.
    """
    old = find(session, user_id)
    score = {"week": old.week, "points": old.points} if old else {"points": 0}
    remove(session, user_id)
    row = upsert(session, Contestant).values(
        user_id=user_id, nickname=nickname, nickname_key=key, **score
    )
    return session.scalar(row.on_conflict_do_nothing().returning(Contestant.user_id)) is not None


def remove(session: Session, user_id: int) -> None:
    session.execute(delete(Contestant).where(Contestant.user_id == user_id))


def points_since(session: Session, user_id: int, start: datetime) -> int:
    """A word scores once a day, for its best right answer. "I was right" scores nothing."""
    lessons = (
        select(Lesson.lesson_id)
        .join(Profile)
        .where(Profile.user_id == user_id)
        .where(or_(Lesson.completed_at.is_(None), Lesson.completed_at >= start))
    )
    typed_unaided = (Attempt.test_type == Mode.TYPED) & ~Attempt.hinted
    best = (
        select(func.max(case((typed_unaided, TYPED_POINTS), else_=CHOICE_POINTS)).label("points"))
        .where(Attempt.lesson_id.in_(lessons), Attempt.attempted_at >= start)
        .where(Attempt.is_correct, Attempt.ruling != Ruling.CLAIMED)
        .group_by(Attempt.day, Attempt.user_word_id)
        .subquery()
    )
    return int(session.scalar(select(func.sum(best.c.points))) or 0)


def out_of_date(session: Session) -> Sequence[int]:
    """The contestants who have done anything since they were last counted."""
    counted_at = Contestant.counted_at
    query = select(Contestant.user_id).join(User)
    return session.scalars(
        query.where(or_(counted_at.is_(None), User.last_active_at >= counted_at))
    ).all()


def store_points(session: Session, points: Mapping[int, int], week: date, as_of: datetime) -> None:
    """Store the totals, except for learners who have left since they were counted."""
    for user_id, total in points.items():
        row = update(Contestant).where(Contestant.user_id == user_id)
        session.execute(row.values(points=total, week=week, counted_at=as_of))


def best_rivals(session: Session, user_id: int, week: date, limit: int) -> list[tuple[str, int]]:
    query = (
        select(Contestant.nickname, Contestant.points)
        .where(_rivals(user_id, week), Contestant.points > 0)
        .order_by(Contestant.points.desc(), Contestant.nickname_key)
    )
    return list(session.execute(query.limit(limit)).tuples())


def count_rivals_above(session: Session, user_id: int, week: date, points: int) -> int:
    query = select(func.count()).where(_rivals(user_id, week), Contestant.points > points)
    return session.execute(query).scalar_one()


def _rivals(user_id: int, week: date) -> ColumnElement[bool]:
    return (Contestant.week == week) & (Contestant.user_id != user_id)
