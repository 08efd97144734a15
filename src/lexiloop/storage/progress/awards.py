"""Queries on the achievements that learners have earned."""

from collections.abc import Iterable
from datetime import date
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, insert, select

from lexiloop.storage.prepared import Prepared
from lexiloop.storage.tables.motivation import Award

_EARNED = Prepared(
    select(Award.name, Award.earned_on, Award.lesson_id).where(Award.user_id == bindparam("user"))
)
_GIVE = Prepared(insert(Award), ["user_id", "name", "earned_on", "lesson_id"])


class Earned(NamedTuple):
    name: str
    earned_on: date
    lesson_id: int


def earned(connection: Connection, user_id: int) -> dict[str, Earned]:
    return {row.name: Earned(*row) for row in _EARNED.rows(connection, user=user_id)}


def give(
    connection: Connection, user_id: int, names: Iterable[str], day: date, lesson_id: int
) -> None:
    for name in names:
        _GIVE.run(connection, user_id=user_id, name=name, earned_on=day, lesson_id=lesson_id)
