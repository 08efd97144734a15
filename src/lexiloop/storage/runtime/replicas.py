"""Queries on the running replicas."""

from collections.abc import Sequence

from sqlalchemy import delete, select
from sqlalchemy.orm import Session

from lexiloop.storage.database import upsert
from lexiloop.storage.tables.delivery import Replica


def beat(session: Session, process_id: str, name: str, beats: int) -> Sequence[Replica]:
    """Store a heartbeat, and return every replica."""
    row = upsert(session, Replica).values(process_id=process_id, name=name, beats=beats)
    session.execute(row.on_conflict_do_update(index_elements=["process_id"], set_={"beats": beats}))
    return session.scalars(select(Replica)).all()


def remove(session: Session, process_ids: Sequence[str]) -> None:
    session.execute(delete(Replica).where(Replica.process_id.in_(process_ids)))
