"""Learners, the languages they learn, and their days of practice."""

from datetime import date, datetime

from sqlalchemy import UniqueConstraint, false, true
from sqlalchemy.orm import Mapped, mapped_column

from lexiloop.learning.memory import Parameters
from lexiloop.storage.tables.base import NEVER_REUSE_IDS, Base, Packed, belongs_to


class User(Base):
    __tablename__ = "users"

    user_id: Mapped[int] = mapped_column(primary_key=True, autoincrement=False)
    native_language: Mapped[str]
    interface_language: Mapped[str]
    created_at: Mapped[datetime]
    last_active_at: Mapped[datetime] = mapped_column(index=True)
    notification_enabled: Mapped[bool] = mapped_column(default=True)
    # None means the operator's default, so that a changed setting reaches these learners.
    timezone: Mapped[str | None]
    lesson_size: Mapped[int | None]
    # The varieties that the learner chose, such as "GB LA".
    varieties: Mapped[str | None]
    desired_retention: Mapped[float | None]
    # None until a fit has predicted the learner's answers better than the stock parameters.
    memory_parameters: Mapped[Parameters | None] = mapped_column(Packed(Parameters))
    answers_at_last_fit: Mapped[int | None]
    # What the learner's next text is for, and what that step must remember.
    awaiting: Mapped[str | None]
    dialogue: Mapped[str | None]
    next_reminder_at: Mapped[datetime | None] = mapped_column(index=True)
    reminders_ignored: Mapped[int] = mapped_column(default=0)
    # Whether a beginner sees Russian words in Latin letters too, and whether such answers count.
    shows_transliteration: Mapped[bool] = mapped_column(default=True, server_default=true())
    types_in_latin: Mapped[bool] = mapped_column(default=False, server_default=false())
    taps_only: Mapped[bool] = mapped_column(default=False, server_default=false())
    listening: Mapped[bool] = mapped_column(default=True, server_default=true())


class Profile(Base):
    __tablename__ = "language_profiles"
    __table_args__ = (UniqueConstraint("user_id", "target_language"), NEVER_REUSE_IDS)

    profile_id: Mapped[int] = mapped_column(primary_key=True)
    user_id: Mapped[int] = mapped_column(belongs_to("users.user_id"))
    target_language: Mapped[str]
    level: Mapped[str]
    is_active: Mapped[bool]
    created_at: Mapped[datetime]
    # The topics that new words are drawn from first; empty means all.
    topics: Mapped[tuple[str, ...]] = mapped_column(Packed(tuple[str, ...]), default=())


class PracticeDay(Base):
    """Totals for one day of the learner's calendar, so that statistics never scan attempts."""

    __tablename__ = "practice_days"

    profile_id: Mapped[int] = mapped_column(
        belongs_to("language_profiles.profile_id"), primary_key=True
    )
    day: Mapped[date] = mapped_column(primary_key=True, index=True)
    right_to_foreign: Mapped[int]
    wrong_to_foreign: Mapped[int]
    right_to_native: Mapped[int]
    wrong_to_native: Mapped[int]
    new_words: Mapped[int]
