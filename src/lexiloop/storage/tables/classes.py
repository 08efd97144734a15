"""Classes. A class and its assignments are the teacher's rows; all the rest are a student's."""

from datetime import date, datetime

from sqlalchemy import UniqueConstraint
from sqlalchemy.orm import Mapped, mapped_column

from lexiloop.storage.tables.base import NEVER_REUSE_IDS, Base, Packed, belongs_to, refers_to
from lexiloop.storage.tables.lists import ListWord


class SchoolClass(Base):
    __tablename__ = "classes"
    __table_args__ = (NEVER_REUSE_IDS,)

    class_id: Mapped[int] = mapped_column(primary_key=True)
    teacher_id: Mapped[int] = mapped_column(belongs_to("users.user_id"), index=True)
    name: Mapped[str]
    language: Mapped[str]
    # The secret part of the link to join. None while nobody may join.
    token: Mapped[str | None] = mapped_column(unique=True)
    created_at: Mapped[datetime]


class Member(Base):
    """A student in a class. The row is deleted when they leave, with all that hangs on it."""

    __tablename__ = "class_members"
    __table_args__ = (UniqueConstraint("class_id", "user_id"), NEVER_REUSE_IDS)

    member_id: Mapped[int] = mapped_column(primary_key=True)
    class_id: Mapped[int] = mapped_column(refers_to("classes.class_id"))
    user_id: Mapped[int] = mapped_column(belongs_to("users.user_id"), index=True)
    name: Mapped[str]
    joined_at: Mapped[datetime]


class Removal(Base):
    """Keeps a student whom the teacher removed from joining again."""

    __tablename__ = "class_removals"

    class_id: Mapped[int] = mapped_column(refers_to("classes.class_id"), primary_key=True)
    user_id: Mapped[int] = mapped_column(belongs_to("users.user_id"), primary_key=True, index=True)


class Assignment(Base):
    __tablename__ = "assignments"
    __table_args__ = (NEVER_REUSE_IDS,)

    assignment_id: Mapped[int] = mapped_column(primary_key=True)
    class_id: Mapped[int] = mapped_column(belongs_to("classes.class_id"), index=True)
    title: Mapped[str]
    size: Mapped[int]
    # None for a draft, which no student sees.
    due_on: Mapped[date | None]
    created_at: Mapped[datetime]


class AssignedWord(Base):
    """A copy, so that a change to the teacher's list changes no assignment."""

    __tablename__ = "assigned_words"

    assigned_word_id: Mapped[int] = mapped_column(primary_key=True)
    assignment_id: Mapped[int] = mapped_column(belongs_to("assignments.assignment_id"), index=True)
    # The word and its translation as the teacher sees them.
    word: Mapped[str]
    translation: Mapped[str]
    copy: Mapped[ListWord] = mapped_column(Packed(ListWord))


class Handout(Base):
    """One assignment of one student."""

    __tablename__ = "handouts"
    __table_args__ = (UniqueConstraint("member_id", "assignment_id"),)

    handout_id: Mapped[int] = mapped_column(primary_key=True)
    member_id: Mapped[int] = mapped_column(belongs_to("class_members.member_id"))
    assignment_id: Mapped[int] = mapped_column(refers_to("assignments.assignment_id"), index=True)
    # When the words entered the student's dictionary, and the highest attempt id at that time.
    # The teacher sees only answers that are later by both, since imported answers get new ids.
    given_at: Mapped[datetime | None]
    last_attempt_id: Mapped[int] = mapped_column(default=0)
    # When to try to tell the student. None once they have been told.
    tell_at: Mapped[datetime | None] = mapped_column(index=True)


class HandedWord(Base):
    """Which of a student's words an assigned word has become."""

    __tablename__ = "handed_words"

    handout_id: Mapped[int] = mapped_column(belongs_to("handouts.handout_id"), primary_key=True)
    assigned_word_id: Mapped[int] = mapped_column(
        refers_to("assigned_words.assigned_word_id"), primary_key=True, index=True
    )
    user_word_id: Mapped[int] = mapped_column(belongs_to("user_words.user_word_id"), index=True)
