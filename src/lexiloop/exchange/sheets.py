"""From a sheet of cells to words with their translations."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice

from lexiloop.exchange import cells, headings, loose_lines, pairing, saved_phrases
from lexiloop.exchange.alternating import join_alternating
from lexiloop.exchange.choosing import NO_CHOICE, Choice, Column, Layout
from lexiloop.exchange.columns import (
    FOREIGN,
    NATIVE,
    Columns,
    choose_columns,
    in_script,
    is_reversed,
    side_of,
    with_examples,
)
from lexiloop.exchange.limits import Problem, RefusedError
from lexiloop.exchange.listing import Item, Languages, Line, Listing, Reason, Sheet, Side, Skipped
from lexiloop.languages.catalog import Language
from lexiloop.lexicon.pairs import split_pair

_CLOZE = "{{c1::"
_LONGEST_SHEET_NAME = 31
_CELLS_SHOWN = 3
_SAMPLE_LINES = 100


def read_sheets(
    sheets: Sequence[Sheet], languages: Languages, answer: int | None, choice: Choice = NO_CHOICE
) -> Listing:
    cleaned = [replace(sheet, lines=list(_clean(sheet))) for sheet in sheets]
    # Beside a workbook's tables, a sheet of one column is someone's notes.
    tables = [one for one in cleaned if one.name and any(len(n.filled) > 1 for n in one.lines)]
    kept = tables or [one for one in cleaned if one.lines]
    listing = Listing()
    for number, sheet in enumerate(kept):
        prefix = f"{sheet.name[:_LONGEST_SHEET_NAME]}!" if sheet.name and len(kept) > 1 else ""
        for line, found in _Table(sheet, number, languages, listing).read(answer, choice):
            place = f"{prefix}{line.number}"
            if isinstance(found, Reason):
                listing.skipped.append(Skipped(place, found))
            else:
                listing.items.append(replace(found, place=place))
    return listing


def check_choice(choice: Choice, layouts: Sequence[Layout]) -> None:
    """Refuse a choice of columns that no table of the file has."""
    if (choice.everywhere or choice.swapped) and not layouts:
        raise RefusedError(Problem.NO_COLUMNS)
    if choice.everywhere and not any(choice.columns(one.table, one.columns) for one in layouts):
        columns = islice((column for one in layouts for column in one.columns), 20)
        listed = "; ".join(f"{one.index + 1}. {one.name or one.sample}" for one in columns)
        raise RefusedError(Problem.NO_SUCH_COLUMN, {"columns": listed})


def _clean(sheet: Sheet) -> Iterator[Line]:
    for line in sheet.lines:
        cleaned = replace(line, cells=[cell and cells.clean(cell) for cell in line.cells])
        if cleaned.filled or not sheet.has_headings:
            yield cleaned


class _Table:
    """Reads one sheet, and notes its title and its layout in the listing."""

    def __init__(self, sheet: Sheet, number: int, languages: Languages, listing: Listing) -> None:
        self._sheet, self._number = sheet, number
        self._languages, self._listing = languages, listing
        self._lines: Sequence[Line] = sheet.lines
        self._header: Sequence[str] = sheet.fields

    def read(self, answer: int | None, choice: Choice) -> Iterator[tuple[Line, Item | Reason]]:
        languages = self._languages
        if self._sheet.has_headings:
            self._lines = pairing.split_lines(self._lines, languages)
            if phrases := saved_phrases.find(self._lines, languages):
                yield from ((line, _saved_phrase(line, languages)) for line in phrases)
                return
            self._take_headings()
        else:
            self._lines = [
                pairing.with_translation_from_brackets(n, languages) for n in self._lines
            ]
        if self._lines:
            yield from self._items(*self._columns(answer, choice))

    def _take_headings(self) -> None:
        lines = join_alternating(self._lines, self._languages, self._sheet.separator or "")
        if header := headings.find_header(lines, self._languages):
            self._header = lines[header[0]].cells
            # Lists that were joined end to end repeat their header.
            lines = [line for line in lines[header[0] + 1 :] if line.cells != self._header]
        elif titles := headings.count_title_lines(lines):
            self._listing.title, lines = lines[0].filled[0], lines[titles:]
        self._lines = lines

    def _columns(self, answer: int | None, choice: Choice) -> tuple[Columns, bool]:
        """The columns to read, and whether a line that is the other way round is turned."""
        languages, offered = self._languages, self._offered()
        pairs = [line for line in self._lines if len(line.filled) > 1]
        lines = pairs if len(pairs) * 4 >= len(self._lines) else self._lines
        named, unlikely = headings.name_columns(self._header, languages)
        if chosen := choice.columns(self._number, offered):
            columns = with_examples(Columns(*chosen), lines, named, languages)
        else:
            leanings = dict.fromkeys(self._sheet.on_cards, 1) | dict.fromkeys(unlikely, -1)
            columns = choose_columns(lines, named, languages, answer, leanings)
        if choice.swapped and columns.native is not None:
            columns = replace(columns, foreign=columns.native, native=columns.foreign)
        if len(offered) > 1:
            name = (self._sheet.name or self._sheet.label)[:_LONGEST_SHEET_NAME]
            layout = Layout(self._number, name, offered, columns.foreign, columns.native)
            self._listing.layouts.append(layout)
        if not (chosen or choice.swapped):
            return columns, True
        # Turning the lines must not undo what the learner chose.
        sample = pairs[:_SAMPLE_LINES]
        turned = sum(is_reversed(n[columns.foreign], n[columns.native], languages) for n in sample)
        return columns, turned * 2 < len(sample) and not languages.share_a_script

    def _offered(self) -> tuple[Column, ...]:
        """The columns that hold any words."""
        found: dict[int, list[str]] = {}
        for line in self._lines:
            for index, cell in enumerate(line.cells):
                if len(found.get(index, ())) < _CELLS_SHOWN and cells.has_letters(cell):
                    found.setdefault(index, []).append(cell)
        header = Line(0, self._header)
        return tuple(Column.of(index, header[index], found[index]) for index in sorted(found))

    def _items(self, columns: Columns, turns: bool) -> Iterator[tuple[Line, Item | Reason]]:
        sheet, languages = self._sheet, self._languages
        width = min((len(line.cells) for line in self._lines if len(line.cells) > 1), default=1)
        lines: Iterator[tuple[Line, Reason | None]] = ((line, None) for line in self._lines)
        if sheet.has_headings and sheet.separator is not None:
            lines = loose_lines.attach(self._lines, columns, languages, sheet.separator)
        for line, reason in lines:
            foreign, native = line[columns.foreign], line[columns.native]
            if sheet.spills and columns.native == width - 1:
                spilt = [cell for cell in line.cells[width:] if in_script(cell, languages.native)]
                native = ", ".join([native, *(one for one in spilt if not cells.is_sentence(one))])
            if len(line.filled) == 1 and sheet.has_headings:
                foreign, native = self._pair_in(line.filled[0], columns) or (foreign, native)
            elif sheet.separator == "" and len(line.filled) > 2 and turns:
                foreign, native = _among_dashes(line, foreign, native, languages)
            item = reason or _item(line, foreign, native, languages, turns)
            yield line, _with_examples(item, line, columns)

    def _pair_in(self, text: str, columns: Columns) -> Sequence[str] | None:
        """A pair that was typed into one cell of a table, with its foreign side first."""
        pair: Sequence[str] | None = split_pair(text)
        if pair is None and text[0].islower():
            pair = pairing.split_loosely(text, self._languages)
        is_second = columns.native is not None and columns.native < columns.foreign
        return pair and pair[:: -1 if is_second else 1]


def _among_dashes(line: Line, foreign: str, native: str, languages: Languages) -> tuple[str, str]:
    """A typed line may have more parts than the others: `huge - enormous - огромный`."""
    words = cells.without_transcription

    def find(side: int, usual: str) -> str:
        if cells.has_letters(words(usual)) and side_of(usual, languages) != -side:
            return usual
        return next((one for one in line.filled if side_of(one, languages) == side), usual)

    if is_reversed(words(foreign), words(native), languages) and words(foreign) and words(native):
        return foreign, native
    return find(FOREIGN, foreign), find(NATIVE, native)


def _item(
    line: Line,
    foreign: str,
    native: str,
    languages: Languages,
    turns: bool = True,
    is_phrase: bool = False,
) -> Item | Reason:
    if any(_CLOZE in cell for cell in line.cells):
        return Reason.CLOZE
    if turns and foreign and native and is_reversed(foreign, native, languages):
        foreign, native = native, foreign
    word, translation = cells.sides(foreign, native, languages, is_phrase)
    # This is a bare word among pairs whose foreign side is second.
    if not word.names and translation.names and len(line.cells) == 1:
        word, translation = translation, word
    if not word.names:
        return Reason.NO_WORD
    if not translation.names:  # A bare word is looked up in either language.
        fits = any(in_script(word.names[0], one) for one in (languages.foreign, languages.native))
        return Item("", word, translation, line.history) if fits else Reason.OTHER_LANGUAGE
    sides = ((word, languages.foreign), (translation, languages.native))
    if not all(in_script(" ".join(side.names), language) for side, language in sides):
        return Reason.OTHER_LANGUAGE
    # A card's back often has the example in the language being learned.
    if translation.example and not word.example and side_of(translation.example, languages) > 0:
        word, translation = replace(word, example=translation.example), Side(translation.names)
    word, translation = _own(word, languages.foreign), _own(translation, languages.native)
    return Item("", word, translation, line.history)


def _own(side: Side, language: Language) -> Side:
    """Drops the synonym from a translation such as «enormous, огромный»."""
    if len(side.names) == 1:
        return side
    names = tuple(name for name in side.names if in_script(name, language))
    return replace(side, names=names or side.names)


def _with_examples(item: Item | Reason, line: Line, columns: Columns) -> Item | Reason:
    if isinstance(item, Reason) or not line[columns.example]:
        return item
    return replace(
        item,
        foreign=replace(item.foreign, example=cells.example(line[columns.example])),
        native=replace(item.native, example=cells.example(line[columns.translated_example])),
    )


def _saved_phrase(line: Line, languages: Languages) -> Item | Reason:
    found = saved_phrases.foreign_and_native(line, languages)
    if isinstance(found, Reason):
        return found
    # Google gives one translation, so its commas are the phrase's own. People add others to a word.
    return _item(line, *found, languages, is_phrase=all(" " in cell for cell in found))
