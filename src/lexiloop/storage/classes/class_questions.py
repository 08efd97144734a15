"""Queries on the questions that students have passed on to their teachers."""

from collections.abc import Sequence
from datetime import datetime

from sqlalchemy import delete, func, select, update
from sqlalchemy.orm import Session

from lexiloop.storage.tables.class_notes import ClassQuestion, QuestionState
from lexiloop.storage.tables.classes import Member, SchoolClass

_IS_WAITING = ClassQuestion.state == QuestionState.WAITING


def find(session: Session, question_id: int) -> tuple[ClassQuestion, Member, SchoolClass] | None:
    query = select(ClassQuestion, Member, SchoolClass).select_from(ClassQuestion)
    query = query.join(Member).join(SchoolClass).where(ClassQuestion.question_id == question_id)
    return session.execute(query).tuples().first()


def of_member(session: Session, member_id: int) -> Sequence[ClassQuestion]:
    """The newest comes first."""
    query = select(ClassQuestion).where(ClassQuestion.member_id == member_id)
    return session.scalars(query.order_by(ClassQuestion.question_id.desc())).all()


def waiting(session: Session, class_id: int, skip: int, count: int) -> Sequence[ClassQuestion]:
    """The oldest comes first."""
    query = select(ClassQuestion).join(Member).where(Member.class_id == class_id, _IS_WAITING)
    query = query.order_by(ClassQuestion.question_id).offset(skip).limit(count)
    return session.scalars(query).all()


def count_waiting(session: Session, class_id: int) -> int:
    query = select(func.count()).select_from(ClassQuestion).join(Member)
    return session.execute(query.where(Member.class_id == class_id, _IS_WAITING)).scalar_one()


def add(session: Session, row: ClassQuestion) -> int:
    session.add(row)
    session.flush()
    return row.question_id


def due(session: Session, now: datetime, count: int) -> Sequence[int]:
    query = select(ClassQuestion.question_id).where(ClassQuestion.tell_at <= now)
    return session.scalars(query.order_by(ClassQuestion.tell_at).limit(count)).all()


def tell_again(
    session: Session, question_id: int, state: QuestionState, answer: str, at: datetime | None
) -> None:
    """Nothing changes if the teacher has answered meanwhile, since that is yet to be told."""
    query = update(ClassQuestion).filter_by(question_id=question_id, state=state, answer=answer)
    session.execute(query.values(tell_at=at))


def prune(session: Session, closed_before: datetime) -> None:
    session.execute(delete(ClassQuestion).where(ClassQuestion.closed_at < closed_before))
