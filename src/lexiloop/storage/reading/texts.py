"""Queries on a profile's texts and on the words that are offered from them."""

from collections.abc import Sequence
from datetime import datetime

from sqlalchemy import ColumnElement, delete, func, select, update
from sqlalchemy.orm import Session, undefer

from lexiloop.storage.tables.reading import LearnerText, Mark, OfferedWord

_NEWEST_FIRST = (LearnerText.read_at.desc(), LearnerText.text_id.desc())
_UNDECIDED = OfferedWord.mark.in_((Mark.OPEN, Mark.TICKED))


def add(session: Session, text: LearnerText, offers: Sequence[OfferedWord]) -> None:
    session.add(text)
    session.flush()
    for offer in offers:
        offer.text_id = text.text_id
    session.add_all(offers)
    session.flush()


def find(session: Session, profile_id: int, text_id: int) -> LearnerText | None:
    text = session.get(LearnerText, text_id)
    return text if text is not None and text.profile_id == profile_id else None


def same_as(session: Session, profile_id: int, title: str, length: int) -> LearnerText | None:
    query = select(LearnerText).filter_by(profile_id=profile_id, title=title, length=length)
    return session.scalar(query.limit(1))


def count(session: Session, profile_id: int) -> int:
    query = select(func.count()).where(LearnerText.profile_id == profile_id)
    return session.execute(query).scalar_one()


def newest(session: Session, profile_id: int, start: int, size: int) -> Sequence[LearnerText]:
    query = select(LearnerText).filter_by(profile_id=profile_id).order_by(*_NEWEST_FIRST)
    query = query.options(undefer(LearnerText.word_counts))
    return session.scalars(query.offset(start).limit(size)).all()


def keep_newest(session: Session, profile_id: int, most: int) -> None:
    query = select(LearnerText.text_id).filter_by(profile_id=profile_id).order_by(*_NEWEST_FIRST)
    if old := session.scalars(query.offset(most)).all():
        session.execute(delete(LearnerText).where(LearnerText.text_id.in_(old)))


def offer(session: Session, text_id: int, number: int) -> OfferedWord | None:
    return session.get(OfferedWord, (text_id, number))


def shown(
    session: Session, text_id: int, start: int = 0, size: int | None = None
) -> Sequence[OfferedWord]:
    query = select(OfferedWord).where(_shown(text_id)).order_by(OfferedWord.number)
    return session.scalars(query.offset(start).limit(size)).all()


def shown_words(session: Session, text_id: int) -> Sequence[str]:
    return session.scalars(select(OfferedWord.word).where(_shown(text_id))).all()


def untranslated_words(session: Session, text_id: int) -> Sequence[str]:
    query = select(OfferedWord.word).filter_by(text_id=text_id, chosen=None)
    return session.scalars(query.order_by(OfferedWord.number)).all()


def shown_before(session: Session, text_id: int, number: int) -> int:
    query = select(func.count()).where(_shown(text_id), OfferedWord.number < number)
    return session.execute(query).scalar_one()


def count_marks(session: Session, text_id: int) -> dict[Mark, int]:
    query = select(OfferedWord.mark, func.count()).where(_shown(text_id))
    counted = session.execute(query.group_by(OfferedWord.mark)).tuples().all()
    return dict.fromkeys(Mark, 0) | dict(counted)


def unsettled(session: Session, text_id: int, limit: int) -> Sequence[OfferedWord]:
    """The most useful words, hidden ones too, whose sense is still only a guess."""
    query = select(OfferedWord).filter_by(text_id=text_id, is_settled=False).where(_UNDECIDED)
    return session.scalars(query.order_by(OfferedWord.number).limit(limit)).all()


def drop_expired_offers(session: Session, now: datetime, limit: int) -> int:
    """Delete the offered words of up to `limit` texts, anyone's, and return of how many."""
    query = select(LearnerText.text_id).where(LearnerText.offers_until <= now)
    ids = session.scalars(query.limit(limit)).all()
    session.execute(delete(OfferedWord).where(OfferedWord.text_id.in_(ids)))
    session.execute(
        update(LearnerText).where(LearnerText.text_id.in_(ids)).values(offers_until=None)
    )
    return len(ids)


def _shown(text_id: int) -> ColumnElement[bool]:
    return (OfferedWord.text_id == text_id) & OfferedWord.chosen.is_not(None)
