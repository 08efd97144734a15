"""Queries on learners' latest exchanges with the tutor."""

from datetime import datetime, timedelta

from sqlalchemy import delete, select
from sqlalchemy.orm import Session

from lexiloop.storage.tables.tutor import TutorExchange

KEPT_FOR = timedelta(days=1)


def latest(
    session: Session, user_id: int, language: str, count: int, up_to: int | None = None
) -> list[TutorExchange]:
    """The learner's last exchanges, or those that end with `up_to`. The oldest comes first."""
    query = select(TutorExchange).where(
        TutorExchange.user_id == user_id, TutorExchange.language == language
    )
    if up_to is not None:
        query = query.where(TutorExchange.exchange_id <= up_to)
    return [*session.scalars(query.order_by(TutorExchange.exchange_id.desc()).limit(count))][::-1]


def find(session: Session, exchange_id: int) -> TutorExchange | None:
    return session.get(TutorExchange, exchange_id)


def add(session: Session, exchange: TutorExchange) -> int:
    session.add(exchange)
    session.flush()
    return exchange.exchange_id


def prune(session: Session, now: datetime) -> None:
    session.execute(delete(TutorExchange).where(TutorExchange.asked_at < now - KEPT_FOR))
