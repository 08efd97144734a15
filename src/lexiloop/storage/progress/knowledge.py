"""Queries on how much of a language a profile knows. None of them reads attempts."""

from collections.abc import Sequence
from datetime import date, datetime
from typing import Any

from sqlalchemy import ColumnElement, delete, func, select
from sqlalchemy.orm import Session

from lexiloop.learning.memory import Memory
from lexiloop.learning.shelf import Shelf
from lexiloop.learning.word_state import Status
from lexiloop.storage.database import upsert
from lexiloop.storage.tables.motivation import KnownWords
from lexiloop.storage.tables.words import UserWord
from lexiloop.storage.vocabulary.user_words import VISIBLE, on_shelves

PAST_CHOICE = (Status.REVIEWING, Status.MASTERED)


def memories(session: Session, profile_id: int, today: date) -> list[tuple[Memory, int]]:
    """The words last answered rightly, as a typical memory for each group and the group's size.

    The chance of recall depends only on a memory's age in units of its stability. Grouping by that
    returns a few hundred rows for a dictionary of any size.
    """
    age = (today.toordinal() - UserWord.memory_day) / UserWord.stability
    query = (
        select(func.min(UserWord.user_word_id), func.count())
        .where(on_shelves(profile_id, *VISIBLE), UserWord.misses_in_a_row == 0)
        .where(UserWord.stability > 0)
        .group_by(_band(age))
    )
    groups = query.subquery()
    first, size = groups.c
    typical = select(UserWord.stability, UserWord.difficulty, UserWord.memory_day, size).join(
        groups, UserWord.user_word_id == first
    )
    return [
        (Memory(stability, difficulty, date.fromordinal(day)), words)
        for stability, difficulty, day, words in session.execute(typical)
    ]


def _band(age: ColumnElement[Any]) -> ColumnElement[float]:
    """One of 200 bands. They are narrowest for young memories, where the chance falls fastest."""
    return func.round(200 * age / (func.abs(age) + 10))


def count_lasting(session: Session, profile_id: int, days: int) -> int:
    """How many typed words have a memory that is stable for this many days."""
    query = select(func.count()).where(
        on_shelves(profile_id, *VISIBLE),
        UserWord.status.in_(PAST_CHOICE),
        UserWord.stability >= days,
    )
    return session.execute(query).scalar_one()


def count_due_before(session: Session, profile_id: int, times: Sequence[datetime]) -> list[int]:
    """For each of the rising times, how many words fall due before it."""
    query = select(*(func.count().filter(UserWord.next_review_at < time) for time in times)).where(
        on_shelves(profile_id, Shelf.ACTIVE),
        UserWord.status.in_((Status.LEARNING, Status.REVIEWING)),
        UserWord.next_review_at < times[-1],
    )
    return list(session.execute(query).one())


def note_known(session: Session, profile_id: int, day: date, words: int) -> None:
    row = upsert(session, KnownWords).values(profile_id=profile_id, day=day, words=words)
    key = [KnownWords.profile_id, KnownWords.day]
    session.execute(row.on_conflict_do_update(index_elements=key, set_={"words": words}))


def known_by_day(session: Session, profile_id: int) -> dict[date, int]:
    query = select(KnownWords.day, KnownWords.words).where(KnownWords.profile_id == profile_id)
    return dict(session.execute(query.order_by(KnownWords.day)).tuples().all())


def forget_history(session: Session, profile_id: int) -> None:
    session.execute(delete(KnownWords).where(KnownWords.profile_id == profile_id))
