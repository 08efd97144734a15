"""The two letters of a passed-on question: out to the teacher, and back to the student."""

import re
import secrets

from lexiloop.storage.mailbox import QueuedLetter, Referral
from lexiloop.tutor.courses.course import Course
from lexiloop.tutor.mail.composing import compose
from lexiloop.tutor.mail.letter import Heading
from lexiloop.tutor.mail.wording import Wording, quoted

_TOKEN = re.compile(r"\bask-([0-9a-f]{32})\b")


def new_token() -> str:
    """128 random bits, which only the teacher is ever sent."""
    return secrets.token_hex(16)


def tokens_in(heading: Heading) -> list[str]:
    """What may be tokens. Some servers replace Message-IDs, and some people edit subjects."""
    return _TOKEN.findall(" ".join([*reversed(heading.references), heading.subject]))


def without_tokens(text: str) -> str:
    """The text, safe for a student's eyes even if it repeats the teacher's subject line."""
    return _TOKEN.sub("…", text)


def to_teacher(
    sender: str, teacher: str, course: Course, referral: Referral, text: str
) -> QueuedLetter:
    """The uncovered questions, and the student's letter if it says more."""
    say = Wording(course)
    whole = f"{say('referral-letter')}\n{quoted(text)}"
    body = say.signed(
        f"{say('referral-intro', student=referral.student)}\n{quoted(referral.question)}",
        whole if text.split() != referral.question.split() else None,
        say("referral-how"),
    )
    mark = f"ask-{referral.token}"
    return compose(sender, teacher, f"{say('referral-subject')} [{mark}]", body, label=f"{mark}.")


def to_student(sender: str, course: Course, referral: Referral, answer: str) -> QueuedLetter:
    """The teacher's words in the student's thread, with none of the teacher's headers."""
    say = Wording(course, referral.language)
    asked = f"{say('you-asked')}\n{quoted(referral.question)}"
    body = say.signed(say("teacher-answered"), answer, asked)
    return compose(sender, referral.student, referral.subject, body, referral.ancestry)
