"""What an incoming letter says, what it forwards, and the files that it carries."""

import codecs
import re
from collections.abc import Iterator
from dataclasses import dataclass
from email.message import EmailMessage
from typing import cast

from lexiloop.exchange.tables import decode
from lexiloop.tutor.mail.letters.attachments import Attachment, read_attachment
from lexiloop.tutor.mail.letters.marks import pattern
from lexiloop.tutor.mail.letters.markup import html_to_text
from lexiloop.tutor.mail.letters.parsing import CODE_PAGES, clean, parse
from lexiloop.tutor.mail.letters.quotes import (
    forwarded_words,
    own_words,
    typed_lines,
    without_signature,
)

MAX_LETTER_MB = 10
MAX_LETTER_BYTES = MAX_LETTER_MB * 2**20
MAX_TEXT_BYTES = 1_000_000
MAX_LINES = 300_000
MAX_TAGS = 30_000  # libxml2 tries each closing tag against every open one.
MAX_PARTS = 200
MAX_MULTIPARTS = 20  # The standard parser tries each line against every enclosing boundary.

# Labels that mail programs use for a wider charset, or that Python knows by another name.
_CHARSETS = {
    "iso-8859-1": "cp1252",
    "gb2312": "gb18030",
    "iso-8859-8-i": "iso-8859-8",
    "windows-874": "cp874",
}
_UNDECLARED = {"", "us-ascii", "ascii", "unknown-8bit", "x-unknown"}
_NOT_CHARSETS = {"punycode", "idna", "unicode-escape", "raw-unicode-escape"}
_META_CHARSET = re.compile(rb"<meta[^<>]{0,200}charset=[\"']?([\w-]{1,40})", re.IGNORECASE)
# Exchange turns the text below an inline image into a file with such a name.
_CUT_OFF_TEXT = re.compile(r"ATT\d{5}\.(txt|html?)")
_IMAGE_PLACE = re.compile(r"\[(cid|image):[^\]\n]{0,200}\]")
# In format=flowed (RFC 3676), a space at the end of a line says that the sentence goes on.
_SOFT_BREAK = re.compile(r"^(?!>|-- $)(.*) \n(?=[^>\n]) ?", re.MULTILINE)


class UnreadableError(Exception):
    """A letter's text cannot be had. `notice` names the words that tell its sender why."""

    def __init__(self, notice: str) -> None:
        super().__init__(notice)
        self.notice = notice


@dataclass(frozen=True)
class Body:
    """`text` is what the sender wrote, without markup, quoted history or signature."""

    text: str = ""
    last_line: str = ""  # This is the last line typed, even if it stands below the signature.
    forwarded: str = ""
    files: tuple[Attachment, ...] = ()


def read_body(content: bytes, subject: str = "", code_pages: tuple[str, ...] = CODE_PAGES) -> Body:
    """The subject tells a forwarded letter from a quoted one, which may look the same."""
    if _is_too_large(content):
        raise UnreadableError("too-large")
    is_forward = pattern("forward_prefix").match(subject) is not None
    try:
        message = parse(content)
        if message.get_content_maintype() == "multipart" and not message.is_multipart():
            raise UnreadableError("unreadable")
        reader = _Reader(code_pages, keep_quotes=is_forward)
        text = reader.text_of(message)
        others = [part for part in _leaves(message) if _is_file(part)]
        enclosed = [one for one in others if one.get_content_type() == "message/rfc822"]
        forwarded = forwarded_words(text, is_forward)
        if enclosed and not forwarded:
            forwarded = own_words(reader.text_of(_children(enclosed[0])[0]))
        files = tuple(map(read_attachment, others))
    except UnreadableError:
        raise
    except Exception as error:  # An unknown charset, endless nesting or a malformed field.
        raise UnreadableError("unreadable") from error
    typed = typed_lines(text)
    last_line = next(filter(None, reversed(typed)), "")
    return Body(without_signature(typed), last_line, forwarded, files)


def _is_too_large(content: bytes) -> bool:
    return (
        len(content) > MAX_LETTER_BYTES
        or content.count(b"\n") > MAX_LINES
        or content.count(b"\n--") > MAX_PARTS
        or content.lower().count(b"multipart/") > MAX_MULTIPARTS
    )


class _Reader:
    """Reads the text parts of one letter, which share its limits."""

    def __init__(self, code_pages: tuple[str, ...], keep_quotes: bool) -> None:
        self._code_pages = code_pages
        self._keep_quotes = keep_quotes
        self._bytes = self._tags = 0

    def text_of(self, part: EmailMessage) -> str:
        if part.get_content_maintype() != "multipart":
            return self._decoded(part) if _is_text(part) else ""
        parts = _children(part)
        if part.get_content_subtype() != "alternative":
            return "\n".join(filter(None, map(self.text_of, parts)))
        # Some programs send an empty plain part beside the HTML one.
        parts = sorted(parts, key=lambda one: one.get_content_type() != "text/plain")
        return next((text for text in map(self.text_of, parts) if text.strip()), "")

    def _decoded(self, part: EmailMessage) -> str:
        payload = cast(bytes, part.get_payload(decode=True))
        is_html = part.get_content_subtype() == "html"
        self._bytes += len(payload)
        self._tags += payload.count(b"<") if is_html else 0
        if self._bytes > MAX_TEXT_BYTES or self._tags > MAX_TAGS:
            raise UnreadableError("too-large")
        meta = _META_CHARSET.search(payload) if is_html else None
        label = part.get_content_charset() or (meta[1].decode().lower() if meta else "")
        text = clean(_in_charset(payload, label, self._code_pages))
        if is_html:
            return clean(html_to_text(text, self._keep_quotes))
        if str(part.get_param("format")).lower() == "flowed":
            space = "" if str(part.get_param("delsp")).lower() == "yes" else " "
            text = re.sub(r"(?m)^ (?!>)", "", _SOFT_BREAK.sub(rf"\1{space}", text))
        return _IMAGE_PLACE.sub("", text)


def _in_charset(payload: bytes, label: str, code_pages: tuple[str, ...]) -> str:
    if label in _UNDECLARED:
        text = decode(payload, code_pages)
    else:
        charset = codecs.lookup(_CHARSETS.get(label, label.removeprefix("x-"))).name
        text = None if charset in _NOT_CHARSETS else payload.decode(charset, "replace")
    if text is None:
        raise UnreadableError("unreadable")
    return text


def _children(part: EmailMessage) -> list[EmailMessage]:
    return cast(list[EmailMessage], part.get_payload()) if part.is_multipart() else []


def _leaves(part: EmailMessage) -> Iterator[EmailMessage]:
    """The parts that are no multiparts. Unlike `walk`, it does not enter an enclosed letter."""
    if part.get_content_maintype() != "multipart":
        yield part
        return
    for child in _children(part):
        yield from _leaves(child)


def _is_text(part: EmailMessage) -> bool:
    if part.get_content_type() not in ("text/plain", "text/html"):
        return False
    name = part.get_filename()
    return bool(_CUT_OFF_TEXT.fullmatch(name)) if name else not part.is_attachment()


def _is_file(part: EmailMessage) -> bool:
    """A digital signature means nothing apart from its letter."""
    return not _is_text(part) and not part.get_content_subtype().endswith("-signature")
