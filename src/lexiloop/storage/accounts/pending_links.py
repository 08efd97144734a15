"""Queries on the link that a learner is following."""

from sqlalchemy.orm import Session

from lexiloop.storage.tables.lists import PendingLink


def find(session: Session, user_id: int) -> PendingLink | None:
    return session.get(PendingLink, user_id)


def keep(session: Session, link: PendingLink) -> None:
    """It takes the place of the learner's earlier one."""
    session.merge(link)
