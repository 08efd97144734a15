"""Sends letters over SMTP, and empties the outbox."""

import smtplib
import ssl
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from datetime import datetime, timedelta
from threading import Event

import structlog

from lexiloop.storage.mailbox import Mailbox, QueuedLetter
from lexiloop.tutor.mail.outages import TIMEOUT_SECONDS, talking_to
from lexiloop.tutor.mail.settings import SendingSettings

MAX_REFUSALS = 10
QUICK_RETRIES = 5
_FIRST_WAIT = timedelta(minutes=10)

log = structlog.get_logger()


@contextmanager
def open_smtp(
    settings: SendingSettings, timeout: float = TIMEOUT_SECONDS
) -> Iterator[smtplib.SMTP]:
    """Log in. A failure of the connection, now or later, is an OutageError."""
    host, port, security = settings.smtp
    context = ssl.create_default_context()
    # Left to itself, smtplib would look this machine's name up, which can stall.
    name = settings.mail_address.partition("@")[2]
    with (
        talking_to("SMTP", host, port),
        closing(
            smtplib.SMTP_SSL(host, port, name, timeout=timeout, context=context)
            if security == "tls"
            else smtplib.SMTP(host, port, name, timeout=timeout)
        ) as smtp,
    ):
        if security == "starttls":
            smtp.starttls(context=context)
        smtp.ehlo_or_helo_if_needed()
        if smtp.has_extn("auth"):  # A local relay asks for no login.
            smtp.login(*settings.login)
        yield smtp
        with suppress(OSError):  # The letters are accepted, however the goodbye goes.
            smtp.quit()


def send(smtp: smtplib.SMTP, sender: str, letter: QueuedLetter) -> int | None:
    """None when the server takes the letter, or else the code with which it refuses this one."""
    try:
        smtp.sendmail(sender, [letter.recipient], letter.content)
    except smtplib.SMTPRecipientsRefused as error:
        return error.recipients[letter.recipient][0]
    except smtplib.SMTPDataError as error:
        return error.smtp_code
    return None


def empty_outbox(settings: SendingSettings, mailbox: Mailbox, now: datetime, stop: Event) -> None:
    """Send what is due. A letter leaves the outbox only after the server has taken it."""
    letters = mailbox.due(now)
    if not letters:
        return
    with open_smtp(settings) as smtp:
        for letter in letters:
            if stop.is_set():
                return
            try:
                code = send(smtp, settings.mail_address, letter)
            except smtplib.SMTPServerDisconnected:
                # If this very letter makes the server hang up, it must not stay first in line.
                _set_back(mailbox, letter, now)
                raise
            if code is None:
                mailbox.mark_sent(letter)
                log.info("letter sent")
            elif code < 500:
                _set_back(mailbox, letter, now)
                log.warning("letter deferred", code=code)
            else:
                _refused(mailbox, letter, code, now)


def _set_back(mailbox: Mailbox, letter: QueuedLetter, now: datetime) -> None:
    mailbox.send_last(letter, now if letter.setbacks < QUICK_RETRIES else now + _FIRST_WAIT)


def _refused(mailbox: Mailbox, letter: QueuedLetter, code: int, now: datetime) -> None:
    # Even a "permanent" refusal is retried for days: a spent quota is reported as one.
    if letter.refusals + 1 < MAX_REFUSALS:
        mailbox.mark_refused(letter, now + _FIRST_WAIT * 2**letter.refusals)
        log.warning("letter refused", code=code)
    else:
        mailbox.mark_refused(letter, None)
        log.error("letter given up", code=code, recipient=letter.recipient)
