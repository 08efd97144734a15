"""Queries on assignments and their words."""

from collections.abc import Sequence
from datetime import datetime

from sqlalchemy import delete, insert, select
from sqlalchemy.orm import Session

from lexiloop.storage.tables.classes import AssignedWord, Assignment
from lexiloop.storage.tables.lists import ListWord


def find(session: Session, class_id: int, assignment_id: int) -> Assignment | None:
    row = session.get(Assignment, assignment_id)
    return row if row is not None and row.class_id == class_id else None


def of_class(session: Session, class_id: int) -> Sequence[Assignment]:
    """The latest date first, and no drafts."""
    query = (
        select(Assignment)
        .where(Assignment.class_id == class_id, Assignment.due_on.is_not(None))
        .order_by(Assignment.due_on.desc(), Assignment.assignment_id.desc())
    )
    return session.scalars(query).all()


def replace_draft(
    session: Session,
    class_id: int,
    title: str,
    words: Sequence[tuple[str, str, ListWord]],
    now: datetime,
) -> Assignment:
    """A class has one draft at most. Each word comes with its spelling and its translation."""
    is_draft = (Assignment.class_id == class_id) & Assignment.due_on.is_(None)
    session.execute(delete(Assignment).where(is_draft))
    session.add(row := Assignment(class_id=class_id, title=title, size=len(words), created_at=now))
    session.flush()
    common = {"assignment_id": row.assignment_id}
    rows = [common | {"word": word, "translation": to, "copy": copy} for word, to, copy in words]
    session.execute(insert(AssignedWord), rows)
    return row


def words(session: Session, assignment_id: int) -> Sequence[AssignedWord]:
    query = select(AssignedWord).where(AssignedWord.assignment_id == assignment_id)
    return session.scalars(query).all()


def pairs(session: Session, assignment_id: int) -> list[tuple[str, str]]:
    query = select(AssignedWord.word, AssignedWord.translation).where(
        AssignedWord.assignment_id == assignment_id
    )
    return list(session.execute(query.order_by(AssignedWord.assigned_word_id)).tuples())


def last_languages(session: Session, class_id: int) -> list[str]:
    """The languages of the class's latest word that is not built in, among its last few."""
    query = select(AssignedWord.copy).join(Assignment).where(Assignment.class_id == class_id)
    latest = session.scalars(query.order_by(AssignedWord.assigned_word_id.desc()).limit(100))
    return next((list(word.sense.entries) for word in latest.all() if not word.sense.id), [])


def erase(session: Session, assignment_id: int) -> None:
    session.execute(delete(Assignment).where(Assignment.assignment_id == assignment_id))
