"""Queries on placement tests. A learner has one at most."""

from sqlalchemy import delete, select
from sqlalchemy.orm import Session

from lexiloop.storage.tables.placement import PlacementTest


def find(session: Session, user_id: int) -> PlacementTest | None:
    return session.scalar(select(PlacementTest).where(PlacementTest.user_id == user_id))


def create(session: Session, user_id: int, language: str) -> PlacementTest:
    discard(session, user_id)
    test = PlacementTest(user_id=user_id, language=language, items=(), responses=())
    session.add(test)
    session.flush()
    return test


def discard(session: Session, user_id: int) -> None:
    session.execute(delete(PlacementTest).where(PlacementTest.user_id == user_id))
