"""What all tables share: column types and constraint names."""

from collections.abc import Callable
from datetime import datetime, timezone
from enum import Enum as PythonEnum
from functools import cache
from typing import Any, ClassVar, Generic, TypeVar

from pydantic import TypeAdapter
from sqlalchemy import (
    JSON,
    BigInteger,
    DateTime,
    Dialect,
    Double,
    Enum,
    ForeignKey,
    Integer,
    MetaData,
    Text,
    TypeDecorator,
)
from sqlalchemy.orm import DeclarativeBase

T = TypeVar("T")

# Buttons in chats can carry the ids of deleted rows, so SQLite must never reuse an id.
NEVER_REUSE_IDS = {"sqlite_autoincrement": True}
ANOTHER_OWNER = "another_owner"


class UtcDateTime(TypeDecorator[datetime]):
    """Stored as UTC without a zone, which both databases treat alike; read back with one."""

    impl = DateTime
    cache_ok = True

    def process_bind_param(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        return value and value.astimezone(timezone.utc).replace(tzinfo=None)

    def process_result_value(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        return value and value.replace(tzinfo=timezone.utc)

    def bind_processor(self, dialect: Dialect) -> Callable[[datetime | None], Any] | None:
        """On SQLite, this writes the same text as SQLAlchemy does, in a fraction of the time."""
        return _utc_text if dialect.name == "sqlite" else super().bind_processor(dialect)

    def result_processor(self, dialect: Dialect, coltype: Any) -> Callable[[Any], Any] | None:
        if dialect.name != "sqlite":
            return super().result_processor(dialect, coltype)
        return lambda text: text and datetime.fromisoformat(f"{text}+00:00")


def _utc_text(value: datetime | None) -> str | None:
    if value is None:
        return None
    return value.astimezone(timezone.utc).isoformat(" ", "microseconds").removesuffix("+00:00")


class Packed(TypeDecorator[T], Generic[T]):
    """An immutable Python value, stored as JSON."""

    impl = JSON
    cache_ok = True

    def __init__(self, shape: Any, has_few_values: bool = False) -> None:
        super().__init__(none_as_null=True)
        self.shape, self.has_few_values = shape, has_few_values
        self._adapter: TypeAdapter[T] = TypeAdapter(shape)

    def process_bind_param(self, value: T | None, dialect: Dialect) -> Any:
        return None if value is None else self._adapter.dump_python(value, mode="json")

    def bind_processor(self, dialect: Dialect) -> Callable[[T | None], Any] | None:
        """SQLite takes JSON as text, which pydantic can write in one step instead of two."""
        if dialect.name != "sqlite":
            return super().bind_processor(dialect)
        dump = self._adapter.serializer.to_json
        return lambda value: None if value is None else dump(value).decode()

    def process_result_value(self, value: Any, dialect: Dialect) -> T | None:
        return None if value is None else self._adapter.validate_python(value)

    def result_processor(self, dialect: Dialect, coltype: Any) -> Callable[[Any], Any] | None:
        if dialect.name != "sqlite":
            return super().result_processor(dialect, coltype)
        load = self._adapter.validator.validate_json

        def read(text: str | None) -> Any:
            return None if text is None or text == "null" else load(text)

        return cache(read) if self.has_few_values else read


class Base(DeclarativeBase):
    metadata = MetaData(
        naming_convention={
            "ix": "ix_%(table_name)s_%(column_0_N_name)s",
            "uq": "uq_%(table_name)s_%(column_0_N_name)s",
            "fk": "fk_%(table_name)s_%(column_0_name)s",
            "pk": "pk_%(table_name)s",
        }
    )
    type_annotation_map: ClassVar = {
        int: BigInteger().with_variant(Integer, "sqlite"),
        float: Double,
        str: Text,
        datetime: UtcDateTime,
        PythonEnum: Enum(
            PythonEnum,
            native_enum=False,
            length=32,
            values_callable=lambda members: [member.value for member in members],
        ),
    }


def belongs_to(column: str) -> ForeignKey:
    """A foreign key that cascades on delete, so that deleting a learner leaves nothing."""
    return ForeignKey(column, ondelete="CASCADE")


def refers_to(column: str) -> ForeignKey:
    """A foreign key to another person's row. It cascades too, but their export never follows it."""
    return ForeignKey(column, ondelete="CASCADE", info={ANOTHER_OWNER: True})
