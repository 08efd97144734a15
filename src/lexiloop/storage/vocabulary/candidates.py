"""The words that the planner chooses from.

Each query fetches the head of one of the planner's steps, so that planning costs about the same
for a dictionary of any size. Each must sort exactly as its step does, ties included.
"""

from collections.abc import Collection, Sequence
from datetime import datetime, time
from functools import cache
from typing import Any

from sqlalchemy import (
    ColumnElement,
    Connection,
    Integer,
    Select,
    String,
    bindparam,
    cast,
    exists,
    func,
    select,
)
from sqlalchemy.orm import Session

from lexiloop.learning.planner import Candidate
from lexiloop.learning.shelf import Shelf
from lexiloop.learning.word_state import Status, WordState
from lexiloop.storage.accounts.learners import ProfileState
from lexiloop.storage.prepared import Prepared
from lexiloop.storage.tables.classes import Assignment, HandedWord, Handout, Member
from lexiloop.storage.tables.words import STATE_COLUMNS, UserWord, Word, state_of
from lexiloop.storage.vocabulary.user_words import on_shelves
from lexiloop.storage.vocabulary.words import IS_NATIVE_ROW, NativeRow

_LEARNING = UserWord.status == Status.LEARNING
_REVIEWING = UserWord.status == Status.REVIEWING
_UNMET = UserWord.status == Status.NEW
# With `_REVIEWING`, this is `WordState.was_known_already`.
_KNOWN_ALREADY = (
    (UserWord.run == 1) & (UserWord.misses == 0) & (cast(UserWord.typed_directions, String) != "[]")
)
_IS_ACTIVE = (UserWord.profile_id == bindparam("profile")) & (UserWord.shelf == Shelf.ACTIVE)
_BY_IDS = (
    select(UserWord.user_word_id, UserWord.added_by_learner, Word.word_key, Word.translation_key)
    .add_columns(NativeRow.word_key.label("native_key"))
    .join_from(UserWord, Word)
    .outerjoin(NativeRow, IS_NATIVE_ROW)
    .where(UserWord.user_word_id.in_(bindparam("ids", expanding=True)))
)
_WITH_STATE = Prepared(_BY_IDS.add_columns(*(getattr(UserWord, name) for name in STATE_COLUMNS)))
# Most candidates have never been asked, so they have no state to read.
_WITHOUT_STATE = Prepared(_BY_IDS)
_NEVER_ASKED = WordState()
# The unmet words that the learner's teachers have assigned, the earliest date first.
_ASSIGNED = (
    select(HandedWord.user_word_id)
    .join_from(Member, Handout)
    .join(HandedWord, HandedWord.handout_id == Handout.handout_id)
    .join(Assignment, Assignment.assignment_id == Handout.assignment_id)
    .where(Member.user_id == bindparam("user"))
    .where(exists().where(UserWord.user_word_id == HandedWord.user_word_id, _IS_ACTIVE, _UNMET))
    .order_by(Assignment.due_on, HandedWord.assigned_word_id)
)
_WAITING = (
    select(UserWord.user_word_id)
    .join(UserWord.word)
    .where(_IS_ACTIVE, _UNMET, ~UserWord.added_by_learner, Word.level == bindparam("level"))
)


def with_spares(size: int) -> int:
    """Enough words to fill a lesson, given that the planner passes over repeated spellings."""
    return size + size // 3 + 2


def for_lesson(
    connection: Connection,
    profile: ProfileState,
    native: str,
    size: int,
    now: datetime,
    topic: str | None = None,
) -> list[Candidate]:
    """`now` is in the learner's time zone. Unmet words come in the order to teach them."""
    values = {
        "profile": profile.profile_id,
        "user": profile.user_id,
        "level": profile.level,
        "topic": topic,
        "preferred": list(profile.topics),
        "now": now,
        "today": now.date().toordinal(),
        "midnight": datetime.combine(now.date(), time(), now.tzinfo),
        "limit": with_spares(size),
    }

    def load(steps: list[Prepared], query: Prepared) -> list[Any]:
        by_step = (step.run(connection, **values).raw_rows for step in steps)
        ids = list(dict.fromkeys(word_id for rows in by_step for (word_id,) in rows))
        by_id = {row.user_word_id: row for row in query.rows(connection, ids=ids, native=native)}
        return [by_id[word_id] for word_id in ids]

    met, unmet = _steps(topic is not None, bool(profile.topics))
    return [
        *(_candidate(row, state_of(row)) for row in load(met, _WITH_STATE)),
        *(_candidate(row, _NEVER_ASKED) for row in load(unmet, _WITHOUT_STATE)),
    ]


def _candidate(row: Any, state: WordState) -> Candidate:
    translation = row.translation_key or row.native_key
    spellings = frozenset({f"foreign:{row.word_key}", f"native:{translation or row.user_word_id}"})
    return Candidate(row.user_word_id, state, row.added_by_learner, spellings)


@cache
def _steps(has_topic: bool, has_preferred_topics: bool) -> tuple[list[Prepared], list[Prepared]]:
    """The queries for words that have been met, and those for words that have not."""
    active = select(UserWord.user_word_id).where(_IS_ACTIVE)
    with_words = active.join(UserWord.word)
    if has_topic:
        active = with_words = with_words.where(Word.topic == bindparam("topic"))

    asked_at, word_id = UserWord.last_reviewed_at, UserWord.user_word_id
    due = UserWord.next_review_at <= bindparam("now")
    rested = asked_at < bindparam("midnight")
    # The chance of recall falls as this ratio grows, whatever the learner's parameters are.
    forgetting = (bindparam("today", type_=Integer) - UserWord.memory_day) / UserWord.stability
    preference: list[ColumnElement[Any]] = [Word.level != bindparam("level")]
    if has_preferred_topics:
        preference.append(Word.topic.not_in(bindparam("preferred", expanding=True)))
    met = [
        active.where(UserWord.misses_in_a_row > 0).order_by(asked_at.desc(), word_id.desc()),
        active.where(_REVIEWING, due).order_by(forgetting, word_id),
        active.where(_REVIEWING, UserWord.run > 0, ~_KNOWN_ALREADY, rested).order_by(
            UserWord.run.desc(), asked_at, word_id
        ),
        active.where(_LEARNING, due).order_by(asked_at, word_id),
        active.where(_LEARNING).order_by(asked_at, word_id),
        active.where(_REVIEWING, ~_KNOWN_ALREADY).order_by(asked_at, word_id),
        active.where(_REVIEWING, _KNOWN_ALREADY).order_by(asked_at, word_id),
    ]
    unmet = [
        *([] if has_topic else [_ASSIGNED]),
        active.where(_UNMET, UserWord.added_by_learner).order_by(UserWord.added_at.desc(), word_id),
        # The level's words were added in the order in which they are to be taught.
        with_words.where(_UNMET, ~UserWord.added_by_learner).order_by(*preference, word_id),
    ]
    return list(map(_head, met)), list(map(_head, unmet))


def _head(step: Select[tuple[int]]) -> Prepared:
    return Prepared(step.limit(bindparam("limit", type_=Integer)))


def hardest(session: Session, profile_id: int, limit: int) -> list[UserWord]:
    """The active words with the most misses, relative to their current run of right answers."""
    query = (
        _active(profile_id)
        .where(_LEARNING | _REVIEWING, UserWord.misses > 0)
        .order_by((UserWord.misses / (UserWord.run + 1)).desc(), UserWord.user_word_id)
    )
    return _load(session, session.scalars(query.limit(limit)).all())


def neediest(
    session: Session, profile_id: int, word_ids: Collection[int], limit: int
) -> list[UserWord]:
    """Of these words, the active ones that were missed, then unmet ones, then by their review."""
    query = (
        _active(profile_id)
        .where(UserWord.word_id.in_(word_ids), UserWord.status != Status.MASTERED)
        .order_by(UserWord.misses_in_a_row == 0, ~_UNMET, UserWord.next_review_at)
        .order_by(UserWord.user_word_id)
    )
    return _load(session, session.scalars(query.limit(limit)).all())


def count_unmet(
    connection: Connection, profile_id: int, level: str, topics: Sequence[str], up_to: int
) -> int:
    """How many words of the level wait to be taught. Counting stops at `up_to`."""
    values = {"profile": profile_id, "level": level, "topics": list(topics), "limit": up_to}
    return int(_counting_unmet(bool(topics)).scalar(connection, **values))


@cache
def _counting_unmet(has_topics: bool) -> Prepared:
    on_topics = Word.topic.in_(bindparam("topics", expanding=True))
    waiting = _WAITING.where(on_topics) if has_topics else _WAITING
    first = waiting.limit(bindparam("limit", type_=Integer)).subquery()
    return Prepared(select(func.count()).select_from(first))


def _active(profile_id: int) -> Select[tuple[int]]:
    return select(UserWord.user_word_id).where(on_shelves(profile_id, Shelf.ACTIVE))


def _load(session: Session, ids: Sequence[int]) -> list[UserWord]:
    rows = session.scalars(select(UserWord).where(UserWord.user_word_id.in_(ids)))
    by_id = {user_word.user_word_id: user_word for user_word in rows}
    return [by_id[user_word_id] for user_word_id in dict.fromkeys(ids)]
