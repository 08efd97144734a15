"""Queries on what each student has been assigned."""

from collections.abc import Mapping, Sequence
from datetime import datetime

from sqlalchemy import exists, func, insert, select
from sqlalchemy.orm import Session

from lexiloop.storage.tables.classes import (
    AssignedWord,
    Assignment,
    HandedWord,
    Handout,
    Member,
    SchoolClass,
)
from lexiloop.storage.tables.lessons import Attempt
from lexiloop.storage.tables.words import UserWord


def add_for_class(session: Session, assignment: Assignment, tell_at: datetime) -> int:
    """Give every student a handout, and return how many there are."""
    students = select(Member.member_id).where(Member.class_id == assignment.class_id)
    # The lock keeps a student from leaving between the two statements.
    member_ids = session.scalars(students.with_for_update(read=True, key_share=True)).all()
    common = {"assignment_id": assignment.assignment_id, "tell_at": tell_at}
    if member_ids:
        session.execute(insert(Handout), [common | {"member_id": one} for one in member_ids])
    return len(member_ids)


def find_or_add(session: Session, member_id: int, assignment_id: int) -> Handout:
    query = select(Handout).where(
        Handout.member_id == member_id, Handout.assignment_id == assignment_id
    )
    if (row := session.scalar(query)) is None:
        session.add(row := Handout(member_id=member_id, assignment_id=assignment_id))
        session.flush()
    return row


def of_learner(
    session: Session, user_id: int, handout_id: int
) -> tuple[Handout, Assignment, SchoolClass] | None:
    """The handout, locked against being withdrawn while it is worked on."""
    query = (
        select(Handout, Assignment, SchoolClass)
        .join_from(Handout, Member)
        .join_from(Handout, Assignment)
        .join_from(Assignment, SchoolClass)
        .where(Handout.handout_id == handout_id, Member.user_id == user_id)
    )
    return session.execute(query.with_for_update(of=Handout)).tuples().first()


def students_to_tell(session: Session, now: datetime, limit: int) -> list[int]:
    """The user ids of those who have a handout waiting, longest waiting first."""
    query = select(Member.user_id).join_from(Handout, Member).where(Handout.tell_at <= now)
    return list(dict.fromkeys(session.scalars(query.order_by(Handout.tell_at).limit(limit))))


def waiting(session: Session, user_id: int, now: datetime) -> Sequence[int]:
    query = select(Handout.handout_id).join(Member).where(Member.user_id == user_id)
    return session.scalars(query.where(Handout.tell_at <= now).order_by(Handout.handout_id)).all()


def words_to_give(session: Session, handout: Handout, limit: int) -> Sequence[AssignedWord]:
    is_given = exists().where(
        HandedWord.handout_id == handout.handout_id,
        HandedWord.assigned_word_id == AssignedWord.assigned_word_id,
    )
    query = select(AssignedWord).where(
        AssignedWord.assignment_id == handout.assignment_id, ~is_given
    )
    return session.scalars(query.order_by(AssignedWord.assigned_word_id).limit(limit)).all()


def note_given(session: Session, handout_id: int, user_word_ids: Mapping[int, int]) -> None:
    """`user_word_ids` are keyed by the ids of the assigned words."""
    rows = [
        {"handout_id": handout_id, "assigned_word_id": assigned, "user_word_id": own}
        for assigned, own in user_word_ids.items()
    ]
    session.execute(insert(HandedWord), rows)


def word_ids(session: Session, handout_id: int) -> Sequence[int]:
    query = select(UserWord.word_id).join(HandedWord).where(HandedWord.handout_id == handout_id)
    return session.scalars(query).all()


def last_attempt_id(session: Session) -> int:
    return session.scalar(select(func.max(Attempt.attempt_id))) or 0
