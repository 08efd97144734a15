"""What lists need to know of a learner's dictionary, without loading its words."""

from collections.abc import Collection, Sequence

from sqlalchemy import select
from sqlalchemy.orm import Session

from lexiloop.learning.shelf import Shelf
from lexiloop.learning.word_state import Status
from lexiloop.storage.tables.imports import ImportedWord
from lexiloop.storage.tables.words import UserWord, Word


def imported(session: Session, import_id: int, language: str) -> Sequence[int]:
    """The ids of the words that an import added or changed in this language."""
    query = select(UserWord.word_id).join(ImportedWord).join(Word)
    query = query.where(ImportedWord.import_id == import_id, Word.language == language)
    return session.scalars(query.order_by(UserWord.user_word_id)).all()


def waiting(session: Session, profile_id: int, word_ids: Collection[int]) -> dict[int, bool]:
    """For each of these words that the profile has on any shelf, whether it waits to be taught."""
    query = select(UserWord.word_id, UserWord.shelf, UserWord.status).where(
        UserWord.profile_id == profile_id, UserWord.word_id.in_(word_ids)
    )
    return {
        word_id: shelf is Shelf.ACTIVE and status is Status.NEW
        for word_id, shelf, status in session.execute(query)
    }
