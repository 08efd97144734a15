"""Statements that every lesson runs, with SQLAlchemy's work on them done only once.

Executing a Core statement looks up its compiled form and its type conversions anew each time,
which costs more than SQLite takes to run it.
"""

import sqlite3
from collections import namedtuple
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any, NamedTuple

from sqlalchemy import BindParameter, Boolean, Connection, Dialect, Enum
from sqlalchemy.exc import DBAPIError
from sqlalchemy.sql.compiler import SQLCompiler
from sqlalchemy.sql.visitors import iterate
from sqlalchemy.types import TypeEngine

_Convert = Callable[[Any], Any]


class DriverResult(NamedTuple):
    """What the driver says of a statement that has run."""

    description: Sequence[Any]
    raw_rows: Sequence[Any]
    rowcount: int


@dataclass
class _Compiled:
    sql: str
    # The names of the parameters, in the order in which the driver takes them.
    names: Sequence[str]
    # The values that the statement itself gives to some of its parameters.
    constants: dict[str, Any]
    # For each list that the caller gives, the names that its items go by.
    items: Mapping[str, Sequence[str]]
    # The conversions of parameters and of columns, each after its position.
    writers: list[tuple[int, _Convert]]
    # Known after the first run, since a conversion can depend on the type that the server reports.
    readers: list[tuple[int, _Convert]] | None = None


class Prepared:
    """An INSERT or UPDATE sets the `columns`, from values of the same names.

    The value of an expanding parameter, as in `IN (…)`, is a list.
    """

    def __init__(self, statement: Any, columns: Sequence[str] | None = None) -> None:
        self._statement, self._columns = statement, columns
        self._compiled: dict[tuple[object, ...], _Compiled] = {}
        self._lists = sorted(
            {
                one.key
                for one in iterate(statement)
                if isinstance(one, BindParameter) and one.expanding and one.required
            }
        )
        returned = getattr(statement, "exported_columns", {})
        self._types = [column.type for column in returned]
        self._row: Any = namedtuple("Row", returned.keys(), rename=True)  # type: ignore[misc]

    def run(self, connection: Connection, /, **values: Any) -> DriverResult:
        return self._run(connection, values)[1]

    def rows(self, connection: Connection, /, **values: Any) -> list[Any]:
        """The rows that the statement returns, as named tuples."""
        compiled, result = self._run(connection, values)
        if compiled.readers is None:
            compiled.readers = self._readers(connection.dialect, result.description)
        if len(result.raw_rows) > 1:  # Many rows are quicker to convert a column at a time.
            columns: list[Iterable[Any]] = list(zip(*result.raw_rows, strict=True))
            for index, convert in compiled.readers:
                columns[index] = map(convert, columns[index])
            return list(map(self._row._make, zip(*columns, strict=True)))
        return [self._row._make(_converted([*raw], compiled.readers)) for raw in result.raw_rows]

    def first(self, connection: Connection, /, **values: Any) -> Any:
        return next(iter(self.rows(connection, **values)), None)

    def scalars(self, connection: Connection, /, **values: Any) -> list[Any]:
        return [row[0] for row in self.rows(connection, **values)]

    def scalar(self, connection: Connection, /, **values: Any) -> Any:
        return next(iter(self.scalars(connection, **values)), None)

    def _run(
        self, connection: Connection, values: dict[str, Any]
    ) -> tuple[_Compiled, DriverResult]:
        dialect = connection.dialect
        compiled = self._for(dialect, values)
        for name, items in compiled.items.items():
            given = values[name]
            values.update(zip(items, given + given[-1:] * (len(items) - len(given)), strict=True))
        if compiled.constants:
            values = compiled.constants | values
        converted = _converted([*map(values.__getitem__, compiled.names)], compiled.writers)
        if dialect.name == "sqlite":
            return compiled, run_on_sqlite(connection, compiled.sql, converted)
        named = dict(zip(compiled.names, converted, strict=True))
        result = connection.exec_driver_sql(compiled.sql, named)
        if not result.returns_rows:
            return compiled, DriverResult((), [], result.rowcount)
        return compiled, DriverResult(result.cursor.description, result.all(), result.rowcount)

    def _for(self, dialect: Dialect, values: dict[str, Any]) -> _Compiled:
        key: tuple[object, ...] = (dialect.name,)
        for name in self._lists:
            key += (_padded_length(values[name]),)
        if key not in self._compiled:
            lists = {name: [None] * _padded_length(values[name]) for name in self._lists}
            self._compiled[key] = self._compile(dialect, lists)
        return self._compiled[key]

    def _compile(self, dialect: Dialect, lists: dict[str, list[None]]) -> _Compiled:
        compiled: SQLCompiler = self._statement.compile(dialect=dialect, column_keys=self._columns)
        binds = {name: bind for bind, name in compiled.bind_names.items()}
        required = {name: lists.get(name) for name, bind in binds.items() if bind.required}
        expanded = compiled.construct_expanded_state(required)
        items = expanded.parameter_expansion
        list_of = {item: name for name in items for item in items[name]}
        names = list(expanded.positiontup or expanded.parameters)
        types = [binds[list_of.get(name, name)].type for name in names]
        return _Compiled(
            expanded.statement,
            names,
            constants={
                name: expanded.parameters[name]
                for name in names
                if list_of.get(name, name) not in required
            },
            items={name: items[name] for name in lists},
            writers=[
                (index, _remembered(kind, write))
                for index, kind in enumerate(types)
                if (write := kind.dialect_impl(dialect).bind_processor(dialect))
            ],
        )

    def _readers(self, dialect: Dialect, description: Sequence[Any]) -> list[tuple[int, _Convert]]:
        return [
            (index, _remembered(kind, read))
            for index, (kind, column) in enumerate(zip(self._types, description, strict=True))
            if (read := kind.dialect_impl(dialect).result_processor(dialect, column[1]))
        ]


def run_on_sqlite(connection: Connection, sql: str, values: Sequence[Any] = ()) -> DriverResult:
    """Skip SQLAlchemy's execution too. PostgreSQL cannot, since that notices a lost connection."""
    driver = connection.connection.dbapi_connection
    assert isinstance(driver, sqlite3.Connection)
    try:
        cursor = driver.execute(sql, values)
        return DriverResult(cursor.description, cursor.fetchall(), cursor.rowcount)
    except sqlite3.Error as error:
        raise DBAPIError.instance(sql, None, error, sqlite3.Error) from error


def _converted(values: list[Any], conversions: list[tuple[int, _Convert]]) -> list[Any]:
    for index, convert in conversions:
        if (value := values[index]) is not None:
            values[index] = convert(value)
    return values


def _remembered(kind: TypeEngine[Any], convert: _Convert) -> _Convert:
    """These types have only a few values, and looking one up is quicker than converting it."""
    return cache(convert) if isinstance(kind, Enum | Boolean) else convert


def _padded_length(items: list[Any]) -> int:
    """A list's last item is repeated up to a power of two, so a few statements serve all lists."""
    return 1 << (len(items) - 1).bit_length() if items else 0
