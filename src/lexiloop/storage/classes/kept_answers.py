"""Queries on the answers that teachers have kept."""

from collections.abc import Collection, Sequence

from sqlalchemy import select
from sqlalchemy.orm import Session

from lexiloop.storage.tables.class_notes import KeptAnswer


def of_classes(session: Session, class_ids: Collection[int]) -> Sequence[KeptAnswer]:
    """The newest comes first."""
    query = select(KeptAnswer).where(KeptAnswer.class_id.in_(class_ids))
    return session.scalars(query.order_by(KeptAnswer.kept_id.desc())).all()


def find(session: Session, kept_id: int) -> KeptAnswer | None:
    return session.get(KeptAnswer, kept_id)


def add(session: Session, row: KeptAnswer) -> None:
    session.add(row)
    session.flush()


def erase(session: Session, row: KeptAnswer) -> None:
    session.delete(row)
