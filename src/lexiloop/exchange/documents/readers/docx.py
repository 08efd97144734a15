"""Word documents, as they read once every tracked change is accepted."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby
from typing import Any

from lxml import etree

from lexiloop.exchange.containers import open_zip, unpack
from lexiloop.exchange.documents import blocks as inline
from lexiloop.exchange.documents.blocks import Blocks, unmarked
from lexiloop.exchange.documents.errors import (
    MAX_STREAMED_TAGS,
    MAX_TAGS,
    Cause,
    DocumentError,
    check_length,
)
from lexiloop.exchange.documents.formulas import from_office
from lexiloop.exchange.documents.office import linked_part, stored_title
from lexiloop.exchange.documents.parsing import Element, check_markup, tag
from lexiloop.exchange.documents.word_styles import Style, Styles
from lexiloop.exchange.documents.wrapping import BULLET

# A fallback repeats its neighbour for older versions of Word.
_LEFT_OUT = {"del", "moveFrom", "Fallback", "pPr", "rPr", "sdtPr", "rt"}
_SIGNS = {"tab": "\t", "ptab": "\t", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}
_SHIFTS = {"superscript": inline.raised, "subscript": inline.lowered}
_LONGEST_HEADING = 100
_CHUNK_BYTES = 2**16

_Run = tuple[str, Style]


@dataclass(frozen=True, slots=True)
class _Paragraph:
    text: str
    style: Style  # Its size, boldness and role are those that all its text shares.
    code: str = ""  # The text as it was typed, if all of it is in a typewriter's font.


_Table = list[list[str]]


def read(data: bytes, blocks: Blocks) -> None:
    with open_zip(data) as archive:
        main = linked_part(archive, "", "officeDocument") or "word/document.xml"
        styles = Styles(archive, main)
        reader = _Reader(styles, blocks)
        notes = (linked_part(archive, main, kind) for kind in ("footnotes", "endnotes"))
        parts = [
            part
            for path in (main, *filter(None, notes))
            for element in _outermost(unpack(archive, path))
            for part in reader.parts(element)
        ]
        _add(parts, styles, blocks)
        blocks.title = blocks.title or stored_title(archive)


def _outermost(xml: bytes) -> Iterator[Element]:
    """Paragraphs and tables one at a time, since a long book's whole tree would not fit."""
    check_markup(xml, MAX_STREAMED_TAGS)
    check_length(0, xml.count(b":p>") // 2 + xml.count(b":p/>"))
    parser: Any = etree.XMLPullParser(tag=("{*}p", "{*}tbl"), resolve_entities=False)
    held = 0  # How many tags the tree has gained since it was last emptied.
    try:
        for start in range(0, len(xml), _CHUNK_BYTES):
            if (held := held + xml.count(b"<", start, start + _CHUNK_BYTES)) > MAX_TAGS:
                raise DocumentError(Cause.TOO_COMPLEX)
            parser.feed(xml[start : start + _CHUNK_BYTES])
            for _, element in parser.read_events():
                if next(element.iterancestors("{*}p", "{*}tbl"), None) is None:
                    yield element
                    element.clear()
                    while element.getprevious() is not None:
                        del element.getparent()[0]
                    held = 0
        parser.close()
    except etree.XMLSyntaxError:
        raise DocumentError(Cause.DAMAGED) from None


class _Reader:
    def __init__(self, styles: Styles, blocks: Blocks) -> None:
        self._styles = styles
        self._blocks = blocks
        self._carried: list[_Run] = []  # from a paragraph whose end was deleted

    def parts(self, element: Element) -> Iterator[_Paragraph | _Table]:
        name = tag(element)
        if name == "p":
            yield from self._paragraph(element)
        elif name == "tbl":
            yield from self._table(element)
        elif name not in _LEFT_OUT:
            for child in element:
                yield from self.parts(child)

    def _table(self, table: Element) -> Iterator[_Paragraph | _Table]:
        rows = [
            [list(self.parts(cell)) for cell in _own(row, "tc")]
            for row in _own(table, "tr")
            if row.find("{*}trPr/{*}del") is None
        ]
        if any(len(row) > 1 for row in rows):
            yield [[" ".join(map(_flat, cell)) for cell in row] for row in rows]
        else:  # A table of one column is only a frame around its text.
            yield from (part for row in rows for cell in row for part in cell)

    def _paragraph(self, element: Element) -> Iterator[_Paragraph | _Table]:
        settings = element.find("{*}pPr")
        style = self._styles.apply(Style(), settings)
        boxes: list[Element] = []
        runs, self._carried = [*self._carried, *self._runs(element, style, boxes)], []
        if settings is not None and settings.find("{*}rPr/{*}del") is not None:
            self._carried = runs
        elif style.role != "contents":
            for is_formula, group in groupby(runs, key=lambda run: run[1].role == "formula"):
                yield _joined(list(group), style._replace(role="formula") if is_formula else style)
            if not runs and style.role == "code":
                yield _Paragraph("", style, "\n")
        for box in boxes:
            yield from self.parts(box)

    def _runs(self, parent: Element, style: Style, boxes: list[Element]) -> Iterator[_Run]:
        for element in parent:
            name = tag(element)
            if name == "t":
                yield "" if style.is_hidden else element.text or "", style
            elif name == "rPr":
                style = self._styles.apply_to_run(style, element)
            elif name in _SIGNS:
                yield _SIGNS[name], style
            elif name == "oMathPara":
                yield from_office(element), Style(role="formula")
            elif name == "oMath":
                yield inline.inline_formula(from_office(element)), Style()
            elif name == "txbxContent":
                boxes.append(element)
            elif name in ("pic", "object", "chart", "altChunk"):
                self._blocks.skip("pictures" if name == "pic" else "objects")
            elif name not in _LEFT_OUT:
                yield from self._runs(element, style, boxes)


def _own(parent: Element, name: str) -> Iterator[Element]:
    """A table's rows or a row's cells, which a form's control may wrap."""
    for child in parent:
        if tag(child) == name:
            yield child
        elif tag(child) in ("sdt", "sdtContent", "customXml"):
            yield from _own(child, name)


def _flat(part: _Paragraph | _Table) -> str:
    return part.text if isinstance(part, _Paragraph) else "; ".join(map(", ".join, part))


def _joined(runs: list[_Run], style: Style) -> _Paragraph:
    seen = [look for text, look in runs if text.strip()] or [style]
    is_code = all(look.role == "code" for look in seen)
    pieces = []
    for look, group in groupby(runs, key=lambda run: run[1]):
        text = _SHIFTS.get(look.shift, str)("".join(text for text, _ in group))
        if look.role == "code" and not is_code:
            text = inline.inline_code(text)
        pieces.append(inline.stressed(text) if look.is_bold or look.is_italic else text)
    shared = style._replace(
        size=min(look.size for look in seen), is_bold=all(look.is_bold for look in seen)
    )
    return _Paragraph("".join(pieces), shared, "".join(text for text, _ in runs) if is_code else "")


def _add(parts: list[_Paragraph | _Table], styles: Styles, blocks: Blocks) -> None:
    paragraphs = [part for part in parts if isinstance(part, _Paragraph)]
    levels = _levels_by_look(paragraphs)
    # A manuscript may be typed in Courier from end to end.
    is_typed = sum(len(one.code) for one in paragraphs) > 0.9 * sum(
        len(one.text) for one in paragraphs
    )

    def is_code(part: _Paragraph | _Table) -> bool:
        return (
            isinstance(part, _Paragraph) and bool(part.code) and not (is_typed or part.style.level)
        )

    for in_code, group in groupby(parts, key=is_code):
        if in_code:
            lines = (part.code.rstrip("\n") for part in group if isinstance(part, _Paragraph))
            blocks.add("code", "\n".join(lines))
            continue
        for part in group:
            if isinstance(part, _Paragraph):
                _add_paragraph(part, levels.get(part, part.style.level), styles, blocks)
            else:
                blocks.add_table(part)


def _add_paragraph(paragraph: _Paragraph, level: int, styles: Styles, blocks: Blocks) -> None:
    text, style = paragraph.text, paragraph.style
    if style.role == "title":
        blocks.title = blocks.title or text
    if style.role == "formula":
        blocks.add("formula", text)
    elif (level or style.role == "title") and len(text) < 3 * _LONGEST_HEADING:
        blocks.add("heading", text, level or 1)
    elif style.list_id != "0":
        blocks.add_item(text, style.list_depth, styles.next_number(style))
    else:
        # Within a sentence a line break is only a space, but people also part items with it.
        for line in re.split(r"(?<=[.!?:;])\s*\n|\n(?=.{1,40}(?:\t| [-–—=] ))", text):
            if bullet := BULLET.match(line):
                blocks.add_item(line[bullet.end() :], number=int(bullet[1]) if bullet[1] else None)
            else:
                blocks.add("paragraph", line)


def _levels_by_look(paragraphs: list[_Paragraph]) -> dict[_Paragraph, int]:
    """Many people make a heading by hand, as a short line in bold or in larger type."""
    sizes: Counter[int] = Counter()
    for paragraph in paragraphs:
        sizes[paragraph.style.size] += len(paragraph.text)
    usual = max(sizes, key=sizes.__getitem__, default=0) or 24  # in half points
    headings = [
        one
        for one in paragraphs
        if 0 < len(text := unmarked(one.text).strip()) < _LONGEST_HEADING
        and (one.style.is_bold or one.style.size > 1.15 * usual)
        and not (one.style.level or one.style.role or one.code or text.endswith((",", ";", ":")))
        and not (text.endswith((".", "!")) and len(text.split()) > 7)
    ]
    ranks = sorted({one.style.size or usual for one in headings}, reverse=True)
    deepest = max((one.style.level for one in paragraphs), default=0)
    return {one: deepest + 1 + ranks.index(one.style.size or usual) for one in headings}
