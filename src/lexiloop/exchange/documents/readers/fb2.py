"""FictionBook, bare or zipped. Its pictures, notes and catalogue data are left out."""

import html
import re

from lexiloop.exchange.containers import ZIP_MAGIC, open_zip, unpack
from lexiloop.exchange.documents import blocks as inline
from lexiloop.exchange.documents.blocks import Blocks
from lexiloop.exchange.documents.errors import Cause, DocumentError
from lexiloop.exchange.documents.parsing import Element, all_text, parse_xml, read_markup, tag

_STYLES = {
    "strong": inline.stressed,
    "emphasis": inline.stressed,
    "code": inline.inline_code,
    "sup": inline.raised,
    "sub": inline.lowered,
}
_PICTURE = re.compile(rb"<binary\b[^<]*</binary>")
_ENTITY = re.compile(r"&(?:#?\w{1,10};)?")


def read(data: bytes, blocks: Blocks) -> None:
    text = read_markup(_PICTURE.sub(b"", _unzipped(data))).lstrip()
    # Books in the wild have bare ampersands, HTML's entities and unclosed tags.
    text = _ENTITY.sub(lambda found: html.escape(html.unescape(found[0])), text)
    book = parse_xml(text.encode(errors="ignore"), encoding="utf-8", recover=True)
    if "FictionBook>" not in text[-2000:]:
        blocks.skip("damaged parts")
    blocks.title = all_text(book.find(".//{*}book-title"))
    for number, body in enumerate(book.iterfind(".//{*}body")):
        if not number or body.get("name") not in ("notes", "comments", "footnotes"):
            _add(body, blocks, 0)


def _unzipped(data: bytes) -> bytes:
    if not data.startswith(ZIP_MAGIC):
        return data
    with open_zip(data) as archive:
        names = [name for name in archive.namelist() if name.lower().endswith(".fb2")]
        books = [name for name in names if not name.startswith("__MACOSX/")]
        if len(books) != 1:
            raise DocumentError(Cause.WRONG_KIND)
        return unpack(archive, books[0])


def _add(parent: Element, blocks: Blocks, depth: int) -> None:
    for element in parent:
        name = tag(element)
        if name in ("title", "subtitle"):
            text = " ".join(map(_text, element)) if name == "title" else _text(element)
            if any(map(str.isalnum, text)):  # A row of stars only parts two scenes.
                blocks.add("heading", text, max(1, depth + (name == "subtitle")))
        elif name in ("p", "text-author"):
            blocks.add("paragraph", _text(element))
        elif name == "stanza":
            blocks.add("paragraph", " ".join(map(_text, element)))
        elif name == "table":
            blocks.add_table([_text(cell) for cell in row] for row in element)
        elif name == "image":
            blocks.skip("pictures")
        else:
            _add(element, blocks, depth + (name == "section"))


def _text(element: Element) -> str:
    name = tag(element)
    text = (element.text or "") + "".join(_text(child) + (child.tail or "") for child in element)
    if name == "a" and (element.get("type") == "note" or re.fullmatch(r"[\[{]\d+[\]}]|\*+", text)):
        return ""
    return f" {text} " if name == "p" else _STYLES.get(name, str)(text)
