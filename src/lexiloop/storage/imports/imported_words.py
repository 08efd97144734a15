"""Writing an import's words in bulk, making them visible, and undoing them."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import Any

from sqlalchemy import Table, delete, exists, func, insert, select, update
from sqlalchemy.orm import Session

from lexiloop.learning.shelf import Shelf
from lexiloop.storage.tables.base import Base
from lexiloop.storage.tables.imports import ImportedWord
from lexiloop.storage.tables.learners import Profile
from lexiloop.storage.tables.words import UserWord, Word, WordStatistic

Columns = Mapping[str, Any]


def all_user_words(session: Session, user_id: int) -> Iterator[UserWord]:
    """The learner's words in every language and on every shelf."""
    query = select(UserWord).join(Profile).where(Profile.user_id == user_id)
    return iter(
        session.scalars(query.order_by(UserWord.user_word_id).execution_options(yield_per=500))
    )


def count_all(session: Session, user_id: int) -> int:
    query = select(func.count()).select_from(UserWord).join(Profile)
    return session.execute(query.where(Profile.user_id == user_id)).scalar_one()


def built_in_ids(
    session: Session, sense_ids: Collection[str], language: str
) -> dict[str | None, int]:
    query = select(Word.sense_id, Word.word_id)
    rows = session.execute(query.where(Word.sense_id.in_(sense_ids), Word.language == language))
    return dict(rows.tuples().all())


def other_ids(
    session: Session, user_id: int, word_keys: Collection[str], language: str
) -> dict[tuple[Any, ...], int]:
    """The ids of the learner's words that are not built in, by native language and both keys."""
    spelt = Word.word_key.in_(word_keys)
    theirs = select(Profile.profile_id).where(Profile.user_id == user_id)
    is_added = exists().where(UserWord.profile_id.in_(theirs), UserWord.word_id == Word.word_id)
    query = select(
        Word.word_id, Word.language, Word.native_language, Word.word_key, Word.translation_key
    )
    rows = [
        *session.execute(query.where(Word.owner_id == user_id, spelt)),
        *session.execute(query.where(Word.owner_id.is_(None), spelt, is_added)),
    ]
    return {tuple(row[2:]): row.word_id for row in rows if row.language == language}


def insert_all(session: Session, model: type[Base], rows: Sequence[Columns]) -> list[int]:
    """Insert rows that all have the same columns, and return their ids in the same order."""
    table = model.__table__
    assert isinstance(table, Table)
    if not rows:
        return []
    # SQLite numbers rows in order anyway, and asking for the order makes it insert one by one.
    ordered = session.get_bind().dialect.name != "sqlite"
    query = insert(table).returning(table.primary_key.columns[0], sort_by_parameter_order=ordered)
    return sorted(session.scalars(query, list(rows)))


def record(session: Session, rows: Sequence[Columns]) -> None:
    if rows:
        session.execute(insert(ImportedWord).execution_options(render_nulls=True), list(rows))


def recorded(session: Session, import_id: int, user_word_ids: Collection[int]) -> set[int]:
    query = select(ImportedWord.user_word_id).where(
        ImportedWord.import_id == import_id, ImportedWord.user_word_id.in_(user_word_ids)
    )
    return set(session.scalars(query))


def by_source_id(
    session: Session, import_id: int, source_ids: Collection[int]
) -> dict[int | None, int]:
    query = select(ImportedWord.source_id, ImportedWord.user_word_id, ImportedWord.import_id)
    # The import's id is checked in Python, or SQLite would scan the whole import for each part.
    rows = session.execute(query.where(ImportedWord.source_id.in_(source_ids)))
    return {source: user_word_id for source, user_word_id, owner in rows if owner == import_id}


def switch_on(session: Session, import_id: int) -> None:
    for shelf in (Shelf.ACTIVE, Shelf.PARKED, Shelf.REMOVED):
        bound_for = select(ImportedWord.user_word_id).where(
            ImportedWord.import_id == import_id, ImportedWord.shelf == shelf
        )
        session.execute(
            update(UserWord)
            .where(UserWord.user_word_id.in_(bound_for), UserWord.shelf == Shelf.STAGED)
            .values(shelf=shelf),
            execution_options={"synchronize_session": False},
        )


def take_records(
    session: Session, import_id: int, limit: int
) -> list[tuple[ImportedWord, UserWord]]:
    """Return some of the import's words, and delete their undo records."""
    of_import = ImportedWord.import_id == import_id
    query = select(ImportedWord, UserWord).join(UserWord).where(of_import)
    rows = list(session.execute(query.limit(limit)).tuples())
    ids = [row.user_word_id for _, row in rows]
    session.execute(delete(ImportedWord).where(of_import, ImportedWord.user_word_id.in_(ids)))
    return rows


def forget_statistics(session: Session, user_word_ids: Collection[int]) -> None:
    session.execute(delete(WordStatistic).where(WordStatistic.user_word_id.in_(user_word_ids)))


def erase(session: Session, user_id: int, rows: Sequence[UserWord]) -> None:
    """Delete the rows, and the learner's own words that no other row refers to."""
    ids = [row.user_word_id for row in rows]
    own = [row.word_id for row in rows if row.word.owner_id == user_id]
    session.execute(delete(UserWord).where(UserWord.user_word_id.in_(ids)))
    is_added = exists().where(UserWord.word_id == Word.word_id)
    session.execute(
        delete(Word).where(Word.word_id.in_(own), ~is_added),
        execution_options={"synchronize_session": False},
    )
