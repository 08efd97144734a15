"""Queries on learners and their profiles."""

from collections.abc import Sequence
from datetime import datetime

from sqlalchemy import bindparam, delete, select, update
from sqlalchemy.orm import Session
from sqlalchemy.orm.attributes import set_committed_value

from lexiloop.learning.word_state import WordState
from lexiloop.storage.database import upsert
from lexiloop.storage.progress import lessons
from lexiloop.storage.progress.lessons import LessonState
from lexiloop.storage.tables.learners import PracticeDay, Profile, User
from lexiloop.storage.tables.lessons import Lesson
from lexiloop.storage.tables.words import UserWord, WordStatistic, state_columns

_WITH_PROFILE_AND_LESSON = (
    select(User, Profile, *lessons.COLUMNS)
    .outerjoin(Profile, (Profile.user_id == User.user_id) & Profile.is_active)
    .outerjoin(Lesson, (Lesson.profile_id == Profile.profile_id) & Lesson.completed_at.is_(None))
    .where(User.user_id == bindparam("user_id"))
)
_LOCK = select(User.user_id).where(User.user_id == bindparam("user_id")).with_for_update()
_NOTE_ACTIVITY = update(User).where(User.user_id == bindparam("id"))
_DIALOGUE = select(User.interface_language, User.awaiting, User.dialogue).where(
    User.user_id == bindparam("user_id")
)
_ACTIVE_PROFILE = select(Profile).where(Profile.user_id == bindparam("user_id"), Profile.is_active)


def find(
    session: Session, user_id: int, lock: bool
) -> tuple[User | None, Profile | None, LessonState | None]:
    """The learner, their active profile and its open lesson.

    With `lock`, other transactions of this learner wait, on any replica.
    """
    key = {"user_id": user_id}
    # SQLite has one writer anyway. PostgreSQL needs a statement of its own for the lock: one that
    # had waited for it would still join the lesson as it was before the wait.
    if lock and (connection := session.connection()).dialect.name != "sqlite":
        connection.execute(_LOCK, key)
    user, profile, *lesson = session.execute(_WITH_PROFILE_AND_LESSON, key).first() or [None] * 3
    return user, profile, None if lesson[0] is None else LessonState(*lesson)


def note_activity(session: Session, user: User, now: datetime, next_reminder_at: datetime) -> None:
    """Record that the learner was active.

    This runs on every update, so it writes directly rather than through the ORM's flush.
    """
    columns = {"last_active_at": now, "next_reminder_at": next_reminder_at, "reminders_ignored": 0}
    session.connection().execute(_NOTE_ACTIVITY, columns | {"id": user.user_id})
    for name, value in columns.items():
        set_committed_value(user, name, value)


def dialogue(session: Session, user_id: int) -> tuple[str, str | None, str | None] | None:
    """The interface language, what the next text is for, and what the dialogue remembers."""
    return session.connection().execute(_DIALOGUE, {"user_id": user_id}).tuples().first()


def create(session: Session, user_id: int, language: str, now: datetime) -> User:
    row = upsert(session, User).values(
        user_id=user_id,
        native_language=language,
        interface_language=language,
        created_at=now,
        last_active_at=now,
    )
    session.execute(row.on_conflict_do_nothing())
    return session.get_one(User, user_id, with_for_update=True)


def erase(session: Session, user: User) -> None:
    """Delete the learner. Their other rows are deleted by cascade."""
    session.delete(user)


def active_profile(session: Session, user_id: int) -> Profile | None:
    return session.scalar(_ACTIVE_PROFILE, {"user_id": user_id})


def profiles(session: Session, user_id: int) -> Sequence[Profile]:
    query = select(Profile).where(Profile.user_id == user_id).order_by(Profile.profile_id)
    return session.scalars(query).all()


def reset_progress(session: Session, profile_id: int) -> None:
    """Forget every lesson. Words that the learner added stay, as new ones."""
    in_profile = UserWord.profile_id == profile_id
    counted = WordStatistic.user_word_id.in_(select(UserWord.user_word_id).where(in_profile))
    session.execute(delete(Lesson).where(Lesson.profile_id == profile_id))
    session.execute(delete(PracticeDay).where(PracticeDay.profile_id == profile_id))
    session.execute(delete(UserWord).where(in_profile, ~UserWord.added_by_learner))
    session.execute(delete(WordStatistic).where(counted))
    session.execute(update(UserWord).where(in_profile).values(state_columns(WordState())))


def add_profile(session: Session, profile: Profile) -> None:
    session.add(profile)
    session.flush()
