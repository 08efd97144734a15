"""Steering SQLite to the right index.

It has no statistics here, so between two indexes that both fit a query it may take the one that
reads all of a learner's words. PostgreSQL keeps statistics, and needs no hint.
"""

from typing import Any

from sqlalchemy import ColumnExpressionArgument
from sqlalchemy.ext.compiler import compiles
from sqlalchemy.sql.compiler import SQLCompiler
from sqlalchemy.sql.functions import FunctionElement


class Unindexed(FunctionElement[Any]):
    """The column's value, in a condition that SQLite must not choose an index for."""

    inherit_cache = True

    def __init__(self, column: ColumnExpressionArgument[Any]) -> None:
        super().__init__(column)
        self.type = self.clauses.clauses[0].type


@compiles(Unindexed)
def _plain(element: Unindexed, compiler: SQLCompiler, **options: Any) -> str:
    return compiler.process(element.clauses, **options)


@compiles(Unindexed, "sqlite")
def _with_a_plus(element: Unindexed, compiler: SQLCompiler, **options: Any) -> str:
    return f"+{_plain(element, compiler, **options)}"
