"""Queries on lessons and attempts.

Both are read or written on every answer, so they are plain values outside the ORM's session.
"""

from collections.abc import Sequence
from dataclasses import dataclass, fields
from datetime import date, datetime
from functools import cache
from typing import Any

from sqlalchemy import Connection, bindparam, delete, func, insert, select, update
from sqlalchemy.orm import Session

from lexiloop.learning.ruling import Ruling
from lexiloop.learning.shelf import Shelf
from lexiloop.learning.word_state import Direction, Mode, Status, WordState
from lexiloop.storage.prepared import Prepared
from lexiloop.storage.tables.learners import Profile
from lexiloop.storage.tables.lessons import Attempt, Lesson, Question
from lexiloop.storage.tables.words import UserWord


@dataclass(slots=True)
class LessonState:
    """A row of `lessons`, whose columns are explained there. `save` writes it back."""

    lesson_id: int
    profile_id: int
    words_count: int
    remaining: tuple[int, ...]
    completed_at: datetime | None = None
    correct_answers: int = 0
    incorrect_answers: int = 0
    question: Question | None = None
    turn: int = 0
    unsent_since: datetime | None = None
    message_id: int | None = None
    edit_date: int | None = None
    first_possible_id: int | None = None
    last_possible_id: int | None = None
    was_previewed: bool = False
    without_typing: bool = False
    without_sound: bool = False
    has_new_words: bool = False
    drills: dict[int, str] | None = None

    @property
    def answers(self) -> int:
        return self.correct_answers + self.incorrect_answers


@dataclass(slots=True)
class AttemptState:
    """A row of `lesson_attempts`, whose columns are explained there."""

    lesson_id: int
    user_word_id: int
    direction: Direction
    test_type: Mode
    kind: str | None
    duration_ms: int | None
    drill: str | None
    user_answer: str
    correct_answer: str
    is_correct: bool
    attempted_at: datetime
    day: date
    ruling: Ruling
    hinted: bool
    comment: str | None
    status_after: Status
    state_before: WordState
    correct_count_before: int
    # It is 0 until `add_attempt` has stored the row.
    attempt_id: int = 0


COLUMNS = [getattr(Lesson, one.name) for one in fields(LessonState)]

_FIXED = ("lesson_id", "profile_id", "has_new_words", "drills")
_CHANGING = [one.name for one in fields(LessonState) if one.name not in _FIXED]
_OF_PROFILE = select(*COLUMNS).where(Lesson.profile_id == bindparam("profile"))
_OPEN = Prepared(_OF_PROFILE.where(Lesson.completed_at.is_(None)))
_BY_ID = Prepared(_OF_PROFILE.where(Lesson.lesson_id == bindparam("lesson")))
_LATEST = Prepared(_OF_PROFILE.order_by(Lesson.lesson_id.desc()).limit(1))
_ADD_LESSON = Prepared(
    insert(Lesson).returning(Lesson.lesson_id), [*_CHANGING, *_FIXED[1:], "started_at"]
)
_THAT_LESSON = update(Lesson).where(Lesson.lesson_id == bindparam("lesson"))
_SAVE = Prepared(_THAT_LESSON, _CHANGING)
_AT_TURN = _THAT_LESSON.where(Lesson.turn == bindparam("at_turn"))
_ATTEMPT_COLUMNS = [column.name for column in Attempt.__table__.columns if not column.primary_key]
_ADD_ATTEMPT = Prepared(insert(Attempt).returning(Attempt.attempt_id), _ATTEMPT_COLUMNS)
_ALL_ATTEMPTS = select(*(getattr(Attempt, one.name) for one in fields(AttemptState)))
_ATTEMPTS = Prepared(
    _ALL_ATTEMPTS.where(Attempt.lesson_id == bindparam("lesson")).order_by(Attempt.attempt_id)
)
_UNMET = Prepared(
    select(UserWord.user_word_id)
    .where(UserWord.user_word_id.in_(bindparam("ids", expanding=True)))
    .where(UserWord.status == Status.NEW, UserWord.shelf == Shelf.ACTIVE)
    .order_by(UserWord.user_word_id)
)


def open_lesson(connection: Connection, profile_id: int) -> LessonState | None:
    return _state(_OPEN.first(connection, profile=profile_id))


def find(connection: Connection, profile_id: int, lesson_id: int) -> LessonState | None:
    return _state(_BY_ID.first(connection, profile=profile_id, lesson=lesson_id))


def latest(connection: Connection, profile_id: int) -> LessonState | None:
    return _state(_LATEST.first(connection, profile=profile_id))


def create(
    connection: Connection,
    profile_id: int,
    plan: Sequence[int],
    now: datetime,
    drills: dict[int, str] | None = None,
) -> LessonState:
    has_new_words = bool(unmet_among(connection, plan))
    lesson = LessonState(
        0, profile_id, len(plan), tuple(plan), has_new_words=has_new_words, drills=drills or None
    )
    columns = {one.name: getattr(lesson, one.name) for one in fields(lesson)}
    lesson.lesson_id = _ADD_LESSON.scalar(connection, started_at=now, **columns)
    return lesson


def unmet_among(connection: Connection, user_word_ids: Sequence[int]) -> Sequence[int]:
    """The active words that have never been asked, in the order in which they were added."""
    return _UNMET.scalars(connection, ids=list(user_word_ids))


def save(connection: Connection, lesson: LessonState) -> None:
    columns = {name: getattr(lesson, name) for name in _CHANGING}
    _SAVE.run(connection, lesson=lesson.lesson_id, **columns)


def discard(connection: Connection, lesson_id: int) -> None:
    connection.execute(delete(Lesson).where(Lesson.lesson_id == lesson_id))


def note_delivery(connection: Connection, lesson_id: int, turn: int, **columns: int | None) -> None:
    """Store what became of a turn's message, unless the lesson has gone past that turn."""
    statement = _setting_at_turn("unsent_since", *columns)
    statement.run(connection, lesson=lesson_id, at_turn=turn, unsent_since=None, **columns)


@cache
def _setting_at_turn(*columns: str) -> Prepared:
    return Prepared(_AT_TURN, columns)


def learners_with_unsent(session: Session, before: datetime | None) -> Sequence[int]:
    query = select(Profile.user_id).join(Lesson).where(Lesson.unsent_since.is_not(None))
    query = query.where(Profile.is_active).distinct()
    return session.scalars(query.where(Lesson.unsent_since <= before) if before else query).all()


def add_attempt(connection: Connection, attempt: AttemptState) -> None:
    """Insert the row, and give the attempt its id."""
    row = {name: getattr(attempt, name) for name in _ATTEMPT_COLUMNS}
    attempt.attempt_id = _ADD_ATTEMPT.run(connection, **row).raw_rows[0][0]


def save_ruling(connection: Connection, attempt: AttemptState) -> None:
    """Store what changes when an attempt is overturned."""
    changed = ("ruling", "is_correct", "comment", "status_after")
    that_attempt = update(Attempt).where(Attempt.attempt_id == attempt.attempt_id)
    connection.execute(that_attempt.values({name: getattr(attempt, name) for name in changed}))


def find_attempt(connection: Connection, profile_id: int, attempt_id: int) -> AttemptState | None:
    query = _ALL_ATTEMPTS.join(Lesson).where(
        Attempt.attempt_id == attempt_id, Lesson.profile_id == profile_id
    )
    row = connection.execute(query).first()
    return AttemptState(*row) if row else None


def attempts(connection: Connection, lesson_id: int) -> list[AttemptState]:
    return [AttemptState(*row) for row in _ATTEMPTS.rows(connection, lesson=lesson_id)]


def is_latest_on_its_word(connection: Connection, attempt: AttemptState) -> bool:
    newest = select(func.max(Attempt.attempt_id)).where(
        Attempt.user_word_id == attempt.user_word_id
    )
    return connection.scalar(newest) == attempt.attempt_id


def count_completed(session: Session, profile_id: int) -> int:
    query = select(func.count(Lesson.completed_at)).where(Lesson.profile_id == profile_id)
    return session.execute(query).scalar_one()


def drop_open_questions(session: Session, user_id: int) -> None:
    """Put each open question's word back into its lesson, to be asked anew."""
    query = select(Lesson).join(Profile).where(Profile.user_id == user_id)
    for lesson in session.scalars(query.where(Lesson.completed_at.is_(None))):
        if lesson.question is not None:
            lesson.remaining = (lesson.question.user_word_id, *lesson.remaining)
            lesson.question = lesson.unsent_since = None


def _state(row: Any) -> LessonState | None:
    return LessonState(*row) if row else None
