"""Copying every row from one database to another, between SQLite and PostgreSQL.

Nothing here names a table, so a new one is copied as soon as it is declared.
"""

from collections.abc import Iterator, Sequence
from typing import Any

import psycopg
from psycopg import sql
from sqlalchemy import (
    JSON,
    Column,
    Connection,
    Enum,
    Table,
    Text,
    TypeDecorator,
    cast,
    column,
    func,
    select,
    table,
    text,
    type_coerce,
)
from sqlalchemy.types import TypeEngine

from lexiloop.errors import LexiloopError
from lexiloop.storage.tables import all_tables

Batch = Sequence[Sequence[Any]]

_ROWS_AT_A_TIME = 2000


def copy_all(source: Connection, target: Connection) -> None:
    """Replace the target's rows with the source's. Both have the current schema."""
    tables = all_tables().sorted_tables
    to_sqlite = target.dialect.name == "sqlite"
    if to_sqlite:
        for one in reversed(tables):
            target.execute(one.delete())
    else:
        names = map(target.dialect.identifier_preparer.format_table, tables)
        target.execute(text(f"TRUNCATE {', '.join(names)}"))
    for one in tables:
        (_insert if to_sqlite else _copy_in)(target, one, _batches(source, one))
        if _count(source, one) != _count(target, one):
            raise LexiloopError(f"The copy of the table {one.name} is incomplete: try again.")
        if one.autoincrement_column is not None:
            _skip_ids(target, one, _last_id(source, one))
    if not to_sqlite:
        target.execute(text(f"ANALYZE {', '.join(one.name for one in tables)}"))


def _stored_type(declared: Column[Any]) -> TypeEngine[Any]:
    """JSON and enumerations are copied as the text that is stored, without being parsed."""
    kind = declared.type
    kind = kind.impl_instance if isinstance(kind, TypeDecorator) else kind
    return Text() if isinstance(kind, JSON | Enum) else kind


def _batches(source: Connection, one: Table) -> Iterator[Batch]:
    kinds = {declared: _stored_type(declared) for declared in one.columns}
    query = select(
        *(
            cast(declared, kind) if isinstance(kind, Text) else type_coerce(declared, kind)
            for declared, kind in kinds.items()
        )
    ).order_by(*one.primary_key)
    yield from source.execute(query.execution_options(yield_per=_ROWS_AT_A_TIME)).partitions()


def _insert(target: Connection, one: Table, batches: Iterator[Batch]) -> None:
    plain = table(one.name, *(column(c.name, _stored_type(c)) for c in one.columns))
    names = plain.columns.keys()
    for batch in batches:
        target.execute(plain.insert(), [dict(zip(names, row, strict=True)) for row in batch])


def _copy_in(target: Connection, one: Table, batches: Iterator[Batch]) -> None:
    names = sql.SQL(", ").join(sql.Identifier(declared.name) for declared in one.columns)
    statement = sql.SQL("COPY {} ({}) FROM STDIN").format(sql.Identifier(one.name), names)
    driver = target.connection.driver_connection
    assert isinstance(driver, psycopg.Connection)
    try:
        with driver.cursor() as cursor, cursor.copy(statement) as stream:
            for batch in batches:
                for row in batch:
                    stream.write_row(row)
    except psycopg.Error as error:
        cause = str(error).splitlines()[0]
        raise LexiloopError(f"PostgreSQL did not take the table {one.name} ({cause}).") from error


def _count(connection: Connection, one: Table) -> int:
    return connection.execute(select(func.count()).select_from(one)).scalar_one()


def _last_id(connection: Connection, one: Table) -> int:
    """The highest id ever handed out, which a deleted row may have had."""
    if connection.dialect.name == "sqlite":
        query = "SELECT seq FROM sqlite_sequence WHERE name = :table"
    else:
        query = "SELECT pg_sequence_last_value(pg_get_serial_sequence(:table, :key))"
    issued = connection.scalar(text(query), _names(one))
    highest: Any = connection.scalar(select(func.max(one.autoincrement_column)))
    return int(max(issued or 0, highest or 0))


def _skip_ids(target: Connection, one: Table, last: int) -> None:
    """Advance the id counter.

    Buttons in chats can carry the ids of deleted rows, so no id may be used again.
    """
    values = _names(one) | {"last": max(last, _last_id(target, one))}
    if not values["last"]:
        return
    if target.dialect.name != "sqlite":
        target.execute(text("SELECT setval(pg_get_serial_sequence(:table, :key), :last)"), values)
    elif one.dialect_options["sqlite"]["autoincrement"]:
        target.execute(text("DELETE FROM sqlite_sequence WHERE name = :table"), values)
        target.execute(text("INSERT INTO sqlite_sequence VALUES (:table, :last)"), values)


def _names(one: Table) -> dict[str, Any]:
    assert one.autoincrement_column is not None
    return {"table": one.name, "key": one.autoincrement_column.name}
