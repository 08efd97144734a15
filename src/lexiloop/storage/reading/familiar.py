"""Queries on which words a learner knows, by their spelling."""

from collections.abc import Sequence
from datetime import datetime
from typing import Any

from sqlalchemy import Row, delete, insert, select
from sqlalchemy.orm import Session

from lexiloop.learning.shelf import Shelf
from lexiloop.learning.word_state import Status
from lexiloop.storage.accounts.learners import ProfileState
from lexiloop.storage.tables.reading import FamiliarWord
from lexiloop.storage.tables.words import UserWord, Word
from lexiloop.storage.vocabulary import user_words

_IS_SUGGESTION = (UserWord.status == Status.NEW) & ~UserWord.added_by_learner


def keys(session: Session, profile_id: int) -> set[str]:
    return set(session.scalars(select(FamiliarWord.word_key).filter_by(profile_id=profile_id)))


def studied(session: Session, profile_id: int) -> Sequence[Row[Any]]:
    """The words that the learner has added or been asked, in as few columns as will do."""
    query = (
        select(Word.word_key, Word.sense_id, UserWord.word_id, UserWord.shelf, UserWord.status)
        .add_columns(UserWord.added_by_learner, UserWord.misses_in_a_row)
        .add_columns(UserWord.stability, UserWord.difficulty, UserWord.memory_day)
        .join_from(UserWord, Word)
        .where(user_words.on_shelves(profile_id, *user_words.VISIBLE), ~_IS_SUGGESTION)
    )
    return session.connection().execute(query).all()


def mark(session: Session, profile: ProfileState, key: str, now: datetime) -> None:
    """Remember the word, and put its senses on the shelf from which lessons never take any."""
    profile_id = profile.profile_id
    session.merge(FamiliarWord(profile_id=profile_id, word_key=key))
    word_ids = _shared_ids(session, profile, key)
    existing = user_words.by_word_id(session, profile_id, word_ids)
    for row in existing.values():
        if row.status is Status.NEW and not row.added_by_learner and row.shelf is Shelf.ACTIVE:
            row.shelf = Shelf.REMOVED
    common = {"profile_id": profile_id, "added_at": now, "shelf": Shelf.REMOVED}
    if missing := [common | {"word_id": one} for one in word_ids if one not in existing]:
        session.execute(insert(UserWord), missing)
    session.flush()


def unmark(session: Session, profile: ProfileState, key: str) -> None:
    profile_id = profile.profile_id
    session.execute(delete(FamiliarWord).filter_by(profile_id=profile_id, word_key=key))
    session.execute(
        delete(UserWord).where(
            user_words.on_shelves(profile_id, Shelf.REMOVED),
            UserWord.word_id.in_(_shared_ids(session, profile, key)),
            _IS_SUGGESTION,
        )
    )


def _shared_ids(session: Session, profile: ProfileState, key: str) -> Sequence[int]:
    query = select(Word.word_id).filter_by(
        owner_id=None, word_key=key, language=profile.target_language, retired=False
    )
    return session.scalars(query).all()
