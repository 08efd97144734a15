"""Queries on the words of one list."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace

from sqlalchemy import ColumnElement, delete, func, insert, select, update
from sqlalchemy.orm import Session

from lexiloop.storage.tables.lists import ListEntry, ListWord

HAS_SENTENCE = ListEntry.sentence.is_not(None)
SHARES_SENTENCE = HAS_SENTENCE & ListEntry.shares_sentence


def count(session: Session, list_id: int, *conditions: ColumnElement[bool]) -> int:
    query = select(func.count()).where(ListEntry.list_id == list_id, *conditions)
    return session.execute(query).scalar_one()


def in_order(
    session: Session,
    list_id: int,
    *conditions: ColumnElement[bool],
    start: int = 0,
    size: int | None = None,
) -> Sequence[ListEntry]:
    query = select(ListEntry).where(ListEntry.list_id == list_id, *conditions)
    return session.scalars(query.order_by(ListEntry.entry_id).offset(start).limit(size)).all()


def last_id(session: Session, list_id: int) -> int:
    query = select(func.max(ListEntry.entry_id)).where(ListEntry.list_id == list_id)
    return session.scalar(query) or 0


def keys(session: Session, list_id: int, among: Collection[str] | None = None) -> set[str]:
    query = select(ListEntry.key).where(ListEntry.list_id == list_id)
    return set(session.scalars(query if among is None else query.where(ListEntry.key.in_(among))))


def columns(list_id: int, word: ListWord) -> dict[str, object]:
    plain = replace(word, sentence=None)
    return {"list_id": list_id, "key": word.key, "word": plain, "sentence": word.sentence}


def add(session: Session, list_id: int, words: Iterable[ListWord]) -> None:
    if rows := [columns(list_id, word) for word in words]:
        session.execute(insert(ListEntry).execution_options(render_nulls=True), rows)


def find(session: Session, list_id: int, entry_id: int) -> ListEntry | None:
    row = session.get(ListEntry, entry_id)
    return row if row is not None and row.list_id == list_id else None


def drop(session: Session, list_id: int, key: str) -> None:
    session.execute(delete(ListEntry).where(ListEntry.list_id == list_id, ListEntry.key == key))


def share_sentences(session: Session, list_id: int, up_to: int) -> None:
    """Share the sentences of the entries up to this id, and no others."""
    query = update(ListEntry).where(ListEntry.list_id == list_id, HAS_SENTENCE)
    session.execute(
        query.values(shares_sentence=ListEntry.entry_id <= up_to),
        execution_options={"synchronize_session": False},
    )
