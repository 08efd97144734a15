"""PDF, read with PDFium. A page without a text layer is reported, not recognised."""

import re
import unicodedata
from collections import Counter, defaultdict
from contextlib import closing
from itertools import islice, pairwise
from typing import Any

import pypdfium2
import pypdfium2.raw as pdfium

from lexiloop.exchange.documents.blocks import Blocks
from lexiloop.exchange.documents.errors import MAX_PAGES, Cause, DocumentError, check_length
from lexiloop.exchange.documents.office import real_title
from lexiloop.exchange.documents.pdf.formulas import is_formula, with_formulas
from lexiloop.exchange.documents.pdf.headings import Levels, mark_outline
from lexiloop.exchange.documents.pdf.layout import in_reading_order, without_margins
from lexiloop.exchange.documents.pdf.lines import Line, read_lines
from lexiloop.exchange.documents.pdf.paragraphs import Paragraph, paragraphs
from lexiloop.exchange.documents.pdf.tables import Table, with_tables
from lexiloop.exchange.documents.wrapping import BULLET, Joiner

_LOCKS = (pdfium.FPDF_ERR_PASSWORD, pdfium.FPDF_ERR_SECURITY)
_CONTENTS_LINE = re.compile(r"(?:\. ?){5} ?(?:\d+|[ivxl]+)$|(?:\. ){8}\.$")
_NO_LETTER = re.compile("[\0-\x08\x0e-\x1f\x80-\x9f\ue000-\uf8ff\ufffd]")
_UPPER_LATIN = re.compile("[À-ÿ]")
_LOOSE_ACCENT = re.compile("([´˜¨])([aeiouınAEIOUN])")
_DASH = re.compile(r"[–o] ()(?=[a-zа-яё])")
_ACCENTS = {"´": "\u0301", "˜": "\u0303", "¨": "\u0308"}
_MOST_HEADINGS_ON_PAGE = 50
_FEWEST_LETTERS_ON_PAGE = 30


def read(data: bytes, blocks: Blocks) -> None:
    try:
        with closing(pypdfium2.PdfDocument(data)) as pdf:
            pages, with_pictures = _read_pages(pdf, blocks)
            outline = _outline(pdf)
            blocks.title = real_title(pdf.get_metadata_value("Title"))
    except pypdfium2.PdfiumError as error:
        raise DocumentError(Cause.LOCKED if error.err_code in _LOCKS else Cause.DAMAGED) from None
    _repair_letters([line for lines in pages for line in lines])
    body_size = _body_size(pages)
    items: list[Line | Table] = []
    trimmed = without_margins(pages, body_size)
    # Pages of one or two like lines have no running heads, unless those are a scanner's stamp.
    is_sparse = sum(map(_length, trimmed)) < sum(map(_length, pages)) / 3
    for blocks.page, lines in enumerate(pages if is_sparse and not with_pictures else trimmed, 1):
        if blocks.page in with_pictures and _length(lines) < _FEWEST_LETTERS_ON_PAGE:
            blocks.skip("scanned pages")
        lines = in_reading_order(lines)
        mark_outline(lines, outline[blocks.page][:_MOST_HEADINGS_ON_PAGE])
        items += with_tables(with_formulas(_without_contents(lines)))
    if (
        len(with_pictures) == len(pages)
        and _length([one for one in items if isinstance(one, Line)]) < _FEWEST_LETTERS_ON_PAGE
    ):
        raise DocumentError(Cause.SCAN)
    joiner = Joiner("\n".join(line.text for lines in pages for line in lines))
    _add(paragraphs(items, body_size), body_size, joiner, blocks)


def _read_pages(pdf: Any, blocks: Blocks) -> tuple[list[list[Line]], set[int]]:
    """Each page's lines, and the numbers of the pages that are mostly a picture."""
    if len(pdf) > MAX_PAGES:
        raise DocumentError(Cause.TOO_MANY_PAGES, {"limit": MAX_PAGES})
    pages: list[list[Line]] = []
    with_pictures = set()
    characters = 0
    for blocks.page in range(1, len(pdf) + 1):
        try:
            with closing(pdf[blocks.page - 1]) as page, closing(page.get_textpage()) as text:
                check_length(characters := characters + text.count_chars())
                pages.append(read_lines(text, blocks.page))
                drawn = page.get_objects([pdfium.FPDF_PAGEOBJ_IMAGE, pdfium.FPDF_PAGEOBJ_PATH])
                if len(pages[-1]) < 4 and _is_picture(list(islice(drawn, 100))):
                    with_pictures.add(blocks.page)
        except pypdfium2.PdfiumError:
            pages.append([])
            blocks.skip("damaged parts")
    return pages, with_pictures


def _is_picture(drawn: list[Any]) -> bool:
    """Letters that were turned into curves are no more text than a photograph is."""
    return len(drawn) == 100 or any(one.type == pdfium.FPDF_PAGEOBJ_IMAGE for one in drawn)


def _outline(pdf: Any) -> dict[int, list[tuple[str, int]]]:
    """The titles and levels of the outline's entries, by page."""
    entries = defaultdict(list)
    for entry in islice(pdf.get_toc(), 10 * MAX_PAGES):
        if (place := entry.get_dest()) and (index := place.get_index()) is not None:
            entries[index + 1].append((entry.get_title()[:300], entry.level + 1))
    return entries


def _length(lines: list[Line]) -> int:
    return sum(len(line.text) for line in lines)


def _repair_letters(lines: list[Line]) -> None:
    """Old TeX fonts do not say which letter each of their signs is."""
    text = "".join(line.text for line in lines)
    if _NO_LETTER.subn("", text)[1] > len(text) / 4:
        raise DocumentError(Cause.GARBLED)
    is_cyrillic = _UPPER_LATIN.subn("", text)[1] > len(text) / 3
    if is_cyrillic or _LOOSE_ACCENT.search(text):
        cyrillic = {code: bytes([code]).decode("cp1251") for code in range(0xC0, 0x100)}
        cyrillic |= {0xB8: "ё", 0xBC: "ё"}
        for line in lines:
            line.text = (
                line.text.translate(cyrillic)
                if is_cyrillic
                else _LOOSE_ACCENT.sub(_accented, line.text)
            )


def _accented(found: re.Match[str]) -> str:
    return unicodedata.normalize("NFC", found[2].replace("ı", "i") + _ACCENTS[found[1]])


def _body_size(pages: list[list[Line]]) -> float:
    """The size of most of the prose. If that is all in a typewriter's font, none of it is code."""
    lines = [line for page in pages for line in page]
    if _length([line for line in lines if line.is_monospaced]) > 0.9 * _length(lines):
        for line in lines:
            line.is_monospaced = False
    sizes: Counter[float] = Counter()
    for line in lines:
        sizes[line.size] += 0 if line.is_monospaced else len(line.text)
    return max(sizes, key=sizes.__getitem__, default=10.0)


def _without_contents(lines: list[Line]) -> list[Line]:
    """Drop a table of contents or an index, whose rows lead to their page numbers with dots."""
    rows = [line.y for line in lines if _CONTENTS_LINE.search(line.text[-30:])]
    if len(rows) < 3:
        return lines
    # A chapter's own row often has its page's number, but no dots.
    rows += [
        after.y
        for before, after in pairwise(lines)
        if after.text.isdecimal() and before.y == after.y
    ]
    top, bottom = min(rows) - 2, max(rows) + 2
    return [line for line in lines if not top < line.y < bottom or line.level]


def _add(found: list[Paragraph | Table], body_size: float, joiner: Joiner, blocks: Blocks) -> None:
    levels = Levels([one for one in found if isinstance(one, list)], body_size)
    margin = 0.0  # of the list that is being read
    was_item = leads_in = False
    for part in found:
        if isinstance(part, Table):
            blocks.page = part.page
            blocks.add_table([joiner.join(cell) for cell in row] for row in part.rows)
            continue
        first = part[0]
        blocks.page = first.page
        text = joiner.join(line.text for line in part)
        # A dash also opens speech in a novel, so it is a bullet only after a lead-in or an item.
        bullet = BULLET.match(text) or (_DASH.match(text) if was_item or leads_in else None)
        if level := levels.of(part):
            blocks.add("heading", text, level)
        elif all(line.is_monospaced for line in part):
            blocks.add("code", _code(part))
        elif bullet:
            margin = min(margin, first.left) if was_item else first.left
            depth = int(first.size < first.left - margin < 8 * first.size)
            blocks.add_item(text[bullet.end() :], depth, int(bullet[1]) if bullet[1] else None)
        else:
            blocks.add("formula" if all(map(is_formula, part)) else "paragraph", text)
        was_item, leads_in = bool(bullet) and not level, text.endswith(":")


def _code(lines: Paragraph) -> str:
    """The lines with their indents and the empty lines between them."""
    margin = min(line.left for line in lines)
    rows = []
    for above, line in pairwise([lines[0], *lines]):
        indent = min(round((line.left - margin) / (0.6 * line.size)), 40)
        rows.append("\n" * (line.y - above.y > 1.9 * line.size) + " " * indent + line.text)
    return "\n".join(rows)
