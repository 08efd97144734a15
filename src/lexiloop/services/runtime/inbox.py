"""Updates that Telegram has handed over, kept until they are handled."""

from collections.abc import Iterable
from datetime import datetime, timedelta

from sqlalchemy import Connection

from lexiloop.services.runtime.context import AppContext
from lexiloop.services.runtime.learner import ChatState
from lexiloop.storage.runtime import updates


async def store(
    context: AppContext, received: Iterable[tuple[int, int | None, str]], now: datetime
) -> dict[int, ChatState]:
    """Store each update's id, sender and payload. Returns the senders of the new ones, by id."""

    def work(connection: Connection) -> dict[int, ChatState]:
        return {
            update_id: ChatState(False, *dialogue)
            for update_id, user_id, payload in received
            if (dialogue := updates.store(connection, update_id, user_id, payload, now))
        }

    return await context.database.write_directly(work)


async def unhandled(
    context: AppContext, older_than: timedelta | None = None
) -> list[tuple[str, datetime]]:
    before = None if older_than is None else context.clock() - older_than
    return await context.database.read(lambda session: updates.unhandled(session, before))


async def replays(context: AppContext, update_id: int) -> int:
    """How many times an update that is still unhandled has been replayed."""
    return await context.database.read(lambda session: updates.replays(session, update_id))


async def replayed(context: AppContext) -> set[int]:
    return await context.database.read(updates.replayed)


async def count_replay(context: AppContext, update_id: int) -> int:
    return await context.database.write(lambda session: updates.count_replay(session, update_id))


async def dismiss(context: AppContext, update_id: int) -> bool:
    """Mark an update that belongs to no learner as handled. False if it was already."""
    return await context.database.write_directly(
        lambda db: updates.claim(db, update_id, context.clock())
    )
