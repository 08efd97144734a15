"""Queries on additions."""

from collections.abc import Mapping
from datetime import datetime

from sqlalchemy import delete, select
from sqlalchemy.orm import Session

from lexiloop.storage.tables.additions import AddedWord, Addition, BeforeAdding
from lexiloop.storage.tables.words import UserWord


def record(
    session: Session, profile_id: int, now: datetime, before: Mapping[int, BeforeAdding | None]
) -> int:
    """Store an addition of words, given by their `user_word_id`, and return its id."""
    session.add(addition := Addition(profile_id=profile_id, created_at=now))
    session.flush()
    session.add_all(
        AddedWord(addition_id=addition.addition_id, user_word_id=user_word_id, before=state)
        for user_word_id, state in before.items()
    )
    return addition.addition_id


def words_of(
    session: Session, profile_id: int, addition_id: int
) -> list[tuple[UserWord, BeforeAdding | None]]:
    query = (
        select(UserWord, AddedWord.before)
        .join(AddedWord)
        .where(AddedWord.addition_id == addition_id, UserWord.profile_id == profile_id)
    )
    return list(session.execute(query).tuples())


def drop(session: Session, addition_id: int) -> None:
    session.execute(delete(Addition).where(Addition.addition_id == addition_id))


def drop_older(session: Session, moment: datetime, limit: int) -> int:
    """Forget how to undo up to `limit` old additions, and return how many."""
    old = select(Addition.addition_id).where(Addition.created_at <= moment).limit(limit)
    query = delete(Addition).where(Addition.addition_id.in_(old))
    return session.connection().execute(query).rowcount
