"""Queries on how much of a language a profile knows. None of them reads attempts."""

from collections.abc import Sequence
from datetime import date, datetime

from sqlalchemy import Connection, Date, Integer, bindparam, delete, func, select, text
from sqlalchemy.orm import Session

from lexiloop.learning.memory import Memory
from lexiloop.learning.shelf import Shelf
from lexiloop.learning.word_state import Status
from lexiloop.storage.prepared import Prepared
from lexiloop.storage.tables.motivation import KnownWords
from lexiloop.storage.tables.words import UserWord
from lexiloop.storage.vocabulary.user_words import VISIBLE, on_shelves

PAST_CHOICE = (Status.REVIEWING, Status.MASTERED)


_OF_PROFILE = on_shelves(bindparam("profile"), *VISIBLE)
_AGE = (bindparam("today", type_=Integer) - UserWord.memory_day) / UserWord.stability
# One of 200 bands. They are narrowest for young memories, where the chance falls fastest.
_BAND = func.round(200 * _AGE / (func.abs(_AGE) + 10))
_GROUPS = (
    select(func.min(UserWord.user_word_id).label("first"), func.count().label("size"))
    .where(_OF_PROFILE, UserWord.misses_in_a_row == 0, UserWord.stability > 0)
    .group_by(_BAND)
    .subquery()
)
_TYPICAL = Prepared(
    select(UserWord.stability, UserWord.difficulty, UserWord.memory_day, _GROUPS.c.size).join(
        _GROUPS, UserWord.user_word_id == _GROUPS.c.first
    )
)
_LASTING = Prepared(
    select(func.count()).where(
        _OF_PROFILE, UserWord.status.in_(PAST_CHOICE), UserWord.stability >= bindparam("days")
    )
)
_NOTE_KNOWN = Prepared(
    text(
        "INSERT INTO known_words (profile_id, day, words) VALUES (:profile, :day, :words) "
        "ON CONFLICT (profile_id, day) DO UPDATE SET words = excluded.words"
    ).bindparams(bindparam("day", type_=Date))
)


def memories(connection: Connection, profile_id: int, today: date) -> list[tuple[Memory, int]]:
    """The words last answered rightly, as a typical memory for each group and the group's size.

    The chance of recall depends only on a memory's age in units of its stability. Grouping by that
    returns a few hundred rows for a dictionary of any size.
    """
    groups = _TYPICAL.rows(connection, profile=profile_id, today=today.toordinal())
    return [
        (Memory(stability, difficulty, date.fromordinal(day)), words)
        for stability, difficulty, day, words in groups
    ]


def count_lasting(connection: Connection, profile_id: int, days: int) -> int:
    """How many typed words have a memory that is stable for this many days."""
    return int(_LASTING.scalar(connection, profile=profile_id, days=days))


def count_due_before(session: Session, profile_id: int, times: Sequence[datetime]) -> list[int]:
    """For each of the rising times, how many words fall due before it."""
    query = select(*(func.count().filter(UserWord.next_review_at < time) for time in times)).where(
        on_shelves(profile_id, Shelf.ACTIVE),
        UserWord.status.in_((Status.LEARNING, Status.REVIEWING)),
        UserWord.next_review_at < times[-1],
    )
    return list(session.execute(query).one())


def note_known(connection: Connection, profile_id: int, day: date, words: int) -> None:
    _NOTE_KNOWN.run(connection, profile=profile_id, day=day, words=words)


def known_by_day(session: Session, profile_id: int) -> dict[date, int]:
    query = select(KnownWords.day, KnownWords.words).where(KnownWords.profile_id == profile_id)
    return dict(session.execute(query.order_by(KnownWords.day)).tuples().all())


def forget_history(session: Session, profile_id: int) -> None:
    session.execute(delete(KnownWords).where(KnownWords.profile_id == profile_id))
