"""The two letters of a passed-on question: out to the teacher, and back to the student."""

import re
import secrets
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from typing import Literal

from lexiloop.storage.mailbox import Mailbox
from lexiloop.storage.mailbox.outbox import QueuedLetter
from lexiloop.storage.mailbox.questions import Referral
from lexiloop.storage.mailbox.received import MailTurn
from lexiloop.tutor.courses.course import Course
from lexiloop.tutor.mail.letters.attachments import MAX_FILES, MAX_FILES_MB, Attachment
from lexiloop.tutor.mail.letters.composing import compose
from lexiloop.tutor.mail.letters.heading import Heading
from lexiloop.tutor.mail.settings import SendingSettings
from lexiloop.tutor.mail.wording import Wording

MAX_TURNS = 20
MAX_TURN_CHARACTERS = 20_000

Reason = Literal["declined", "unhelpful", "requested", "files"]

_TOKEN = re.compile(r"\bask-([0-9a-f]{32})\b")
_FIELD = re.compile(r"\*?[^\W\d][\w -]{0,20}:|[-_ ]{5}")
_MAX_SUBJECT = 80  # The token follows it, and must survive a program that cuts long subjects.


@dataclass(frozen=True)
class Case:
    """All that the teacher is shown about a question."""

    referral: Referral
    reason: Reason
    turns: Sequence[MailTurn]  # The oldest comes first, and the one that caused the referral last.
    files: Sequence[Attachment] = ()
    left_out: Sequence[str] = ()
    is_last_today: bool = False


def new_token() -> str:
    """128 random bits, which only the teacher is ever sent."""
    return secrets.token_hex(16)


def tokens_in(heading: Heading) -> list[str]:
    """What may be tokens. Some servers replace Message-IDs, and some people edit subjects."""
    return _TOKEN.findall(" ".join([*reversed(heading.references), heading.subject]))


def without_tokens(text: str) -> str:
    """The teacher's text, safe for a student's eyes even if it repeats the subject line.

    A token in a row of fields shows a quoted header in a language that `marks.yaml` lacks.
    """
    lines = text.split("\n")
    for number, line in enumerate(lines):
        start = number
        while start and _TOKEN.search(line) and _FIELD.match(lines[start - 1]):
            start -= 1
        if number - start >= 2:
            lines = lines[:start]
            break
    return _TOKEN.sub("…", "\n".join(lines).rstrip())


def shortened(text: str) -> str:
    return text if len(text) <= MAX_TURN_CHARACTERS else f"{text[:MAX_TURN_CHARACTERS]} […]"


def room_today(settings: SendingSettings, mailbox: Mailbox, now: datetime) -> int:
    """How many more letters the teacher can be sent without a wait."""
    used = mailbox.sent_to_teacher(now) + mailbox.backlog().for_teacher
    return settings.mail_teacher_letters_per_day - used


def files_left_out(say: Wording, names: Sequence[str]) -> str | None:
    return say.naming("files-left-out", names, count=MAX_FILES, megabytes=MAX_FILES_MB)


def to_teacher(settings: SendingSettings, course: Course, case: Case) -> QueuedLetter:
    """The question, the conversation around it, and the student's files."""
    say, referral = Wording.of(course, settings.mail_teacher_language), case.referral
    subject = case.turns[-1].subject if case.turns else ""
    student = referral.student or say("someone-in-chat")
    body = say.signed(
        say.quoting(f"referral-{case.reason}", referral.question or "…", student=student),
        say("referral-about", subject=subject) if subject else None,
        *_transcript(say, case.turns),
        files_left_out(say, case.left_out),
        say("referral-how" if referral.student else "chat-how"),
        say("approve-how"),
        say("last-for-teacher") if case.is_last_today else None,
    )
    title = say("referral-subject" if referral.student else "chat-subject")
    mark = f"ask-{referral.token}"
    assert settings.mail_teacher is not None
    letter = compose(
        settings.mail_address,
        settings.mail_teacher,
        f"{title} — {subject[:_MAX_SUBJECT]} [{mark}]" if subject else f"{title} [{mark}]",
        body,
        label=f"{mark}.",
        files=case.files,
        if_refused=say("files-refused"),
    )
    return replace(letter, kind="referral")


def _transcript(say: Wording, turns: Sequence[MailTurn]) -> Iterator[str | None]:
    if len(turns) > MAX_TURNS:
        yield say("turns-left-out", count=len(turns) - MAX_TURNS)
    for turn in turns[-MAX_TURNS:]:
        if turn.question:
            yield say.quoting("turn-student", turn.question)
            yield say.naming("turn-files", turn.files)
        yield say.quoting("turn-tutor" if turn.question else "turn-teacher", turn.answer)


def to_student(
    sender: str, course: Course, referral: Referral, answer: str, files: Sequence[Attachment]
) -> QueuedLetter:
    """The teacher's words and files in the student's thread, with none of the teacher's headers."""
    say = Wording.of(course, referral.language)
    body = say.signed(say("teacher-answered"), answer, say.quoting("you-asked", referral.question))
    return compose(
        sender,
        referral.student,
        referral.subject,
        body,
        referral.ancestry,
        files=files,
        if_refused=say("files-refused"),
    )
