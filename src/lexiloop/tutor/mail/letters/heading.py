"""An incoming letter's header: who wrote it, and where it belongs."""

import re
from dataclasses import dataclass
from email import policy
from email.message import EmailMessage

from lexiloop.exchange.tables import decode
from lexiloop.tutor.mail.letters.marks import without_prefix
from lexiloop.tutor.mail.letters.parsing import CODE_PAGES, MAX_FIELD, clean, one_line, parse
from lexiloop.tutor.mail.settings import plain_address

MAX_HEADER_BYTES = 100_000
MAX_SUBJECT = 300
MAX_ANCESTRY = 20

_BRACKETED = re.compile(r"<[^<>]{1,1000}>")
_MESSAGE_ID = re.compile(r"<[!-;=?-~]{1,900}>")


@dataclass(frozen=True)
class Heading:
    """A letter's header, cleaned so that its values can go into a reply's."""

    sender: str
    name: str
    subject: str
    message_id: str | None
    references: tuple[str, ...]  # oldest first
    fields: dict[str, str]  # undecoded, under lower-case names

    @property
    def ancestry(self) -> tuple[str, ...]:
        """A reply's references: the root and the latest letters, ending with this one."""
        ids = (*self.references, self.message_id) if self.message_id else self.references
        return ids[:1] + ids[1:][1 - MAX_ANCESTRY :]

    def replies_to(self, label: str) -> bool:
        """Whether it replies directly to a letter whose Message-ID opens with the label."""
        return any(one.startswith(f"<{label}") for one in self.references[-1:])


def read_heading(header: bytes, code_pages: tuple[str, ...] = CODE_PAGES) -> Heading | None:
    """None when the header names no single sender whom a reply could reach."""
    if len(header) > MAX_HEADER_BYTES:
        return None
    try:
        message = parse(header, header_only=True)
        [field] = message.get_all("From", [])
        # An unquoted "Surname, Name" is parsed as two authors, one of them without a domain.
        [author] = [address for address in field.addresses if address.domain]
        # A domain in raw UTF-8 comes out of the parser as escaped bytes.
        sender = plain_address(author.addr_spec.encode(errors="surrogateescape").decode())
        raw = {name.lower(): value for name, value in message.raw_items()}
        subject = without_prefix("external_tag", one_line(_subject(message, raw, code_pages)))
        own = _message_ids(raw.get("message-id", ""))
        earlier = [_message_ids(raw.get(name, "")) for name in ("references", "in-reply-to")]
    except Exception:  # On malformed fields the standard parser raises errors of many kinds.
        return None
    return Heading(
        sender,
        one_line(str(field)),
        subject[:MAX_SUBJECT],
        own[0] if own else None,
        tuple(dict.fromkeys([*earlier[0], *earlier[1]])),
        {name: clean(value).strip() for name, value in raw.items()},
    )


def _subject(message: EmailMessage, raw: dict[str, str], code_pages: tuple[str, ...]) -> str:
    """Old programs and web forms write the subject as raw bytes, in the body's charset."""
    data = raw.get("subject", "")[:MAX_FIELD].encode("ascii", "surrogateescape")
    declared = message.get_content_charset("utf-8")
    text = decode(data, code_pages if declared in ("utf-8", "us-ascii") else [declared])
    return str(message.get("Subject", "")) if text is None else _decoded(text)


def _message_ids(field: str) -> list[str]:
    """Programs fold a long id in the middle, write it as encoded words, or omit its brackets."""
    text = _decoded(field[-MAX_FIELD:]) if "=?" in field else field
    ids = _BRACKETED.findall(text) or [f"<{word}>" for word in text.split() if "@" in word]
    return list(filter(_MESSAGE_ID.fullmatch, ("".join(one.split()) for one in ids)))


def _decoded(field: str) -> str:
    """The field with its RFC 2047 words decoded."""
    return str(policy.default.header_factory("Subject", " ".join(field.split())))
