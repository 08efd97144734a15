"""What keeps a learner going: words known, the daily goal, achievements and the leaderboard."""

from datetime import date, datetime

from sqlalchemy import Index
from sqlalchemy.orm import Mapped, mapped_column

from lexiloop.storage.tables.base import Base, belongs_to


class KnownWords(Base):
    """How many words the learner would have recalled after a day's last lesson."""

    __tablename__ = "known_words"

    profile_id: Mapped[int] = mapped_column(
        belongs_to("language_profiles.profile_id"), primary_key=True
    )
    day: Mapped[date] = mapped_column(primary_key=True)
    words: Mapped[int]


class DailyGoal(Base):
    """Only a learner who has changed the default has a row."""

    __tablename__ = "daily_goals"

    user_id: Mapped[int] = mapped_column(belongs_to("users.user_id"), primary_key=True)
    right_answers: Mapped[int]


class Award(Base):
    __tablename__ = "achievements"

    user_id: Mapped[int] = mapped_column(belongs_to("users.user_id"), primary_key=True)
    name: Mapped[str] = mapped_column(primary_key=True)
    earned_on: Mapped[date]
    # This lesson's summary announces the award. It is no foreign key, because starting afresh
    # deletes lessons but keeps awards.
    lesson_id: Mapped[int]


class Contestant(Base):
    """A learner who has joined the leaderboard."""

    __tablename__ = "leaderboard"
    __table_args__ = (Index(None, "week", "points"),)

    user_id: Mapped[int] = mapped_column(belongs_to("users.user_id"), primary_key=True)
    nickname: Mapped[str]
    nickname_key: Mapped[str] = mapped_column(unique=True)
    # The Monday of the week that the points are for. Both are None until the first count.
    week: Mapped[date | None]
    counted_at: Mapped[datetime | None]
    points: Mapped[int]
