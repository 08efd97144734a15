"""The screens on which a learner chooses a file's columns: the table, the word, the translation."""

from collections.abc import Sequence
from typing import Literal

from aiogram.filters.callback_data import CallbackData

from lexiloop.bot.screen import Button, Row, Screen, back, button, shorten, ticked
from lexiloop.exchange.choosing import Column, Layout
from lexiloop.languages.texts import Texts, paragraphs, tag

_PAGE_SIZE = 8
_LONGEST_LABEL = 45


class ChooseColumns(CallbackData, prefix="columns"):
    """The step `read` reads the file with the columns chosen, and `keep` with those that it had."""

    import_id: int
    step: Literal["table", "word", "translation", "read", "swap", "keep"]
    table: int = 0
    word: int = 0
    translation: int | None = None
    page: int = 0

    def then(self, **changes: object) -> "ChooseColumns":
        return self.model_copy(update={"page": 0, **changes})


def offers(t: Texts, import_id: int, layouts: Sequence[Layout], can_swap: bool) -> Row:
    """The preview's buttons."""
    step: Literal["table", "word"] = "table" if len(layouts) > 1 else "word"
    first = ChooseColumns(import_id=import_id, step=step, table=layouts[0].table)
    swap = [button(t.plain("import-swap"), first.then(step="swap"))] if can_swap else []
    return [button(t.plain("import-other-columns"), first), *swap]


def tables(t: Texts, data: ChooseColumns, layouts: Sequence[Layout]) -> Screen:
    options = [
        button(_label(one.name, one.columns[0].sample), data.then(step="word", table=one.table))
        for one in layouts
    ]
    rows = [*_paged(options, data), [back(t, data.then(step="keep"))]]
    return Screen(t("import-pick-table"), rows)


def words(t: Texts, data: ChooseColumns, layout: Layout, has_others: bool) -> Screen:
    options = [
        _column(one, layout.word, data.then(step="translation", word=one.index))
        for one in layout.columns
    ]
    text = paragraphs(tag("b", layout.name) if layout.name else None, t("import-pick-word"))
    way_back = back(t, data.then(step="table" if has_others else "keep"))
    return Screen(text, [*_paged(options, data), [way_back]])


def translations(t: Texts, data: ChooseColumns, layout: Layout) -> Screen:
    options = [
        _column(one, layout.translation, data.then(step="read", translation=one.index))
        for one in layout.columns
        if one.index != data.word
    ]
    none = button(t.plain("import-pick-no-translation"), data.then(step="read", translation=None))
    rows = [*_paged(options, data), [none], [back(t, data.then(step="word"))]]
    return Screen(t("import-pick-translation"), rows)


def _column(column: Column, current: int | None, data: ChooseColumns) -> Button:
    return button(ticked(_label(column.name, column.sample), column.index == current), data)


def _label(name: str, sample: str) -> str:
    return shorten(f"{name}: {sample}" if name else sample, _LONGEST_LABEL)


def _paged(options: Sequence[Button], data: ChooseColumns) -> list[Row]:
    last = (len(options) - 1) // _PAGE_SIZE
    page = min(max(data.page, 0), last)
    turns = [
        button(label, data.then(page=page + step))
        for label, step in (("◀️", -1), ("▶️", 1))
        if 0 <= page + step <= last
    ]
    return [*([one] for one in options[page * _PAGE_SIZE :][:_PAGE_SIZE]), turns]
