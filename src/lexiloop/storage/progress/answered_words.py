"""Reading a learner's whole history of answers, and storing the memories replayed from it."""

from collections.abc import Iterator, Mapping
from itertools import groupby
from operator import attrgetter

from sqlalchemy import Connection, bindparam, func, select, update

from lexiloop.learning.replay import Answer, history_of
from lexiloop.learning.rescheduling import AnsweredWord
from lexiloop.learning.ruling import Ruling
from lexiloop.learning.shelf import Shelf
from lexiloop.learning.word_state import WordState
from lexiloop.storage.prepared import Prepared
from lexiloop.storage.tables.learners import PracticeDay, Profile
from lexiloop.storage.tables.lessons import Attempt, Lesson
from lexiloop.storage.tables.words import STATE_COLUMNS, UserWord, state_columns, state_of

# The states of one word: as it was read, and as it is to be.
Change = tuple[WordState, WordState]

_STATES = select(
    UserWord.user_word_id, UserWord.shelf, *(getattr(UserWord, name) for name in STATE_COLUMNS)
)
_SAVE = Prepared(update(UserWord).where(UserWord.user_word_id == bindparam("id")), STATE_COLUMNS)
_ANSWERS_OF_A_DAY = (
    PracticeDay.right_to_foreign
    + PracticeDay.wrong_to_foreign
    + PracticeDay.right_to_native
    + PracticeDay.wrong_to_native
)
_ANSWERS = Prepared(
    select(func.sum(_ANSWERS_OF_A_DAY))
    .join_from(PracticeDay, Profile)
    .where(Profile.user_id == bindparam("user"))
)


def count_answers(connection: Connection, user_id: int) -> int:
    return int(_ANSWERS.scalar(connection, user=user_id) or 0)


def first_lessons(connection: Connection, user_id: int) -> set[int]:
    """The id of each language's first lesson. Starting afresh erases it, and no id is reused."""
    query = select(func.min(Lesson.lesson_id)).join(Profile).where(Profile.user_id == user_id)
    return set(connection.scalars(query.group_by(Lesson.profile_id)))


def of_profile(connection: Connection, profile_id: int) -> Iterator[AnsweredWord]:
    """The words that have been answered, each with its history."""
    # The states are read first. A word answered in between then differs from its state as read,
    # and `save_unless_changed` leaves it alone.
    in_profile = UserWord.profile_id == profile_id
    words = {row.user_word_id: row for row in connection.execute(_STATES.where(in_profile))}
    attempts = connection.execute(
        select(Attempt.user_word_id, Attempt.day, Attempt.state_before)
        .add_columns(Attempt.ruling, Attempt.hinted, Attempt.test_type)
        .join(UserWord)
        .where(in_profile, Attempt.drill.is_(None))
        .order_by(Attempt.user_word_id, Attempt.attempted_at, Attempt.attempt_id)
        .execution_options(yield_per=1000)
    )
    for word_id, rows in groupby(attempts, attrgetter("user_word_id")):
        answers = [
            Answer(row.day, row.state_before, row.ruling.outcome(row.hinted), row.test_type)
            for row in rows
            # Another meaning of the word is accepted, but says nothing about this one.
            if row.ruling is not Ruling.ALTERNATIVE
        ]
        if answers and (word := words.get(word_id)):
            is_active = word.shelf is Shelf.ACTIVE
            yield AnsweredWord(word_id, state_of(word), history_of(answers), answers[-1], is_active)


def save_unless_changed(connection: Connection, changes: Mapping[int, Change]) -> None:
    """Store each new state, if its word is still as it was read. The learner must be locked."""
    for row in connection.execute(_STATES.where(UserWord.user_word_id.in_(changes))).all():
        as_read, new = changes[row.user_word_id]
        if state_of(row) == as_read:
            _SAVE.run(connection, id=row.user_word_id, **state_columns(new))
