"""Queries on the model's cached replies."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass
from datetime import datetime, timedelta
from typing import NamedTuple

from sqlalchemy import ColumnElement, delete, exists, or_, select, update
from sqlalchemy.orm import Session

from lexiloop.learning.word_state import Direction
from lexiloop.storage.database import upsert
from lexiloop.storage.tables.model import (
    CachedTranslation,
    CachedValidation,
    Purpose,
    SlowLookUp,
    Translations,
)
from lexiloop.storage.tables.reports import Report
from lexiloop.storage.tables.words import UserWord, Word


@dataclass(frozen=True)
class TranslationKey:
    word: str
    source_language: str
    target_language: str
    purpose: Purpose


@dataclass(frozen=True)
class AnswerKey:
    """An answer to one question. Its verdict is cached once for each language of the comment."""

    word_id: int
    direction: Direction
    expected_answer: str
    user_answer: str
    native_language: str


def translations(session: Session, key: TranslationKey, now: datetime) -> Sequence[int] | None:
    """The ids of the senses, which are none for nonsense; None if nothing is cached."""
    query = select(CachedTranslation).filter_by(**asdict(key)).where(_fresh(CachedTranslation, now))
    cached = session.scalar(query)
    return cached.translation_data.word_ids if cached else None


def store_translations(
    session: Session, key: TranslationKey, word_ids: Sequence[int], now: datetime, until: datetime
) -> None:
    _drop(session, session.scalars(select(CachedTranslation).filter_by(**asdict(key))).all())
    row = {"translation_data": Translations(tuple(word_ids)), "cached_at": now, "expires_at": until}
    insert = upsert(session, CachedTranslation).values(asdict(key) | row)
    session.execute(insert.on_conflict_do_update(index_elements=list(asdict(key)), set_=row))


class CachedVerdict(NamedTuple):
    is_correct: bool
    comment: str
    is_other_meaning: bool


def verdict(
    session: Session, key: AnswerKey, comment_language: str, now: datetime
) -> CachedVerdict | None:
    """Whether the answer is right, and why. The operator's ruling, in no language, comes first."""
    query = (
        select(CachedValidation)
        .filter_by(**asdict(key))
        .where(CachedValidation.comment_language.in_(("", comment_language)))
        .where(_fresh(CachedValidation, now))
        .order_by(CachedValidation.comment_language)
    )
    cached = session.scalars(query).first()
    if cached is None:
        return None
    return CachedVerdict(cached.is_correct, cached.llm_comment, cached.is_other_meaning)


def store_verdict(
    session: Session,
    key: AnswerKey,
    is_correct: bool,
    now: datetime,
    until: datetime | None = None,
    comment: str = "",
    comment_language: str = "",
    is_other_meaning: bool = False,
) -> None:
    """With no `until` and no comment, it is the operator's ruling, and stands for good."""
    unique = asdict(key) | {"comment_language": comment_language}
    row = {"is_correct": is_correct, "llm_comment": comment, "cached_at": now, "expires_at": until}
    row["is_other_meaning"] = is_other_meaning
    insert = upsert(session, CachedValidation).values(unique | row)
    session.execute(insert.on_conflict_do_update(index_elements=list(unique), set_=row))


def drop_verdicts(session: Session, key: AnswerKey) -> int:
    query = delete(CachedValidation).filter_by(**asdict(key))
    return len(session.scalars(query.returning(CachedValidation.validation_id)).all())


def drop_verdicts_on(session: Session, word_ids: Sequence[int]) -> None:
    """Forget what the model said of these words. The operator's rulings stay."""
    by_model = CachedValidation.comment_language != ""
    session.execute(
        delete(CachedValidation).where(CachedValidation.word_id.in_(word_ids), by_model)
    )


def drop_look_ups_of(session: Session, text: str) -> int:
    query = select(CachedTranslation).where(CachedTranslation.word == text)
    return _drop(session, session.scalars(query).all())


def drop_look_ups_with(session: Session, word: Word) -> int:
    return _drop(session, _look_ups_with(session, word))


def keep_look_ups_with(session: Session, word: Word) -> None:
    """Make the look-ups that found this word permanent.

    If a corrected result expired, the model would bring its mistake back.
    """
    ids = [cached.cache_id for cached in _look_ups_with(session, word)]
    query = update(CachedTranslation).where(CachedTranslation.cache_id.in_(ids))
    session.execute(query.values(expires_at=None))


def prune(session: Session, now: datetime) -> None:
    """Delete what has expired, and slow look-ups that a crash left without their job."""
    session.execute(delete(CachedValidation).where(CachedValidation.expires_at <= now))
    session.execute(delete(SlowLookUp).where(SlowLookUp.asked_at <= now - timedelta(days=1)))
    expired = select(CachedTranslation).where(CachedTranslation.expires_at <= now)
    _drop(session, session.scalars(expired).all())


def _fresh(table: type[CachedTranslation | CachedValidation], now: datetime) -> ColumnElement[bool]:
    return or_(table.expires_at.is_(None), table.expires_at > now)


def _look_ups_with(session: Session, word: Word) -> list[CachedTranslation]:
    query = select(CachedTranslation).filter_by(
        source_language=word.language, target_language=word.native_language
    )
    return [one for one in session.scalars(query) if word.word_id in one.translation_data.word_ids]


def _drop(session: Session, look_ups: Sequence[CachedTranslation]) -> int:
    """Delete look-ups with their senses, except those that somebody learns or has reported."""
    unused = (
        ~exists().where(UserWord.word_id == Word.word_id),
        ~exists().where(Report.word_id == Word.word_id),
    )
    for cached in look_ups:
        senses = delete(Word).where(Word.word_id.in_(cached.translation_data.word_ids), *unused)
        session.execute(senses, execution_options={"synchronize_session": False})
        session.execute(delete(CachedTranslation).filter_by(cache_id=cached.cache_id))
    return len(look_ups)
