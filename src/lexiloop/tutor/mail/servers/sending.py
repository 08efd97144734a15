"""Sends letters over SMTP, and empties the outbox."""

import smtplib
import ssl
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import replace
from datetime import datetime, timedelta
from threading import Event

import structlog
from filelock import FileLock, Timeout

from lexiloop.storage.mailbox import Mailbox
from lexiloop.storage.mailbox.outbox import QueuedLetter
from lexiloop.tutor.mail.metrics import SENDINGS
from lexiloop.tutor.mail.servers.login import log_in_to_smtp
from lexiloop.tutor.mail.servers.outages import TIMEOUT_SECONDS, talking_to
from lexiloop.tutor.mail.settings import SendingSettings

MAX_REFUSALS = 10
QUICK_RETRIES = 5
_FIRST_WAIT = timedelta(minutes=10)
_TOO_LARGE = 552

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
        talking_to("SMTP", host, port, settings.uses_oauth),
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
            log_in_to_smtp(smtp, settings)
        yield smtp
        with suppress(OSError):  # The letters are accepted, however the goodbye goes.
            smtp.quit()


def empty_outbox(
    settings: SendingSettings,
    mailbox: Mailbox,
    now: datetime,
    stop: Event | None = None,
    *,
    only: str | None = None,
    timeout: float = TIMEOUT_SECONDS,
) -> None:
    """Send what is due, or `only` that Message-ID if it is.

    The bot and the mail tutor share the outbox, so one of them sends at a time.
    """
    with suppress(Timeout), FileLock(settings.data_dir / "outbox.lock", timeout=timeout):
        due = mailbox.due(now, settings.mail_teacher_letters_per_day)
        if not (due := [one for one in due if only in (None, one)]):
            return
        with open_smtp(settings, timeout) as smtp:
            for message_id in due:
                if stop and stop.is_set():
                    return
                _deliver(smtp, settings.mail_address, mailbox, mailbox.queued(message_id), now)


def _deliver(
    smtp: smtplib.SMTP, sender: str, mailbox: Mailbox, letter: QueuedLetter, now: datetime
) -> None:
    """A letter leaves the outbox only after the server has taken it."""
    try:
        code = _send(smtp, sender, letter)
    except smtplib.SMTPServerDisconnected:
        # If this very letter makes the server hang up, it must not stay first in line.
        _set_back(mailbox, letter, now)
        raise
    SENDINGS.labels("sent" if code is None else "deferred" if code < 500 else "refused").inc()
    if code is None:
        mailbox.mark_sent(letter, now)
        log.info("letter sent")
    elif code < 500:
        _set_back(mailbox, letter, now)
        log.warning("letter deferred", code=code)
    else:
        _refused(mailbox, letter, code, now)


def _send(smtp: smtplib.SMTP, sender: str, letter: QueuedLetter) -> int | None:
    """None when the server takes the letter, or else the code with which it refuses this one."""
    try:
        smtp.sendmail(sender, [letter.recipient], letter.content)
    except smtplib.SMTPRecipientsRefused as error:
        return error.recipients[letter.recipient][0]
    except (smtplib.SMTPDataError, smtplib.SMTPSenderRefused) as error:
        # A letter's size is announced with its sender, so it can be refused at that step.
        if isinstance(error, smtplib.SMTPSenderRefused) and error.smtp_code != _TOO_LARGE:
            raise
        if error.smtp_code < 500 or letter.without_files is None:
            return error.smtp_code
        log.warning("attachments refused", code=error.smtp_code)
        plain = replace(letter, content=letter.without_files, without_files=None)
        return _send(smtp, sender, plain)
    return None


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
