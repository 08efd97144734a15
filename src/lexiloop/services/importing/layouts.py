"""Remembering a previewed file's columns, so that the learner can choose others."""

from collections.abc import Sequence
from dataclasses import replace

from pydantic import TypeAdapter

from lexiloop.exchange.choosing import Choice, Layout
from lexiloop.services.runtime.errors import StaleError
from lexiloop.storage.tables.imports import Source

_LAYOUTS = TypeAdapter(list[Layout])


def remembered(source: Source, layouts: Sequence[Layout]) -> Source:
    return replace(source, layouts=_LAYOUTS.dump_json(list(layouts)).decode())


def layouts_of(source: Source) -> list[Layout]:
    return _LAYOUTS.validate_json(source.layouts or "[]")


def layout_of(source: Source, table: int, *columns: int | None) -> Layout:
    """The table, which must have these columns. A button that names others is out of date."""
    for layout in layouts_of(source):
        if layout.table == table and set(columns) <= {None, *(n.index for n in layout.columns)}:
            return layout
    raise StaleError


def unchanged(source: Source, swapped: bool = False) -> Choice:
    """The columns that the last preview read."""
    picks = {one.table: (one.word, one.translation) for one in layouts_of(source)}
    return Choice(picks, swapped=swapped)


def with_columns(source: Source, table: int, word: int, translation: int | None) -> Choice:
    """These columns for one table. The other tables keep theirs."""
    layout_of(source, table, word, translation)
    return Choice({**unchanged(source).by_table, table: (word, translation)})
