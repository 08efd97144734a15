"""Queries on classes themselves."""

from collections.abc import Sequence

from sqlalchemy import delete, select
from sqlalchemy.orm import Session

from lexiloop.storage.tables.classes import SchoolClass


def find(session: Session, class_id: int, lock: bool = False) -> SchoolClass | None:
    """With `lock`, others who change the class or join it wait, on any replica."""
    query = select(SchoolClass).where(SchoolClass.class_id == class_id)
    return session.scalar(query.with_for_update(key_share=True) if lock else query)


def by_token(session: Session, token: str) -> SchoolClass | None:
    return session.scalar(select(SchoolClass).where(SchoolClass.token == token))


def taught_by(session: Session, user_id: int) -> Sequence[SchoolClass]:
    query = select(SchoolClass).where(SchoolClass.teacher_id == user_id)
    return session.scalars(query.order_by(SchoolClass.class_id)).all()


def add(session: Session, row: SchoolClass) -> SchoolClass:
    session.add(row)
    session.flush()
    return row


def erase(session: Session, class_id: int) -> None:
    session.execute(delete(SchoolClass).where(SchoolClass.class_id == class_id))
