"""The INBOX folder over IMAP. Reading changes no flag, and nothing is moved or deleted."""

import logging
import ssl
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from imapclient import ANSWERED, SEEN, IMAPClient
from imapclient.exceptions import IMAPClientAbortError, IMAPClientError

from lexiloop.tutor.mail.letters.attachments import Attachment
from lexiloop.tutor.mail.letters.body import MAX_LETTER_BYTES, Body, UnreadableError, read_body
from lexiloop.tutor.mail.letters.heading import MAX_HEADER_BYTES
from lexiloop.tutor.mail.letters.parsing import CODE_PAGES
from lexiloop.tutor.mail.servers.login import log_in_to_imap
from lexiloop.tutor.mail.servers.outages import TIMEOUT_SECONDS, talking_to
from lexiloop.tutor.mail.settings import MailSettings

_BATCH = 500  # UIDs in one command, since servers limit its length


class WithheldError(Exception):
    """The server works, but does not hand over this letter."""


@dataclass(frozen=True)
class LetterInfo:
    """What is known of a letter before its body is downloaded."""

    uid: int
    header: bytes
    size: int
    arrived: datetime


class Inbox:
    """One IMAP session."""

    def __init__(self, client: IMAPClient, settings: MailSettings, read_only: bool) -> None:
        self._client = client
        self._host, self._port, _ = settings.imap
        self.account = settings.mail_address.lower()
        # UIDs mean something only within one account and one UIDVALIDITY.
        validity = client.select_folder("INBOX", read_only)[b"UIDVALIDITY"]
        self.folder = f"{self.account}/{validity}"

    def unanswered(self) -> set[int]:
        return set(self._client.search(["UNANSWERED", "UNDELETED"]))

    def already_read(self, arrived_before: datetime | None) -> list[int]:
        seen = list(self._client.search(["SEEN"]))
        if arrived_before is None:
            return seen
        batches = (seen[start : start + _BATCH] for start in range(0, len(seen), _BATCH))
        return [
            uid
            for batch in batches
            for uid, found in self._client.fetch(batch, ["INTERNALDATE"]).items()
            if found[b"INTERNALDATE"] < arrived_before
        ]

    def info(self, uid: int) -> LetterInfo:
        header = f"BODY.PEEK[HEADER]<0.{MAX_HEADER_BYTES + 1}>"
        found = self._fetch(uid, [header, "RFC822.SIZE", "INTERNALDATE"])
        return LetterInfo(
            uid, found[b"BODY[HEADER]<0>"] or b"", found[b"RFC822.SIZE"], found[b"INTERNALDATE"]
        )

    def body(
        self, info: LetterInfo, subject: str = "", code_pages: tuple[str, ...] = CODE_PAGES
    ) -> Body:
        """What the letter says. An oversized one is never downloaded."""
        if info.size > MAX_LETTER_BYTES:
            raise UnreadableError("too-large")
        content = bytes(self._fetch(info.uid, ["BODY.PEEK[]"])[b"BODY[]"])
        return read_body(content, subject, code_pages)

    def files(self, folder: str, uid: int) -> tuple[Attachment, ...]:
        """An earlier letter's attachments, or none if it has been removed or renumbered."""
        with suppress(WithheldError, UnreadableError):
            if folder == self.folder:
                return self.body(self.info(uid)).files
        return ()

    def mark_answered(self, uid: int) -> None:
        """The flags are for people; the store alone prevents a second answer."""
        with suppress(WithheldError), _about_one_letter():
            self._client.add_flags([uid], [SEEN, ANSWERED], silent=True)

    def _fetch(self, uid: int, items: list[str]) -> Any:
        with talking_to("IMAP", self._host, self._port), _about_one_letter():
            return self._client.fetch([uid], items)[uid]


@contextmanager
def _about_one_letter() -> Iterator[None]:
    try:
        yield
    except IMAPClientAbortError:
        raise
    except (IMAPClientError, KeyError) as error:
        raise WithheldError from error


@contextmanager
def open_inbox(settings: MailSettings, read_only: bool = False) -> Iterator[Inbox]:
    """Log in. A failure of the connection, now or later, is an OutageError."""
    logging.getLogger("imapclient").setLevel(logging.WARNING)  # At DEBUG it logs whole letters.
    host, port, security = settings.imap
    context = ssl.create_default_context()
    with (
        talking_to("IMAP", host, port, settings.uses_oauth),
        IMAPClient(
            host, port, ssl=security == "tls", ssl_context=context, timeout=TIMEOUT_SECONDS
        ) as client,
    ):
        client.normalise_times = False
        if security == "starttls":
            client.starttls(context)
        log_in_to_imap(client, settings)
        yield Inbox(client, settings, read_only)
