"""Serves the mailbox in rounds: take in new letters, then send what is queued.

A letter is marked done in the transaction that queues its replies, so a crash at any point loses
nothing. Only a crash between sending and `mark_sent` repeats a reply, with the same Message-ID.
"""

import traceback
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import datetime, timedelta, timezone
from threading import Event

import structlog

from lexiloop.errors import LexiloopError
from lexiloop.storage.mailbox import Mailbox, open_mailbox, sole_use
from lexiloop.tutor.answering import Tutor
from lexiloop.tutor.mail import metrics
from lexiloop.tutor.mail.replying import TOKEN_FROM_OTHER_ADDRESS, Replier
from lexiloop.tutor.mail.servers.inbox import Inbox, open_inbox
from lexiloop.tutor.mail.servers.outages import OutageError, SetupError
from lexiloop.tutor.mail.servers.sending import empty_outbox, open_smtp
from lexiloop.tutor.mail.settings import MailSettings
from lexiloop.tutor.mail.teacher.approval import with_answers
from lexiloop.tutor.mail.teacher.digest import queue_weekly

TURNS_KEPT = timedelta(days=30)

_FIRST_REST = timedelta(minutes=1)
_LONGEST_REST = timedelta(hours=1)
_LONGEST_PAUSE = 600  # seconds

log = structlog.get_logger()


class MailService:
    """Setting `stop` ends the work after the letter in hand."""

    def __init__(self, settings: MailSettings, tutor: Tutor, mailbox: Mailbox) -> None:
        self.stop = Event()
        self.clock: Callable[[], datetime] = lambda: datetime.now(timezone.utc)
        self.outcomes: Counter[str] = Counter()
        self._settings = settings
        self._mailbox = mailbox
        self._tutor = tutor
        self._course_fault = ""
        self._failures = _Failures()

    def run_once(self) -> None:
        """One round. Queued letters are sent even when the inbox cannot be read."""
        began, finished = self.clock().astimezone(self._settings.timezone), False
        self._reload_course()
        self._mailbox.forget_turns(began - TURNS_KEPT)
        self._mailbox.forget_repeats(began - timedelta(days=1))
        try:
            while not finished:
                with open_inbox(self._settings) as inbox:
                    finished = self._take_in(inbox, began)
        except OutageError:
            self._send()
            raise
        self._send()

    def run(self) -> None:
        """Rounds until stopped. Outages are waited out; a wrong setup ends it at the start."""
        self._check_logins()
        pause = usual = self._settings.mail_poll_seconds
        while not self.stop.is_set():
            try:
                self.run_once()
                pause = usual
                metrics.OUTAGE.set(0)
                metrics.LAST_ROUND.set_to_current_time()
            except OutageError as error:
                pause = max(usual, min(2 * pause, _LONGEST_PAUSE))
                metrics.OUTAGE.set(1)
                log.warning("outage", cause=str(error), retry_in=pause)
            self.stop.wait(pause)

    def _check_logins(self) -> None:
        for log_in in (open_inbox, open_smtp):
            try:
                with log_in(self._settings):
                    pass
            except SetupError:
                raise
            except OutageError as error:
                log.warning("outage", cause=str(error))

    def _reload_course(self) -> None:
        """A course that has been edited into a mistake is served as it was."""
        try:
            self._tutor, self._course_fault = self._tutor.refreshed(), ""
        except LexiloopError as error:
            if str(error) != self._course_fault:
                log.warning("course not reloaded", cause=str(error))
            self._course_fault = str(error)

    def _current_tutor(self) -> Tutor:
        return with_answers(self._tutor, self._mailbox)

    def _send(self) -> None:
        queue_weekly(self._settings, self._mailbox, self.clock())
        try:
            empty_outbox(self._settings, self._mailbox, self.clock(), self.stop)
        finally:
            for kind, letters in vars(self._mailbox.backlog()).items():
                metrics.OUTBOX.labels(kind).set(letters)

    def _take_in(self, inbox: Inbox, now: datetime) -> bool:
        """False when the connection broke over one letter, and the rest need a new one."""
        self._skip_history(inbox)
        replier = Replier(self._settings, self._mailbox, inbox, self._current_tutor, now)
        for uid in sorted(inbox.unanswered() - self._mailbox.done_uids(inbox.folder)):
            if self.stop.is_set():
                break
            if self._failures.is_resting((inbox.folder, uid), now):
                continue
            try:
                decision = replier.decide(uid)
            except Exception as error:
                self._failures.add((inbox.folder, uid), now)
                self._report_failure(uid, error)
                # Dovecot hangs up when it is asked for a damaged letter.
                if isinstance(error, OutageError):
                    return False
                continue
            with self._mailbox.transaction():
                decision.record(self._mailbox, now)
                self._mailbox.mark_done(inbox.folder, [uid])
            self._count(decision.outcome)
            tell = log.warning if decision.outcome == TOKEN_FROM_OTHER_ADDRESS else log.info
            tell("letter", uid=uid, outcome=decision.outcome)
            if decision.outgoing:
                inbox.mark_answered(uid)
        return True

    def _skip_history(self, inbox: Inbox) -> None:
        """What a person read before the tutor's first visit is not for it to answer."""
        if self._mailbox.knows_folder(inbox.folder):
            return
        # The account is known already when the server has renumbered its letters.
        history = inbox.already_read(self._mailbox.first_visit(inbox.account))
        with self._mailbox.transaction():
            self._mailbox.add_folder(inbox.folder, inbox.account, self.clock())
            self._mailbox.mark_done(inbox.folder, history)

    def _count(self, outcome: str) -> None:
        self.outcomes[outcome] += 1
        metrics.LETTERS.labels(outcome).inc()

    def _report_failure(self, uid: int, error: Exception) -> None:
        self._count("failed")
        # The error's message is left out, since it may quote the letter.
        where = "".join(traceback.format_tb(error.__traceback__))
        log.error("letter failed", uid=uid, error=type(error).__name__, where=where)


class _Failures:
    """Letters that could not be dealt with. Each rests twice as long as before, up to an hour."""

    def __init__(self) -> None:
        self._rests: dict[tuple[str, int], tuple[datetime, timedelta]] = {}

    def add(self, letter: tuple[str, int], now: datetime) -> None:
        rest = 2 * self._rests[letter][1] if letter in self._rests else _FIRST_REST
        self._rests[letter] = (now, min(rest, _LONGEST_REST))

    def is_resting(self, letter: tuple[str, int], now: datetime) -> bool:
        since, rest = self._rests.get(letter, (now, timedelta()))
        return since <= now < since + rest


@contextmanager
def open_service(settings: MailSettings, tutor: Tutor) -> Iterator[MailService]:
    """The service, held by one process at a time."""
    with sole_use(settings.data_dir), open_mailbox(settings.data_dir) as mailbox:
        yield MailService(settings, tutor, mailbox)
