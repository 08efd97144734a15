"""An incoming letter: who wrote it, where it belongs and what it says."""

import codecs
import re
import unicodedata
from dataclasses import dataclass
from email.message import EmailMessage, Message
from email.parser import BytesParser
from email.policy import EmailPolicy
from typing import Any, cast

from lexiloop.tutor.mail.markup import html_to_text
from lexiloop.tutor.mail.quotes import own_words
from lexiloop.tutor.mail.settings import plain_address

MAX_LETTER_MB = 10
MAX_LETTER_BYTES = MAX_LETTER_MB * 2**20
MAX_HEADER_BYTES = 100_000
MAX_TEXT_BYTES = 1_000_000
MAX_LINES = 300_000
MAX_TAGS = 30_000  # libxml2 tries each closing tag against every open one.
MAX_PARTS = 200
MAX_MULTIPARTS = 20  # The standard parser tries each line against every enclosing boundary.
MAX_SUBJECT = 300
MAX_ANCESTRY = 20
_MAX_FIELD = 4000
_MAX_MIME_FIELD = 400  # Every part has such fields, and each is parsed several times.

# Labels that mail programs use for a wider charset, or that Python knows by another name.
_CHARSETS = {
    "us-ascii": "utf-8",
    "iso-8859-1": "cp1252",
    "gb2312": "gb18030",
    "iso-8859-8-i": "iso-8859-8",
    "windows-874": "cp874",
}
_NOT_CHARSETS = {"punycode", "idna", "unicode-escape", "raw-unicode-escape"}

_MESSAGE_ID = re.compile(r"<[!-;=?-~]{1,900}>")
_META_CHARSET = re.compile(rb"<meta[^<>]{0,200}charset=[\"']?([\w-]{1,40})", re.IGNORECASE)
# Normalising a run of combining marks takes quadratic time, and no script needs over 30.
_PILED_MARKS = re.compile(r"([^\w\x00-\x7f]{30})[^\w\x00-\x7f]+")
_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\u200b\ufeff\ufffe\uffff]")


class UnreadableError(Exception):
    """A letter's text cannot be had. `notice` names the words that tell its sender why."""

    def __init__(self, notice: str) -> None:
        super().__init__(notice)
        self.notice = notice


class _Policy(EmailPolicy):
    def header_fetch_parse(self, name: str, value: str) -> Any:
        # The standard parser takes quadratic time over one long field.
        limit = _MAX_MIME_FIELD if name.lower().startswith("content-") else _MAX_FIELD
        return super().header_fetch_parse(name, value[:limit])


def _parse(content: bytes, *, header_only: bool = False) -> EmailMessage:
    parser = BytesParser(EmailMessage, policy=_Policy())
    return cast(EmailMessage, parser.parsebytes(content, header_only))


@dataclass(frozen=True)
class Heading:
    """A letter's header, cleaned so that its values can go into a reply's."""

    sender: str
    subject: str
    message_id: str | None
    references: tuple[str, ...]  # oldest first
    fields: dict[str, str]  # undecoded, under lower-case names

    @property
    def ancestry(self) -> tuple[str, ...]:
        """A reply's references: the root and the latest letters, ending with this one."""
        ids = (*self.references, self.message_id) if self.message_id else self.references
        return ids[:1] + ids[1:][1 - MAX_ANCESTRY :]


def read_heading(header: bytes) -> Heading | None:
    """None when the header names no single sender whom a reply could reach."""
    if len(header) > MAX_HEADER_BYTES:
        return None
    try:
        message = _parse(header, header_only=True)
        [field] = message.get_all("From", [])
        # An unquoted "Surname, Name" is parsed as two authors, one of them without a domain.
        [author] = [address for address in field.addresses if address.domain]
        # A domain in raw UTF-8 comes out of the parser as escaped bytes.
        sender = plain_address(author.addr_spec.encode(errors="surrogateescape").decode())
        subject = str(message.get("Subject", ""))
    except Exception:  # On malformed fields the standard parser raises errors of many kinds.
        return None
    fields = {name.lower(): _clean(value).strip() for name, value in message.raw_items()}
    own = _MESSAGE_ID.findall(fields.get("message-id", ""))
    earlier = _MESSAGE_ID.findall(fields.get("references", "") + fields.get("in-reply-to", ""))
    return Heading(
        sender,
        " ".join(_clean(subject).split())[:MAX_SUBJECT],
        own[0] if own else None,
        tuple(dict.fromkeys(earlier)),
        fields,
    )


def read_text(content: bytes) -> str:
    """What the sender wrote, without markup, quoted history or signature."""
    if _is_too_large(content):
        raise UnreadableError("too-large")
    try:
        message = _parse(content)
        if message.get_content_maintype() == "multipart" and not message.is_multipart():
            raise UnreadableError("unreadable")
        # Some programs send an empty plain part beside the HTML one.
        bodies = (message.get_body([kind]) for kind in ("plain", "html"))
        texts = (_text_of(body) for body in bodies if body is not None)
        text = next((text for text in texts if text.strip()), "")
    except UnreadableError:
        raise
    except Exception as error:  # An unknown charset, endless nesting or a malformed field.
        raise UnreadableError("unreadable") from error
    return own_words(text)


def _is_too_large(content: bytes) -> bool:
    return (
        len(content) > MAX_LETTER_BYTES
        or content.count(b"\n") > MAX_LINES
        or content.count(b"\n--") > MAX_PARTS
        or content.lower().count(b"multipart/") > MAX_MULTIPARTS
    )


def _text_of(part: Message) -> str:
    payload = part.get_payload(decode=True)
    if not isinstance(payload, bytes):
        return ""
    is_html = part.get_content_subtype() == "html"
    if len(payload) > MAX_TEXT_BYTES or (is_html and payload.count(b"<") > MAX_TAGS):
        raise UnreadableError("too-large")
    meta = _META_CHARSET.search(payload) if is_html else None
    label = part.get_content_charset() or (meta[1].decode().lower() if meta else "utf-8")
    charset = codecs.lookup(_CHARSETS.get(label, label.removeprefix("x-"))).name
    if charset in _NOT_CHARSETS:
        raise UnreadableError("unreadable")
    text = _clean(payload.decode(charset, "replace"))
    return _clean(html_to_text(text)) if is_html else text


def _clean(text: str) -> str:
    printable = _CONTROL.sub("", "\n".join(text.splitlines()))
    return unicodedata.normalize("NFC", _PILED_MARKS.sub(r"\1", printable))
