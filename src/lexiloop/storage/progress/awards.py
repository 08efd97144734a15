"""Queries on the achievements that learners have earned."""

from collections.abc import Iterable
from datetime import date

from sqlalchemy import select
from sqlalchemy.orm import Session

from lexiloop.storage.tables.motivation import Award


def earned(session: Session, user_id: int) -> dict[str, Award]:
    rows = session.scalars(select(Award).where(Award.user_id == user_id))
    return {award.name: award for award in rows}


def give(session: Session, user_id: int, names: Iterable[str], day: date, lesson_id: int) -> None:
    session.add_all(
        Award(user_id=user_id, name=name, earned_on=day, lesson_id=lesson_id) for name in names
    )
