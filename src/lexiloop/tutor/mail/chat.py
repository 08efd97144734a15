"""What the chat's tutor shares with the mailbox: the teacher, the digest and approved answers.

These functions block. A fault of the mailbox is only logged, so that it never costs an answer.
"""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from datetime import datetime, timedelta
from pathlib import Path

import structlog

from lexiloop.errors import LexiloopError
from lexiloop.storage.mailbox import FILE_NAME, open_mailbox
from lexiloop.storage.mailbox.questions import Event, Referral
from lexiloop.storage.mailbox.received import MailTurn
from lexiloop.tutor.answering import Tutor
from lexiloop.tutor.courses.course import Course
from lexiloop.tutor.mail.servers.sending import empty_outbox
from lexiloop.tutor.mail.settings import SendingSettings
from lexiloop.tutor.mail.teacher import digest, referrals
from lexiloop.tutor.mail.teacher.approval import with_answers

__all__ = ["MailTurn", "count_question", "pass_to_teacher", "send_waiting", "with_approved"]

MAX_QUESTION = 4096  # characters, as in a Telegram message
CHAT_QUESTIONS_KEPT = timedelta(days=90)
_TIMEOUT_SECONDS = 10
# Addresses, @names, links and phone numbers, which a learner may type into a question.
_CONTACT = re.compile(r"(?<!\S)\S*(?:@\w|://|t\.me/)\S*|\+?\d(?:[ ()-]{0,2}\d){8,}")

log = structlog.get_logger()


def count_question(
    settings: SendingSettings | None,
    course: Course,
    event: Event,
    concept: str | None,
    now: datetime,
    question: str = "",
) -> None:
    """Count it for the digest. "asked" means answered, since a declined one counts as both."""
    if settings is None or settings.mail_teacher is None:
        return
    count = digest.count_of(settings, course, event, concept, question)
    with _logging_faults("question not counted"), open_mailbox(settings.data_dir) as mailbox:
        mailbox.add_count(count, now.astimezone(settings.timezone).date())


def pass_to_teacher(
    settings: SendingSettings | None,
    course: Course,
    question: str,
    now: datetime,
    *,
    earlier: Sequence[MailTurn] = (),
    reason: referrals.Reason = "declined",
) -> bool:
    """Queue an anonymous letter, and say whether it was taken. It goes at once if it can."""
    if settings is None or settings.mail_teacher is None or not question.strip():
        return False
    asked = _anonymous(question)
    referral = Referral(referrals.new_token(), course.name, course.languages[0], _joined(asked))
    turns = [MailTurn(_anonymous(one.question) or "…", _anonymous(one.answer)) for one in earlier]
    if turns and reason == "declined" and turns[-1].question != asked:
        turns.append(MailTurn(asked, ""))
    day, is_queued = now.astimezone(settings.timezone).date(), False
    with _logging_faults("question not sent"), open_mailbox(settings.data_dir) as mailbox:
        with mailbox.transaction():
            if not mailbox.count_chat_question(day, settings.mail_chat_questions_per_day):
                return False
            is_last = referrals.room_today(settings, mailbox, now) == 1
            case = referrals.Case(referral, reason, turns, is_last_today=is_last)
            letter = replace(referrals.to_teacher(settings, course, case), asker="chat")
            mailbox.add_referral(referral, now)
            mailbox.queue(letter)
        is_queued = True
        empty_outbox(settings, mailbox, now, only=letter.message_id, timeout=_TIMEOUT_SECONDS)
    return is_queued


def send_waiting(settings: SendingSettings | None, now: datetime) -> None:
    """Send held questions and the weekly digest, which need not wait for a `tutor mail`."""
    if settings is None or not (settings.data_dir / FILE_NAME).exists():
        return
    with _logging_faults("letters not sent"), open_mailbox(settings.data_dir) as mailbox:
        mailbox.forget_chat_referrals(now - CHAT_QUESTIONS_KEPT)
        digest.queue_weekly(settings, mailbox, now)
        empty_outbox(settings, mailbox, now, timeout=_TIMEOUT_SECONDS)


def with_approved(tutor: Tutor, data_dir: Path) -> Tutor:
    """The tutor with the answers that are approved for its course right now."""
    if (data_dir / FILE_NAME).exists():
        with _logging_faults("approved answers not read"), open_mailbox(data_dir) as mailbox:
            return with_answers(tutor, mailbox)
    return tutor


def _anonymous(text: str) -> str:
    return _CONTACT.sub("[…]", text[:MAX_QUESTION])


def _joined(text: str) -> str:
    """Each line of a referral is a question of its own, so only a question mark may end one."""
    return re.sub(r"(?<![?\s])\s*\n\s*", " ", text.strip())


@contextmanager
def _logging_faults(event: str) -> Iterator[None]:
    try:
        yield
    except LexiloopError as error:
        log.warning(event, cause=str(error))
