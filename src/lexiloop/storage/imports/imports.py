"""Queries on imports and their parts."""

from collections.abc import Sequence
from datetime import datetime

from sqlalchemy import delete, insert, select
from sqlalchemy.orm import Session

from lexiloop.storage.tables.imports import Import, ImportPart, PartKind, Stage

UNCONFIRMED = (Stage.ASKING, Stage.PREVIEW)
WRITING = (Stage.ADDING, Stage.UNDOING)
RUNNING = (*WRITING, Stage.LOOKING_UP)
UNDOABLE = (Stage.LOOKING_UP, Stage.PAUSED, Stage.DONE)


def add(session: Session, row: Import) -> Import:
    session.add(row)
    session.flush()
    return row


def find(session: Session, user_id: int, import_id: int) -> Import | None:
    row = session.get(Import, import_id)
    return row if row is not None and row.user_id == user_id else None


def latest(session: Session, user_id: int, stages: Sequence[Stage]) -> Import | None:
    query = select(Import).where(Import.user_id == user_id, Import.stage.in_(stages))
    return session.scalar(query.order_by(Import.import_id.desc()).limit(1))


def drop_unconfirmed(session: Session, user_id: int) -> None:
    session.execute(delete(Import).where(Import.user_id == user_id, Import.stage.in_(UNCONFIRMED)))


def unchanged_since(
    session: Session, stages: Sequence[Stage], moment: datetime
) -> list[tuple[int, int]]:
    """Anyone's imports, each as its learner's id and its own."""
    query = select(Import.user_id, Import.import_id)
    rows = session.execute(query.where(Import.stage.in_(stages), Import.changed_at <= moment))
    return list(rows.tuples())


def drop(session: Session, import_id: int) -> None:
    session.execute(delete(Import).where(Import.import_id == import_id))


def add_parts(
    session: Session, import_id: int, first: int, parts: Sequence[tuple[PartKind, str]]
) -> None:
    rows = [
        {"import_id": import_id, "number": number, "kind": kind, "content": content}
        for number, (kind, content) in enumerate(parts, start=first)
    ]
    session.execute(insert(ImportPart), rows)


def next_part(session: Session, import_id: int) -> ImportPart | None:
    query = select(ImportPart).where(ImportPart.import_id == import_id)
    return session.scalar(query.order_by(ImportPart.number).limit(1))


def drop_parts(session: Session, import_id: int, number: int | None = None) -> None:
    query = delete(ImportPart).where(ImportPart.import_id == import_id)
    session.execute(query if number is None else query.where(ImportPart.number == number))
