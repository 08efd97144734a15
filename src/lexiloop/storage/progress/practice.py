"""Queries on days of practice, and on the daily goal."""

from collections.abc import Sequence
from datetime import date

from sqlalchemy import Connection, Date, bindparam, func, select, text
from sqlalchemy.orm import Session

from lexiloop.learning.planner import Tally
from lexiloop.learning.word_state import Direction
from lexiloop.storage.prepared import Prepared
from lexiloop.storage.tables.learners import PracticeDay, Profile
from lexiloop.storage.tables.motivation import DailyGoal

_COLUMNS = {
    Direction.TO_FOREIGN: (PracticeDay.right_to_foreign, PracticeDay.wrong_to_foreign),
    Direction.TO_NATIVE: (PracticeDay.right_to_native, PracticeDay.wrong_to_native),
}
_RIGHT = PracticeDay.right_to_foreign + PracticeDay.right_to_native
_THAT_DAY = (PracticeDay.profile_id == bindparam("of"), PracticeDay.day == bindparam("on"))
_OF_USER = Profile.user_id == bindparam("user")
_NEW_WORDS = Prepared(select(PracticeDay.new_words).where(*_THAT_DAY))
_DAYS = Prepared(select(PracticeDay.day).join(Profile).where(_OF_USER).distinct())
_RIGHT_ON = Prepared(
    select(_RIGHT).where(
        PracticeDay.profile_id.in_(select(Profile.profile_id).where(_OF_USER)), _THAT_DAY[1]
    )
)
_GOAL = Prepared(select(DailyGoal.right_answers).where(DailyGoal.user_id == bindparam("user")))
_TOTALS = [column.key for pair in _COLUMNS.values() for column in pair] + ["new_words"]
_ADD = Prepared(
    text(
        f"INSERT INTO practice_days (profile_id, day, {', '.join(_TOTALS)}) "
        f"VALUES (:profile_id, :day, {', '.join(f':{name}' for name in _TOTALS)}) "
        "ON CONFLICT (profile_id, day) DO UPDATE SET "
        + ", ".join(f"{name} = practice_days.{name} + excluded.{name}" for name in _TOTALS)
    ).bindparams(bindparam("day", type_=Date))
)


def count(
    connection: Connection,
    profile_id: int,
    day: date,
    direction: Direction,
    change: Tally,
    new: int,
) -> None:
    """Add to a day's totals."""
    right, wrong = _COLUMNS[direction]
    steps = dict.fromkeys(_TOTALS, 0)
    steps |= {right.key: change.right, wrong.key: change.wrong, "new_words": new}
    _ADD.run(connection, profile_id=profile_id, day=day, **steps)


def new_words_on(connection: Connection, profile_id: int, day: date) -> int:
    return _NEW_WORDS.scalar(connection, of=profile_id, on=day) or 0


def days(connection: Connection, user_id: int) -> Sequence[date]:
    """The days on which the learner practised any language."""
    return _DAYS.scalars(connection, user=user_id)


def tallies(session: Session, profile_id: int) -> dict[Direction, Tally]:
    def tally(direction: Direction) -> Tally:
        sums = select(*(func.coalesce(func.sum(column), 0) for column in _COLUMNS[direction]))
        return Tally(*map(int, session.execute(sums.where(of_profile)).one()))

    of_profile = PracticeDay.profile_id == profile_id
    return {direction: tally(direction) for direction in Direction}


def answers_by_day(session: Session, profile_id: int, since: date) -> dict[date, int]:
    answers = _RIGHT + PracticeDay.wrong_to_foreign + PracticeDay.wrong_to_native
    query = select(PracticeDay.day, answers).where(
        PracticeDay.profile_id == profile_id, PracticeDay.day >= since
    )
    return dict(session.execute(query).tuples().all())


def right_answers_on(connection: Connection, user_id: int, day: date) -> int:
    """Count the day's right answers in all of the learner's languages."""
    return int(sum(_RIGHT_ON.scalars(connection, user=user_id, on=day)))


def goal(connection: Connection, user_id: int) -> int | None:
    return _GOAL.scalar(connection, user=user_id) or None


def set_goal(session: Session, user_id: int, right_answers: int) -> None:
    session.merge(DailyGoal(user_id=user_id, right_answers=right_answers))
