"""Queries on learners and their profiles."""

from collections.abc import Sequence
from dataclasses import dataclass, fields
from datetime import datetime
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, delete, select, update
from sqlalchemy.orm import Session

from lexiloop.learning.memory import Parameters
from lexiloop.learning.word_state import WordState
from lexiloop.storage.database import upsert
from lexiloop.storage.prepared import Prepared
from lexiloop.storage.progress import lessons
from lexiloop.storage.progress.lessons import LessonState
from lexiloop.storage.tables.learners import PracticeDay, Profile, User
from lexiloop.storage.tables.lessons import Lesson
from lexiloop.storage.tables.words import UserWord, WordStatistic, state_columns


@dataclass(slots=True)
class UserState:
    """A row of `users`. Every update reads and writes it, so it is a value outside the ORM."""

    user_id: int
    native_language: str
    interface_language: str
    created_at: datetime
    last_active_at: datetime
    notification_enabled: bool
    timezone: str | None
    lesson_size: int | None
    varieties: str | None
    desired_retention: float | None
    memory_parameters: Parameters | None
    answers_at_last_fit: int | None
    awaiting: str | None
    dialogue: str | None
    next_reminder_at: datetime | None
    reminders_ignored: int
    shows_transliteration: bool
    types_in_latin: bool
    taps_only: bool
    listening: bool


class ProfileState(NamedTuple):
    """What lessons read of a row of `language_profiles`."""

    profile_id: int
    user_id: int
    target_language: str
    level: str
    topics: tuple[str, ...]


_FIELDS = [one.name for one in fields(UserState)]
_CHANGING = [name for name in _FIELDS if name not in ("user_id", "created_at")]
_THAT_USER = User.user_id == bindparam("id")
_WITH_PROFILE_AND_LESSON = Prepared(
    select(*(getattr(User, name) for name in _FIELDS))
    .add_columns(*(getattr(Profile, name) for name in ProfileState._fields), *lessons.COLUMNS)
    .select_from(User)
    .outerjoin(Profile, (Profile.user_id == User.user_id) & Profile.is_active)
    .outerjoin(Lesson, (Lesson.profile_id == Profile.profile_id) & Lesson.completed_at.is_(None))
    .where(_THAT_USER)
)
_PROFILE_FROM = len(_FIELDS)
_LESSON_FROM = _PROFILE_FROM + len(ProfileState._fields)
_PROFILE_IDS = Prepared(select(Profile.profile_id).where(Profile.user_id == bindparam("id")))
_LOCK = Prepared(select(User.user_id).where(_THAT_USER).with_for_update())
_SAVE = Prepared(update(User).where(_THAT_USER), _CHANGING)
_DIALOGUE = Prepared(
    select(User.interface_language, User.awaiting, User.dialogue).where(_THAT_USER)
)
_ACTIVE_PROFILE = select(Profile).where(Profile.user_id == bindparam("user_id"), Profile.is_active)


def find(
    connection: Connection, user_id: int, lock: bool
) -> tuple[UserState | None, ProfileState | None, LessonState | None]:
    """The learner, their active profile and its open lesson.

    With `lock`, other transactions of this learner wait, on any replica.
    """
    # SQLite has one writer anyway. PostgreSQL needs a statement of its own for the lock: one that
    # had waited for it would still join the lesson as it was before the wait.
    if lock and connection.dialect.name != "sqlite":
        _LOCK.rows(connection, id=user_id)
    row = _WITH_PROFILE_AND_LESSON.first(connection, id=user_id)
    if row is None:
        return None, None, None
    profile, lesson = row[_PROFILE_FROM:_LESSON_FROM], row[_LESSON_FROM:]
    return (
        UserState(*row[:_PROFILE_FROM]),
        None if profile[0] is None else ProfileState(*profile),
        None if lesson[0] is None else LessonState(*lesson),
    )


def save(connection: Connection, user: UserState) -> None:
    _SAVE.run(connection, id=user.user_id, **{name: getattr(user, name) for name in _CHANGING})


def dialogue(connection: Connection, user_id: int) -> tuple[str, str | None, str | None] | None:
    """The interface language, what the next text is for, and what the dialogue remembers."""
    row = _DIALOGUE.first(connection, id=user_id)
    return (row.interface_language, row.awaiting, row.dialogue) if row else None


def create(session: Session, user_id: int, language: str, now: datetime) -> UserState:
    row = upsert(session, User).values(
        user_id=user_id,
        native_language=language,
        interface_language=language,
        created_at=now,
        last_active_at=now,
    )
    session.execute(row.on_conflict_do_nothing())
    user, _, _ = find(session.connection(), user_id, lock=True)
    assert user is not None
    return user


def erase(session: Session, user_id: int) -> None:
    """Delete the learner. Their other rows are deleted by cascade."""
    session.execute(delete(User).where(User.user_id == user_id))


def active_profile(session: Session, user_id: int) -> Profile | None:
    return session.scalar(_ACTIVE_PROFILE, {"user_id": user_id})


def profiles(session: Session, user_id: int) -> Sequence[Profile]:
    query = select(Profile).where(Profile.user_id == user_id).order_by(Profile.profile_id)
    return session.scalars(query).all()


def profile_ids(connection: Connection, user_id: int) -> list[int]:
    return _PROFILE_IDS.scalars(connection, id=user_id)


def change_profile(session: Session, profile_id: int, **columns: object) -> Profile:
    profile = session.get_one(Profile, profile_id)
    for name, value in columns.items():
        setattr(profile, name, value)
    return profile


def reset_progress(session: Session, profile_id: int) -> None:
    """Forget every lesson. Words that the learner added stay, as new ones."""
    in_profile = UserWord.profile_id == profile_id
    counted = WordStatistic.user_word_id.in_(select(UserWord.user_word_id).where(in_profile))
    session.execute(delete(Lesson).where(Lesson.profile_id == profile_id))
    session.execute(delete(PracticeDay).where(PracticeDay.profile_id == profile_id))
    session.execute(delete(UserWord).where(in_profile, ~UserWord.added_by_learner))
    session.execute(delete(WordStatistic).where(counted))
    afresh = state_columns(WordState()) | {"retry_direction": None}
    session.execute(update(UserWord).where(in_profile).values(afresh))


def add_profile(session: Session, profile: Profile) -> None:
    session.add(profile)
    session.flush()
