"""All that a teacher may see of students' work. Every query starts from the class's members."""

from collections.abc import Collection, Sequence
from datetime import date, datetime
from typing import Any

from sqlalchemy import ColumnElement, Select, case, func, select
from sqlalchemy.orm import Session

from lexiloop.learning.word_state import Status
from lexiloop.storage.tables.classes import (
    AssignedWord,
    Assignment,
    HandedWord,
    Handout,
    Member,
    SchoolClass,
)
from lexiloop.storage.tables.learners import Profile
from lexiloop.storage.tables.lessons import Attempt, Lesson
from lexiloop.storage.tables.words import UserWord

# The assigned word that an attempt is about. It has no row for any other word of the student's, or
# for an answer from before they got the word from this class.
_ASSIGNED = (
    select(HandedWord.assigned_word_id)
    .join(Handout)
    .where(HandedWord.user_word_id == Attempt.user_word_id, Handout.member_id == Member.member_id)
    .where(Attempt.attempted_at >= Handout.given_at, Attempt.attempt_id > Handout.last_attempt_id)
    .correlate(Attempt, Member)
)


def progress(
    session: Session, class_id: int, assignment_ids: Collection[int], member_id: int | None
) -> Sequence[tuple[int, int, int, int]]:
    """Rows of a member, an assignment, and how many of its words are begun and known."""
    is_known = UserWord.status.in_((Status.REVIEWING, Status.MASTERED))
    query = (
        select(Handout.member_id, Handout.assignment_id)
        .add_columns(_count(UserWord.status != Status.NEW), _count(is_known))
        .join_from(Member, Handout)
        .outerjoin(HandedWord, HandedWord.handout_id == Handout.handout_id)
        .outerjoin(UserWord, UserWord.user_word_id == HandedWord.user_word_id)
        .where(_members(class_id, member_id), Handout.assignment_id.in_(assignment_ids))
        .group_by(Member.user_id, Handout.member_id, Handout.assignment_id)
    )
    return session.connection().execute(query).tuples().all()


def practice(
    session: Session, class_id: int, since: datetime, member_id: int | None
) -> Sequence[tuple[int, date, int, int]]:
    """Rows of a member, a day of their own calendar, their answers, and the right ones."""
    query = (
        _attempts(class_id, since, member_id)
        .add_columns(Attempt.day, func.count(), _count(Attempt.is_correct.is_(True)))
        .group_by(Member.member_id, Attempt.day)
    )
    return session.connection().execute(query).tuples().all()


def misses(session: Session, class_id: int, since: datetime) -> Sequence[tuple[int, int, str]]:
    """Rows of a member, an assigned word, and the wrong answer, which is empty if they gave up."""
    word = _ASSIGNED.limit(1).scalar_subquery()
    query = _attempts(class_id, since, None, ~Attempt.is_correct)
    return session.connection().execute(query.add_columns(word, Attempt.user_answer)).tuples().all()


def pairs(session: Session, class_id: int) -> dict[int, tuple[str, str]]:
    """Each assigned word's spelling and translation, by its id."""
    query = select(AssignedWord.assigned_word_id, AssignedWord.word, AssignedWord.translation)
    rows = session.execute(query.join(Assignment).where(Assignment.class_id == class_id))
    return {word_id: (word, translation) for word_id, word, translation in rows}


def _attempts(
    class_id: int, since: datetime, member_id: int | None, *conditions: ColumnElement[bool]
) -> Select[Any]:
    """Answers about the meaning of assigned words.

    They are reached through recent lessons, so that a long history costs nothing.
    """
    is_class_language = Profile.target_language == SchoolClass.language
    is_recent = (Lesson.completed_at >= since) | Lesson.completed_at.is_(None)
    return (
        select(Member.member_id)
        .join_from(Member, SchoolClass)
        .join(Profile, (Profile.user_id == Member.user_id) & is_class_language)
        .join(Lesson, Lesson.profile_id == Profile.profile_id)
        .join(Attempt, Attempt.lesson_id == Lesson.lesson_id)
        .where(_members(class_id, member_id), is_recent)
        .where(Attempt.attempted_at >= since, Attempt.drill.is_(None), *conditions)
        .where(_ASSIGNED.exists())
    )


def _members(class_id: int, member_id: int | None) -> ColumnElement[bool]:
    in_class = Member.class_id == class_id
    return in_class if member_id is None else in_class & (Member.member_id == member_id)


def _count(condition: ColumnElement[bool]) -> ColumnElement[int]:
    return func.count(case((condition, 1)))
