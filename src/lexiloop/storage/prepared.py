"""Statements that run on every answer, with SQLAlchemy's work on them done only once.

Executing a Core statement looks up its compiled form and its type conversions anew each time,
which costs more than SQLite takes to run it.
"""

import sqlite3
from collections import namedtuple
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from sqlalchemy import Connection, Dialect
from sqlalchemy.exc import DBAPIError
from sqlalchemy.sql.compiler import SQLCompiler

_Convert = Callable[[Any], Any]


class Outcome(NamedTuple):
    """What the driver says of a statement that has run."""

    description: Sequence[Any]
    raw_rows: Sequence[Any]
    rowcount: int


@dataclass
class _Compiled:
    sql: str
    parameters: Sequence[tuple[str, _Convert | None]]
    # The values that the statement itself gives to some of its parameters.
    constants: dict[str, Any]
    # Known after the first run, since a conversion can depend on the type that the server reports.
    readers: list[tuple[int, _Convert]] | None = None


class Prepared:
    """An INSERT or UPDATE sets the `columns`, from values of the same names."""

    def __init__(self, statement: Any, columns: Sequence[str] | None = None) -> None:
        self._statement, self._columns = statement, columns
        self._compiled: dict[str, _Compiled] = {}
        returned = getattr(statement, "exported_columns", {})
        self._types = [column.type for column in returned]
        self._row: Any = namedtuple("Row", returned.keys(), rename=True)  # type: ignore[misc]

    def run(self, connection: Connection, **values: Any) -> Outcome:
        compiled = self._for(connection.dialect)
        values = compiled.constants | values
        converted = [
            convert(values[name]) if convert else values[name]
            for name, convert in compiled.parameters
        ]
        if connection.dialect.name == "sqlite":
            return _on_sqlite(connection, compiled.sql, converted)
        names = (name for name, _ in compiled.parameters)
        result = connection.exec_driver_sql(compiled.sql, dict(zip(names, converted, strict=True)))
        if not result.returns_rows:
            return Outcome((), [], result.rowcount)
        return Outcome(result.cursor.description, result.all(), result.rowcount)

    def rows(self, connection: Connection, **values: Any) -> list[Any]:
        """The rows that the statement returns, as named tuples."""
        result, dialect = self.run(connection, **values), connection.dialect
        compiled = self._for(dialect)
        if compiled.readers is None:
            reported = [column[1] for column in result.description]
            compiled.readers = [
                (index, read)
                for index, (kind, code) in enumerate(zip(self._types, reported, strict=True))
                if (read := kind.dialect_impl(dialect).result_processor(dialect, code))
            ]
        rows = []
        for raw in result.raw_rows:
            row = list(raw)
            for index, read in compiled.readers:
                if row[index] is not None:
                    row[index] = read(row[index])
            rows.append(self._row._make(row))
        return rows

    def first(self, connection: Connection, **values: Any) -> Any:
        return next(iter(self.rows(connection, **values)), None)

    def _for(self, dialect: Dialect) -> _Compiled:
        if dialect.name not in self._compiled:
            compiled: SQLCompiler = self._statement.compile(
                dialect=dialect, column_keys=self._columns
            )
            binds = {name: bind for bind, name in compiled.bind_names.items()}
            parameters = [
                (name, binds[name].type.dialect_impl(dialect).bind_processor(dialect))
                for name in compiled.positiontup or binds
            ]
            constants = {name: bind.value for name, bind in binds.items() if not bind.required}
            self._compiled[dialect.name] = _Compiled(str(compiled), parameters, constants)
        return self._compiled[dialect.name]


def _on_sqlite(connection: Connection, sql: str, values: Sequence[Any]) -> Outcome:
    """Skip SQLAlchemy's execution too. PostgreSQL cannot, since that notices a lost connection."""
    driver = connection.connection.driver_connection
    assert driver is not None
    try:
        cursor = driver.execute(sql, values)
        return Outcome(cursor.description, cursor.fetchall(), cursor.rowcount)
    except sqlite3.Error as error:
        raise DBAPIError.instance(sql, None, error, sqlite3.Error) from error
