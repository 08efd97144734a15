"""Queries on Telegram updates: the inbox of unhandled ones, and the ids of the handled."""

from datetime import datetime, timedelta

from sqlalchemy import ColumnElement, Connection, bindparam, delete, func, select, text, update
from sqlalchemy.orm import Session

from lexiloop.storage.prepared import Prepared
from lexiloop.storage.tables.base import UtcDateTime
from lexiloop.storage.tables.system import ReceivedUpdate

# Telegram repeats an update for a day at most.
KEPT_FOR = timedelta(days=2)

_NOW = bindparam("now", type_=UtcDateTime)
_STORE = Prepared(
    text(
        "INSERT INTO updates (update_id, received_at, payload) VALUES (:update_id, :now, :payload) "
        "ON CONFLICT DO NOTHING RETURNING "
        "(SELECT interface_language FROM users WHERE user_id = :user_id), "
        "(SELECT awaiting FROM users WHERE user_id = :user_id), "
        "(SELECT dialogue FROM users WHERE user_id = :user_id)"
    ).bindparams(_NOW)
)
_CLAIM = Prepared(
    text(
        "INSERT INTO updates (update_id, received_at) VALUES (:update_id, :now) "
        "ON CONFLICT (update_id) DO UPDATE SET payload = NULL WHERE updates.payload IS NOT NULL"
    ).bindparams(_NOW)
)
_HANDLED = select(ReceivedUpdate.update_id).where(
    ReceivedUpdate.update_id == bindparam("update_id"), ReceivedUpdate.payload.is_(None)
)


def store(
    connection: Connection, update_id: int, user_id: int | None, payload: str, now: datetime
) -> tuple[str | None, str | None, str | None] | None:
    """Put an update into the inbox. None if it is there, or was handled, already.

    It also returns what `learners.dialogue` does, which saves most updates a transaction.
    """
    stored = _STORE.run(connection, update_id=update_id, user_id=user_id, payload=payload, now=now)
    return tuple(stored.raw_rows[0]) if stored.raw_rows else None


def replays(session: Session, update_id: int) -> int:
    return session.scalar(select(ReceivedUpdate.replays).where(_unhandled(update_id))) or 0


def replayed(session: Session) -> set[int]:
    """The ids of the unhandled updates that have been replayed before."""
    query = select(ReceivedUpdate.update_id).where(
        ReceivedUpdate.payload.is_not(None), ReceivedUpdate.replays > 0
    )
    return set(session.scalars(query))


def count_replay(session: Session, update_id: int) -> int:
    """Returns the new count, or 0 for an update that is handled already."""
    raised = update(ReceivedUpdate).values(replays=func.coalesce(ReceivedUpdate.replays, 0) + 1)
    query = raised.where(_unhandled(update_id)).returning(ReceivedUpdate.replays)
    return session.connection().scalar(query) or 0


def unhandled(session: Session, before: datetime | None = None) -> list[tuple[str, datetime]]:
    """Payloads with their time of arrival, oldest first."""
    query = (
        select(ReceivedUpdate.payload, ReceivedUpdate.received_at)
        .where(ReceivedUpdate.payload.is_not(None))
        .order_by(ReceivedUpdate.received_at, ReceivedUpdate.update_id)
    )
    if before is not None:
        query = query.where(ReceivedUpdate.received_at <= before)
    return [(payload, received_at) for payload, received_at in session.execute(query)]


def claim(connection: Connection, update_id: int, now: datetime) -> bool:
    """Mark an update as handled. False if it was already."""
    return _CLAIM.run(connection, update_id=update_id, now=now).rowcount == 1


def is_handled(connection: Connection, update_id: int) -> bool:
    return connection.scalar(_HANDLED, {"update_id": update_id}) is not None


def prune(session: Session, now: datetime, limit: int = 10_000) -> int:
    """Forget up to `limit` handled updates that can no longer be repeated. Returns how many."""
    old = select(ReceivedUpdate.update_id).where(
        ReceivedUpdate.received_at < now - KEPT_FOR, ReceivedUpdate.payload.is_(None)
    )
    forget = delete(ReceivedUpdate).where(ReceivedUpdate.update_id.in_(old.limit(limit)))
    return session.connection().execute(forget).rowcount


def _unhandled(update_id: int) -> ColumnElement[bool]:
    return (ReceivedUpdate.update_id == update_id) & ReceivedUpdate.payload.is_not(None)
