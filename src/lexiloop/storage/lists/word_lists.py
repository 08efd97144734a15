"""Queries on a learner's lists."""

from sqlalchemy import delete, func, select
from sqlalchemy.orm import Session

from lexiloop.storage.tables.lists import ListEntry, WordList


def find(session: Session, user_id: int, list_id: int) -> WordList | None:
    row = session.get(WordList, list_id)
    return row if row is not None and row.user_id == user_id else None


def by_token(session: Session, token: str) -> WordList | None:
    return session.scalar(select(WordList).where(WordList.token == token))


def of_user(session: Session, user_id: int) -> list[WordList]:
    """The newest come first."""
    query = select(WordList).where(WordList.user_id == user_id)
    return list(session.scalars(query.order_by(WordList.list_id.desc())))


def sizes(session: Session, user_id: int) -> dict[int, int]:
    """How many words each of the learner's lists has. Empty lists are left out."""
    query = select(ListEntry.list_id, func.count()).join(WordList)
    query = query.where(WordList.user_id == user_id).group_by(ListEntry.list_id)
    return dict(session.execute(query).tuples().all())


def add(session: Session, row: WordList) -> WordList:
    session.add(row)
    session.flush()
    return row


def drop(session: Session, list_id: int) -> None:
    session.execute(delete(WordList).where(WordList.list_id == list_id))
