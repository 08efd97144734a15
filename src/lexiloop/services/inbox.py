"""Updates that Telegram has handed over, kept until they are handled."""

from collections.abc import Iterable
from datetime import datetime, timedelta

from sqlalchemy.orm import Session

from lexiloop.services.core import Core
from lexiloop.services.learner import Arrival
from lexiloop.storage import updates


async def store(
    core: Core, received: Iterable[tuple[int, int | None, str]], now: datetime
) -> dict[int, Arrival]:
    """Store each update's id, sender and payload. Returns the senders of the new ones, by id."""

    def work(session: Session) -> dict[int, Arrival]:
        return {
            update_id: Arrival(False, *dialogue)
            for update_id, user_id, payload in received
            if (dialogue := updates.store(session, update_id, user_id, payload, now))
        }

    return await core.database.write(work)


async def unhandled(core: Core, older_than: timedelta | None = None) -> list[tuple[str, datetime]]:
    before = None if older_than is None else core.clock() - older_than
    return await core.database.read(lambda session: updates.unhandled(session, before))


async def replays(core: Core, update_id: int) -> int:
    """How often an update that is still unhandled has been taken up again."""
    return await core.database.read(lambda session: updates.replays(session, update_id))


async def count_replay(core: Core, update_id: int) -> int:
    return await core.database.write(lambda session: updates.count_replay(session, update_id))


async def dismiss(core: Core, update_id: int) -> bool:
    """Mark an update that belongs to no learner as handled. False if it was already."""
    return await core.database.write(lambda db: updates.claim(db, update_id, core.clock()))
