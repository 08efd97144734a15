"""Lessons, their open question and their attempts."""

from dataclasses import dataclass, field
from datetime import date, datetime
from typing import Any

from sqlalchemy import Index, false, text
from sqlalchemy.orm import Mapped, mapped_column

from lexiloop.learning.ruling import Ruling
from lexiloop.learning.word_state import Direction, Mode, Status, WordState
from lexiloop.storage.tables.base import NEVER_REUSE_IDS, Base, Packed, belongs_to


@dataclass(frozen=True)
class Question:
    user_word_id: int
    direction: Direction
    asked_at: datetime
    # The kind of question and its own fields. A JSON export of the first release has neither.
    kind: str = ""
    details: dict[str, Any] = field(default_factory=dict)
    hinted: bool = False
    # An answer in Latin letters, which waits until the learner says they have no other keyboard.
    waiting_answer: str | None = None
    # Texts that are right as they stand. Any other is graded against the word as it is by then.
    accepted: tuple[str, ...] = ()


_UNSENT = text("unsent_since IS NOT NULL")
_IS_DRILL = text("drill IS NOT NULL")


class Lesson(Base):
    __tablename__ = "lessons"
    __table_args__ = (
        Index(None, "profile_id", "completed_at"),
        Index(None, "unsent_since", sqlite_where=_UNSENT, postgresql_where=_UNSENT),
        NEVER_REUSE_IDS,
    )

    lesson_id: Mapped[int] = mapped_column(primary_key=True)
    profile_id: Mapped[int] = mapped_column(belongs_to("language_profiles.profile_id"))
    started_at: Mapped[datetime]
    completed_at: Mapped[datetime | None] = mapped_column(index=True)
    words_count: Mapped[int]
    correct_answers: Mapped[int] = mapped_column(default=0)
    incorrect_answers: Mapped[int] = mapped_column(default=0)
    # The ids of the words that come after the open question.
    remaining: Mapped[tuple[int, ...]] = mapped_column(Packed(tuple[int, ...]))
    question: Mapped[Question | None] = mapped_column(Packed(Question))
    # Rises with every question; a button from an earlier turn is stale.
    turn: Mapped[int] = mapped_column(default=0)
    # Set from the moment that a turn is stored until its message is sent or given up on.
    unsent_since: Mapped[datetime | None]
    # Both are Telegram's, and are set only once the learner can see the turn's message.
    message_id: Mapped[int | None]
    edit_date: Mapped[int | None]
    # The ids between which that message lies if it was sent, but a crash kept it from being noted.
    first_possible_id: Mapped[int | None]
    last_possible_id: Mapped[int | None]
    was_previewed: Mapped[bool] = mapped_column(default=False, server_default=false())
    # The learner cannot type, or cannot listen, for the rest of this lesson.
    without_typing: Mapped[bool] = mapped_column(default=False, server_default=false())
    without_sound: Mapped[bool] = mapped_column(default=False, server_default=false())
    has_new_words: Mapped[bool] = mapped_column(default=False, server_default=false())
    # For some of the lesson's words, by their ids, the drill that is asked in place of the meaning.
    drills: Mapped[dict[int, str] | None] = mapped_column(Packed(dict[int, str]))


class Attempt(Base):
    __tablename__ = "lesson_attempts"
    __table_args__ = (
        Index(
            "ix_lesson_attempts_drills",
            *("lesson_id", "drill"),
            sqlite_where=_IS_DRILL,
            postgresql_where=_IS_DRILL,
        ),
        NEVER_REUSE_IDS,
    )

    attempt_id: Mapped[int] = mapped_column(primary_key=True)
    lesson_id: Mapped[int] = mapped_column(belongs_to("lessons.lesson_id"), index=True)
    user_word_id: Mapped[int] = mapped_column(belongs_to("user_words.user_word_id"), index=True)
    direction: Mapped[Direction]
    test_type: Mapped[Mode]
    # The first release recorded neither the kind of question nor the time from asking to answer.
    kind: Mapped[str | None]
    duration_ms: Mapped[int | None]
    # What was asked if not the meaning: "gender", "sound", or a form such as "preterite 1pl".
    # Such an attempt leaves the word's state and statistics alone.
    drill: Mapped[str | None]
    user_answer: Mapped[str]
    correct_answer: Mapped[str]
    is_correct: Mapped[bool]
    attempted_at: Mapped[datetime]
    day: Mapped[date]
    ruling: Mapped[Ruling]
    hinted: Mapped[bool]
    # The model's reason, when it judged the answer.
    comment: Mapped[str | None]
    status_after: Mapped[Status]
    # What "I was right" needs in order to count the answer again.
    state_before: Mapped[WordState] = mapped_column(Packed(WordState))
    correct_count_before: Mapped[int]
