"""Checking, writing and undoing the rows that are restored from a JSON export."""

from collections.abc import Callable, Mapping
from dataclasses import is_dataclass
from datetime import date
from functools import cache
from typing import Annotated, Any, NamedTuple

from pydantic import AfterValidator, AwareDatetime, BaseModel, create_model
from pydantic_core import to_jsonable_python
from sqlalchemy import JSON, Column, Table, delete, exists, insert, select
from sqlalchemy.orm import Session

from lexiloop.storage.accounts.exports import DERIVED
from lexiloop.storage.database import upsert
from lexiloop.storage.tables import all_tables
from lexiloop.storage.tables.base import Base, Packed, UtcDateTime
from lexiloop.storage.tables.imports import ImportedRecord
from lexiloop.storage.tables.learners import Profile
from lexiloop.storage.tables.lessons import Lesson
from lexiloop.storage.tables.reading import FamiliarWord, LearnerText

# These tables refer only to a learner or a profile, so their rows are restored as they are.
PLAIN_TABLES = ("practice_days", "known_words", "daily_goals", "achievements", "familiar_words")

_YEARS = range(1970, 2200)
_LONGEST_TEXT = 5000
_LONGEST_LIST = 500
_LARGEST_COUNT = 10**7


class AlreadyRead(NamedTuple):
    """A learner's texts by title and length, and their known words, each after its language."""

    texts: set[tuple[str, str, int]]
    familiar: set[tuple[str, str]]


def already_read(session: Session, user_id: int) -> AlreadyRead:
    theirs = select(Profile.target_language).where(Profile.user_id == user_id)
    texts = theirs.join(LearnerText).add_columns(LearnerText.title, LearnerText.length)
    familiar = theirs.join(FamiliarWord).add_columns(FamiliarWord.word_key)
    return AlreadyRead(
        {(language, title, length) for language, title, length in session.execute(texts)},
        {(language, key) for language, key in session.execute(familiar)},
    )


def parse_row(table_name: str, row: Mapping[str, Any]) -> dict[str, Any]:
    """The row's values as its columns take them. Raises pydantic's `ValidationError`."""
    return dict(_row_model(table_name).model_validate(row))


def restore(
    session: Session, import_id: int, table_name: str, row: Mapping[str, Any]
) -> int | str | None:
    """Write a row, unless one with its key is there. Returns the first column of its key."""
    table = _table(table_name)
    query = upsert(session, _model(table)).on_conflict_do_nothing().returning(*table.primary_key)
    key = session.execute(query.values(row)).mappings().first()
    if key is None:
        return None
    primary_key: dict[str, int | str] = to_jsonable_python(dict(key))
    session.execute(
        insert(ImportedRecord).values(
            import_id=import_id, table_name=table_name, primary_key=primary_key
        )
    )
    return next(iter(primary_key.values()))


def take_back(session: Session, import_id: int, limit: int, profiles: bool) -> int:
    """Delete some of the restored profiles, or else some other rows; returns how many."""
    is_profile = ImportedRecord.table_name == Profile.__tablename__
    query = select(ImportedRecord).where(
        ImportedRecord.import_id == import_id, is_profile == profiles
    )
    records = session.scalars(query.limit(limit)).all()
    for record in records:
        table = _table(record.table_name)
        conditions = [
            table.c[name] == _from_json(table.c[name])(value)
            for name, value in record.primary_key.items()
        ]
        if profiles:  # A language that the learner has started to use since the import is kept.
            conditions += [
                ~Profile.is_active,
                ~exists().where(Lesson.profile_id == Profile.profile_id),
            ]
        session.execute(delete(table).where(*conditions))
        session.delete(record)
    return len(records)


def _table(name: str) -> Table:
    return _tables()[name]


@cache
def _tables() -> Mapping[str, Table]:
    return all_tables().tables


def _model(table: Table) -> type[Base]:
    return next(mapper.class_ for mapper in Base.registry.mappers if mapper.local_table is table)


def _from_json(column: Column[Any]) -> Callable[[Any], Any]:
    return date.fromisoformat if column.type.python_type is date else lambda value: value


@cache
def _row_model(table_name: str) -> type[BaseModel]:
    fields: dict[str, Any] = {}
    for column in _table(table_name).columns:
        if column.name in DERIVED.get(table_name, ()):
            continue
        if column.name == "word_counts":  # A book's are long, and have a check of their own.
            fields[column.name] = (str, ...)
            continue
        is_id = column.name.endswith("_id")
        shape = Annotated[_shape(column), AfterValidator(_is_id if is_id else _is_sane)]  # type: ignore[valid-type]
        if column.nullable:
            fields[column.name] = (shape | None, None)
        else:  # A column that is newer than the file takes its default.
            default = column.default
            fields[column.name] = (
                shape,
                getattr(default, "arg", ...) if default and default.is_scalar else ...,
            )
    return create_model(table_name, **fields)


def _shape(column: Column[Any]) -> Any:
    if isinstance(column.type, Packed):
        return column.type.shape
    if isinstance(column.type, UtcDateTime):
        return AwareDatetime
    return dict[str, str] if isinstance(column.type, JSON) else column.type.python_type


def _is_id(value: object) -> object:
    return _is_sane(value) if not isinstance(value, int) else _checked(value, 0 <= value < 2**63)


def _is_sane(value: Any) -> Any:
    """Refuse what a database cannot store, or what would overflow once it is worked with."""
    if isinstance(value, str):
        return _checked(value, len(value.encode()) <= 4 * _LONGEST_TEXT and "\0" not in value)
    if isinstance(value, int | float):
        return _checked(value, 0 <= value <= _LARGEST_COUNT)
    if isinstance(value, date):
        return _checked(value, value.year in _YEARS)
    if is_dataclass(value):
        _is_sane([getattr(value, name) for name in value.__dataclass_fields__])
    elif isinstance(value, dict):
        _is_sane([*value, *value.values()])
    elif isinstance(value, list | tuple | frozenset):
        for one in _checked(value, len(value) <= _LONGEST_LIST):
            _is_sane(one)
    return value


def _checked(value: Any, is_in_range: bool) -> Any:
    if not is_in_range:
        raise ValueError("out of range")
    return value
