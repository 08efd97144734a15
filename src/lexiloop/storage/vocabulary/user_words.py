"""Queries on the words in one profile's dictionary."""

from collections.abc import Sequence
from datetime import datetime

from sqlalchemy import (
    BindParameter,
    ColumnElement,
    Connection,
    and_,
    bindparam,
    func,
    insert,
    select,
)
from sqlalchemy.orm import Session, contains_eager, joinedload

from lexiloop.languages.spelling import search_key
from lexiloop.learning.shelf import Shelf
from lexiloop.learning.word_state import Status
from lexiloop.storage.prepared import Prepared
from lexiloop.storage.tables.words import UserWord, Word
from lexiloop.storage.vocabulary.words import Pair, shared

VISIBLE = (Shelf.ACTIVE, Shelf.PARKED)

_BY_ID = (
    select(UserWord)
    .where(UserWord.user_word_id == bindparam("user_word_id"))
    .options(joinedload(UserWord.statistics))
)


_ADD = insert(UserWord)
_BY_STATUS = Prepared(
    select(UserWord.shelf, UserWord.status, func.count())
    .where(UserWord.profile_id == bindparam("profile"), UserWord.shelf.in_(VISIBLE))
    .group_by(UserWord.shelf, UserWord.status)
)
_SENSES = Prepared(
    select(Word.sense_id)
    .join_from(UserWord, Word)
    .where(UserWord.profile_id == bindparam("profile"), Word.level == bindparam("level"))
    .order_by(UserWord.user_word_id)
)


def on_shelves(profile_id: int | BindParameter[int], *shelves: Shelf) -> ColumnElement[bool]:
    return and_(UserWord.profile_id == profile_id, UserWord.shelf.in_(shelves))


def find(session: Session, profile_id: int, user_word_id: int) -> UserWord | None:
    row = session.scalars(_BY_ID, {"user_word_id": user_word_id}).unique().one_or_none()
    return row if row is not None and row.profile_id == profile_id else None


def by_word_id(session: Session, profile_id: int, word_ids: Sequence[int]) -> dict[int, UserWord]:
    """The profile's rows for these words, on any shelf, by word id."""
    query = select(UserWord).where(
        UserWord.profile_id == profile_id, UserWord.word_id.in_(word_ids)
    )
    return {row.word_id: row for row in session.scalars(query)}


def sense_ids(connection: Connection, profile_id: int, level: str) -> list[str]:
    """The level's built-in senses that the profile has ever had, in the order of adding."""
    return list(filter(None, _SENSES.scalars(connection, profile=profile_id, level=level)))


def add(
    connection: Connection,
    profile_id: int,
    word_ids: Sequence[int],
    now: datetime,
    by_learner: bool,
) -> None:
    common = {"profile_id": profile_id, "added_at": now, "added_by_learner": by_learner}
    if word_ids:
        connection.execute(_ADD, [common | {"word_id": word_id} for word_id in word_ids])


def page(
    session: Session, profile_id: int, shelves: Sequence[Shelf], search: str, start: int, size: int
) -> Sequence[UserWord]:
    query = (
        select(UserWord)
        .join(UserWord.word)
        .options(contains_eager(UserWord.word))
        .where(_matching(profile_id, shelves, search))
        .order_by(Word.word_key, UserWord.user_word_id)
    )
    return session.scalars(query.offset(start).limit(size)).all()


def count(session: Session, profile_id: int, shelves: Sequence[Shelf], search: str = "") -> int:
    query = select(func.count()).select_from(UserWord)
    if search:
        query = query.join(UserWord.word)
    return session.execute(query.where(_matching(profile_id, shelves, search))).scalar_one()


def count_by_status(connection: Connection, profile_id: int) -> dict[Status, int]:
    counts = dict.fromkeys(Status, 0)
    for _, status, number in _BY_STATUS.rows(connection, profile=profile_id):
        counts[status] += number
    return counts


def count_due(session: Session, profile_id: int, now: datetime) -> int:
    query = select(func.count()).where(
        on_shelves(profile_id, Shelf.ACTIVE),
        UserWord.status.in_((Status.LEARNING, Status.REVIEWING)),
        UserWord.next_review_at <= now,
    )
    return session.execute(query).scalar_one()


def count_typed_at_level(session: Session, profile_id: int, pair: Pair, level: str) -> int:
    """How many of the level's words are past the choice stage.

    It starts from the words, since a level is smaller than a large dictionary.
    """
    status = (
        select(UserWord.status)
        .where(UserWord.profile_id == profile_id, UserWord.word_id == Word.word_id)
        .scalar_subquery()
    )
    typed = status.in_((Status.REVIEWING, Status.MASTERED))
    query = select(func.count()).select_from(Word).where(shared(pair), Word.level == level, typed)
    return session.execute(query).scalar_one()


def _matching(profile_id: int, shelves: Sequence[Shelf], search: str) -> ColumnElement[bool]:
    shelved = on_shelves(profile_id, *shelves)
    if not search:
        return shelved
    return shelved & Word.search_text.contains(search_key(search), autoescape=True)
