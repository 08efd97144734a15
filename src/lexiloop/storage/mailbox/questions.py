"""Questions passed on to the teacher, the teacher's answers, and the counts for the digest."""

import json
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date, datetime
from typing import Literal

from lexiloop.storage.mailbox.schema import Queries

Event = Literal["asked", "declined", "unhelpful"]

_ANSWERS = "SELECT number, question, answer, approved_for FROM kept_answers"


@dataclass(frozen=True)
class Referral:
    """A question passed on to the teacher, with all it takes to answer in the student's thread."""

    token: str
    course: str  # The first release left it empty, which means the course being served.
    language: str
    question: str
    # A question from the chat is anonymous, and has none of these.
    student: str = ""
    subject: str = ""
    ancestry: tuple[str, ...] = ()
    thread: str = ""


@dataclass(frozen=True)
class TeacherAnswer:
    """A teacher's answer. The tutor gives it once it is approved for a course."""

    number: int
    question: str
    answer: str
    approved_for: str | None = None


@dataclass(frozen=True)
class Count:
    """How often something happened to questions on a topic of the course with this title."""

    title: str
    language: str
    topic: str
    in_course: bool
    event: Event
    number: int = 1


class Questions(Queries):
    def add_referral(self, referral: Referral, now: datetime) -> None:
        self._run(
            """INSERT INTO referrals VALUES
            (:token, :student, :subject, :ancestry, :thread, :language, :question, :course, :at)""",
            vars(referral) | {"ancestry": json.dumps(referral.ancestry), "at": now.timestamp()},
        )

    def referral(self, tokens: Iterable[str]) -> Referral | None:
        """The referral of the first of these tokens that is real."""
        query = """SELECT token, course, language, question, student, subject, ancestry, thread
            FROM referrals WHERE token = ?"""
        for token in tokens:
            for row in self._run(query, [token]):
                return Referral(**{**row, "ancestry": tuple(json.loads(row["ancestry"]))})
        return None

    def forget_chat_referrals(self, before: datetime) -> None:
        self._run("DELETE FROM referrals WHERE student = '' AND made_at < ?", [before.timestamp()])

    def count_chat_question(self, day: date, limit: int) -> bool:
        """Count a question against the day's limit, unless that is reached."""
        self._run("INSERT OR IGNORE INTO chat_days VALUES (?, 0)", [day.isoformat()])
        query = "UPDATE chat_days SET questions = questions + 1 WHERE day = ? AND questions < ?"
        return bool(self._run(query, [day.isoformat(), limit]).rowcount)

    def keep_answer(
        self, question: str, answer: str, token: str | None = None, approved_for: str | None = None
    ) -> None:
        self._run(
            "INSERT INTO kept_answers (question, answer, token, approved_for) VALUES (?, ?, ?, ?)",
            [question, answer, token, approved_for],
        )

    def kept_answers(self) -> list[TeacherAnswer]:
        """The answers that are not approved yet."""
        return self._answers("approved_for IS NULL")

    def approved_answers(self, course: str | None = None) -> list[TeacherAnswer]:
        """Those of one course, or of all."""
        return self._answers("approved_for = coalesce(?, approved_for)", course)

    def answers_to(self, referral: Referral) -> list[TeacherAnswer]:
        """The first release kept no token with an answer, so those are found by their question."""
        condition = "token = ? OR token IS NULL AND question = ?"
        return self._answers(condition, referral.token, referral.question)

    def drop_answer(self, number: int) -> None:
        self._run("DELETE FROM kept_answers WHERE number = ?", [number])

    def _answers(self, condition: str, *values: object) -> list[TeacherAnswer]:
        rows = self._run(f"{_ANSWERS} WHERE {condition} ORDER BY number", values)
        return [TeacherAnswer(*row) for row in rows]

    def add_count(self, count: Count, day: date) -> None:
        self._run(
            """INSERT INTO counts
            VALUES (:day, :title, :language, :topic, :in_course, :event, :number)
            ON CONFLICT DO UPDATE SET number = number + excluded.number""",
            vars(count) | {"day": day.isoformat()},
        )

    def first_counted_day(self) -> date | None:
        [day] = self._run("SELECT min(day) FROM counts").fetchone()
        return date.fromisoformat(day) if day else None

    def counts(self, last_day: date) -> list[Count]:
        query = """SELECT title, language, topic, in_course, event, sum(number) FROM counts
            WHERE day <= ? GROUP BY title, language, topic, in_course, event"""
        return [Count(*row) for row in self._run(query, [last_day.isoformat()])]

    def drop_counts(self, last_day: date) -> None:
        self._run("DELETE FROM counts WHERE day <= ?", [last_day.isoformat()])
