"""Queries on the files of a class's notes."""

from collections.abc import Collection, Sequence

from sqlalchemy import select
from sqlalchemy.orm import Session

from lexiloop.storage.tables.class_notes import NotesFile
from lexiloop.storage.tables.classes import SchoolClass


def of_classes(session: Session, class_ids: Collection[int]) -> Sequence[NotesFile]:
    query = select(NotesFile).where(NotesFile.class_id.in_(class_ids))
    return session.scalars(query.order_by(NotesFile.file_id)).all()


def find(session: Session, file_id: int) -> NotesFile | None:
    return session.get(NotesFile, file_id)


def courses(session: Session, file_ids: Collection[int]) -> list[str]:
    query = select(NotesFile.course).where(NotesFile.file_id.in_(file_ids))
    return [course for course in session.scalars(query.order_by(NotesFile.file_id)) if course]


def first_waiting(session: Session, teacher_id: int | None = None) -> dict[int, NotesFile]:
    """The file that has waited longest, for this teacher or for each."""
    query = select(SchoolClass.teacher_id, NotesFile).join(NotesFile)
    if teacher_id is not None:
        query = query.where(SchoolClass.teacher_id == teacher_id)
    query = query.where(NotesFile.upload.is_not(None)).order_by(NotesFile.file_id.desc())
    return dict(session.execute(query).tuples().all())


def add(session: Session, row: NotesFile) -> None:
    session.add(row)


def erase(session: Session, row: NotesFile) -> None:
    session.delete(row)
