"""Turns untrusted bytes into text."""

import re

from lexiloop.exchange.documents.errors import Cause, DocumentError
from lexiloop.exchange.tables import decode

_CODE_PAGES = ("cp1251", "cp1252", "koi8_r", "cp866", "utf_32")
_COLOURS = re.compile("\x1b\\[[0-9;]*m")  # These come with text that is copied from a terminal.


def read_text(data: bytes, code_pages: tuple[str, ...] = _CODE_PAGES) -> str:
    """The text, with one kind of line end and of space."""
    if (text := decode(data, code_pages)) is None:
        raise DocumentError(Cause.WRONG_KIND)
    text = _COLOURS.sub("", text).replace("\0", "").replace("\xa0", " ").lstrip("\ufeff")
    return re.sub("\r\r?\n|[\r\u2028\u2029]", "\n", text)
