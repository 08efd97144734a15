"""Queries on who is in a class, and who was removed from it."""

from datetime import datetime

from sqlalchemy import delete, func, select
from sqlalchemy.orm import Session

from lexiloop.storage.tables.classes import Member, Removal, SchoolClass


def find(session: Session, class_id: int, user_id: int) -> Member | None:
    query = select(Member).where(Member.class_id == class_id, Member.user_id == user_id)
    return session.scalar(query)


def of_class(session: Session, class_id: int) -> list[Member]:
    """In the order of their names."""
    rows = session.scalars(select(Member).where(Member.class_id == class_id))
    return sorted(rows, key=lambda member: (member.name.casefold(), member.member_id))


def count(session: Session, class_id: int) -> int:
    return session.execute(select(func.count()).where(Member.class_id == class_id)).scalar_one()


def classes_of(session: Session, user_id: int) -> list[tuple[SchoolClass, Member]]:
    query = select(SchoolClass, Member).join(Member).where(Member.user_id == user_id)
    return list(session.execute(query.order_by(Member.member_id)).tuples())


def add(session: Session, class_id: int, user_id: int, name: str, now: datetime) -> Member:
    session.add(member := Member(class_id=class_id, user_id=user_id, name=name, joined_at=now))
    session.flush()
    return member


def erase(session: Session, member_id: int) -> None:
    session.execute(delete(Member).where(Member.member_id == member_id))


def bar(session: Session, class_id: int, user_id: int) -> None:
    session.add(Removal(class_id=class_id, user_id=user_id))


def is_barred(session: Session, class_id: int, user_id: int) -> bool:
    return session.get(Removal, (class_id, user_id)) is not None


def count_barred(session: Session, class_id: int) -> int:
    return session.execute(select(func.count()).where(Removal.class_id == class_id)).scalar_one()


def unbar_all(session: Session, class_id: int) -> None:
    session.execute(delete(Removal).where(Removal.class_id == class_id))
