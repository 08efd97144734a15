"""The words that can be drilled, and how their drills have gone.

That is read from the attempts alone, so exports, imports and erasing need nothing more for it.
"""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import Connection, Integer, bindparam, exists, select
from sqlalchemy.orm import aliased

from lexiloop.learning.shelf import Shelf
from lexiloop.learning.word_state import Direction, Status
from lexiloop.storage.prepared import Prepared
from lexiloop.storage.tables.lessons import Attempt, Lesson
from lexiloop.storage.tables.words import UserWord, Word
from lexiloop.storage.unindexed import Unindexed

# A miss that has found no place in so many lessons is dropped, which bounds the search.
_LESSONS_SEARCHED = 200


@dataclass(frozen=True)
class KnownWord:
    user_word_id: int
    pos: str | None
    typed_directions: frozenset[Direction]


_IS_KNOWN = (UserWord.shelf == Shelf.ACTIVE) & (UserWord.misses_in_a_row == 0)
_KNOWN = Prepared(
    select(UserWord.user_word_id, Word.pos, UserWord.typed_directions)
    .join_from(UserWord, Word)
    .where(UserWord.profile_id == bindparam("profile"), UserWord.status == bindparam("status"))
    .where(_IS_KNOWN, Unindexed(UserWord.next_review_at) > bindparam("due_after"))
    .order_by(UserWord.last_reviewed_at.desc(), UserWord.user_word_id.desc())
    .limit(bindparam("limit", type_=Integer))
)
_LATEST_LESSONS = (
    select(Lesson.lesson_id)
    .where(Lesson.profile_id == bindparam("profile"))
    .order_by(Lesson.lesson_id.desc())
    .limit(_LESSONS_SEARCHED)
)
_later = aliased(Attempt)
_WAS_ASKED_AGAIN = exists().where(
    _later.user_word_id == Attempt.user_word_id,
    _later.drill == Attempt.drill,
    _later.attempt_id > Attempt.attempt_id,
)
_MISSED = Prepared(
    select(Attempt.user_word_id, Attempt.drill, Attempt.lesson_id, UserWord.next_review_at)
    .join_from(Attempt, UserWord)
    .where(Attempt.lesson_id.in_(_LATEST_LESSONS), Attempt.drill.is_not(None))
    .where(~Attempt.is_correct | Attempt.hinted, ~_WAS_ASKED_AGAIN, _IS_KNOWN)
    .where((UserWord.status == Status.REVIEWING) | (UserWord.status == Status.MASTERED))
    .order_by(Attempt.attempt_id)
)
_ASKED = Prepared(
    select(Attempt.user_word_id, Attempt.drill).where(
        Attempt.user_word_id.in_(bindparam("ids", expanding=True)), Attempt.drill.is_not(None)
    )
)


@dataclass(frozen=True)
class Miss:
    user_word_id: int
    drill: str
    lesson_id: int
    word_is_due_at: datetime


def known_words(
    connection: Connection, profile_id: int, status: Status, due_after: datetime, limit: int
) -> list[KnownWord]:
    """Words that were last answered rightly, the latest first."""
    rows = _KNOWN.rows(
        connection, profile=profile_id, status=status, due_after=due_after, limit=limit
    )
    return [KnownWord(*row) for row in rows]


def missed(connection: Connection, profile_id: int) -> Sequence[Miss]:
    """The drills whose last answer was wrong or hinted, the oldest first."""
    return [Miss(*row) for row in _MISSED.rows(connection, profile=profile_id)]


def asked(connection: Connection, user_word_ids: Collection[int]) -> set[tuple[int, str]]:
    """Each drill that these words have had, after the word's id."""
    return set(_ASKED.rows(connection, ids=list(user_word_ids)))
