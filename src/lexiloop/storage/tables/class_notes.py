"""Notes and kept answers, which are a teacher's rows, and questions, which are a student's."""

from dataclasses import dataclass
from datetime import datetime
from enum import Enum

from sqlalchemy.orm import Mapped, mapped_column

from lexiloop.storage.tables.base import NEVER_REUSE_IDS, Base, Packed, belongs_to

# What a question asks for, the digests of its key words, and those among them that must be there.
Keys = tuple[tuple[str, tuple[str, ...], tuple[str, ...]], ...]


@dataclass(frozen=True)
class Findings:
    """What a build found in a file."""

    characters: int
    sections: int
    terms: int
    first_topics: tuple[str, ...]
    has_headings: bool
    # Each kind of part that could not be read, with its count and its pages.
    unread: tuple[tuple[str, int, tuple[int, ...]], ...]


class NotesFile(Base):
    """The course that was built from one file. The file itself is not kept."""

    __tablename__ = "notes_files"
    __table_args__ = (NEVER_REUSE_IDS,)

    file_id: Mapped[int] = mapped_column(primary_key=True)
    class_id: Mapped[int] = mapped_column(belongs_to("classes.class_id"), index=True)
    name: Mapped[str]
    sent_at: Mapped[datetime]
    # Telegram's id of the file, for as long as it waits to be built.
    upload: Mapped[str | None]
    # The file that goes once this one is built.
    replaces_id: Mapped[int | None]
    language: Mapped[str | None]
    findings: Mapped[Findings | None] = mapped_column(Packed(Findings))
    digest: Mapped[str | None]
    # The concepts as JSON. This long column comes last, so that SQLite reads the others quickly.
    course: Mapped[str | None] = mapped_column(deferred=True)


class KeptAnswer(Base):
    """It has no link to the student who asked, and none of their words."""

    __tablename__ = "kept_answers"
    __table_args__ = (NEVER_REUSE_IDS,)

    kept_id: Mapped[int] = mapped_column(primary_key=True)
    class_id: Mapped[int] = mapped_column(belongs_to("classes.class_id"), index=True)
    question_keys: Mapped[Keys] = mapped_column(Packed(Keys))
    answer: Mapped[str]
    kept_at: Mapped[datetime]


class QuestionState(Enum):
    WAITING = "waiting"
    ANSWERED = "answered"
    DISMISSED = "dismissed"


class ClassQuestion(Base):
    __tablename__ = "class_questions"
    __table_args__ = (NEVER_REUSE_IDS,)

    question_id: Mapped[int] = mapped_column(primary_key=True)
    member_id: Mapped[int] = mapped_column(belongs_to("class_members.member_id"), index=True)
    question: Mapped[str]
    # The question that this one follows up, and the tutor's answer that did not help.
    earlier_question: Mapped[str]
    tutor_answer: Mapped[str]
    asked_at: Mapped[datetime]
    state: Mapped[QuestionState]
    answer: Mapped[str]
    closed_at: Mapped[datetime | None] = mapped_column(index=True)
    # When to try again to tell the teacher of a waiting question, or the student of a closed one.
    # None once they have been told.
    tell_at: Mapped[datetime | None] = mapped_column(index=True)
