"""The words that the planner chooses from.

Each query fetches the head of one of the planner's steps, so that planning costs about the same
for a dictionary of any size. Each must sort exactly as its step does, ties included.
"""

from collections.abc import Sequence
from datetime import datetime, time
from typing import Any

from sqlalchemy import ColumnElement, Select, func, select
from sqlalchemy.orm import Session

from lexiloop.learning.shelf import Shelf
from lexiloop.learning.word_state import Status
from lexiloop.storage.tables.learners import Profile
from lexiloop.storage.tables.words import UserWord, Word
from lexiloop.storage.vocabulary.user_words import on_shelves

_LEARNING = UserWord.status == Status.LEARNING
_REVIEWING = UserWord.status == Status.REVIEWING
_UNMET = UserWord.status == Status.NEW


def with_spares(size: int) -> int:
    """Enough words to fill a lesson, given that the planner passes over repeated spellings."""
    return size + size // 3 + 2


def for_lesson(
    session: Session, profile: Profile, size: int, now: datetime, topic: str | None = None
) -> list[UserWord]:
    """`now` is in the learner's time zone. Unmet words come in the order to teach them."""
    active = _active(profile.profile_id)
    with_words = active.join(UserWord.word)
    if topic:
        active = with_words = with_words.where(Word.topic == topic)

    asked_at, user_word_id = UserWord.last_reviewed_at, UserWord.user_word_id
    due = UserWord.next_review_at <= now
    rested = asked_at < datetime.combine(now.date(), time(), now.tzinfo)
    # The chance of recall falls as this ratio grows.
    forgetting = (now.date().toordinal() - UserWord.memory_day) / UserWord.stability
    preference: list[ColumnElement[Any]] = [Word.level != profile.level]
    if profile.topics:
        preference.append(Word.topic.not_in(profile.topics))
    steps = [
        active.where(UserWord.misses_in_a_row > 0).order_by(asked_at.desc(), user_word_id.desc()),
        active.where(_REVIEWING, due).order_by(forgetting, user_word_id),
        active.where(_REVIEWING, UserWord.run > 0, rested).order_by(
            UserWord.run.desc(), asked_at, user_word_id
        ),
        active.where(_LEARNING, due).order_by(asked_at, user_word_id),
        active.where(_LEARNING).order_by(asked_at, user_word_id),
        active.where(_REVIEWING).order_by(asked_at, user_word_id),
        active.where(_UNMET, UserWord.added_by_learner).order_by(
            UserWord.added_at.desc(), user_word_id
        ),
        with_words.where(_UNMET, ~UserWord.added_by_learner).order_by(
            *preference, Word.rank, Word.word_id
        ),
    ]
    limit = with_spares(size)
    return _load(session, [found for step in steps for found in session.scalars(step.limit(limit))])


def hardest(session: Session, profile_id: int, limit: int) -> list[UserWord]:
    """The active words with the most misses, relative to their current run of right answers."""
    query = (
        _active(profile_id)
        .where(_LEARNING | _REVIEWING, UserWord.misses > 0)
        .order_by((UserWord.misses / (UserWord.run + 1)).desc(), UserWord.user_word_id)
    )
    return _load(session, session.scalars(query.limit(limit)).all())


def count_unmet(session: Session, profile_id: int, level: str, topics: Sequence[str]) -> int:
    """How many words of the level wait to be taught."""
    query = (
        _active(profile_id)
        .with_only_columns(func.count(UserWord.user_word_id))
        .join(UserWord.word)
        .where(_UNMET, ~UserWord.added_by_learner, Word.level == level)
    )
    return session.execute(query.where(Word.topic.in_(topics)) if topics else query).scalar_one()


def _active(profile_id: int) -> Select[tuple[int]]:
    return select(UserWord.user_word_id).where(on_shelves(profile_id, Shelf.ACTIVE))


def _load(session: Session, ids: Sequence[int]) -> list[UserWord]:
    rows = session.scalars(select(UserWord).where(UserWord.user_word_id.in_(ids)))
    by_id = {user_word.user_word_id: user_word for user_word in rows}
    return [by_id[user_word_id] for user_word_id in dict.fromkeys(ids)]
