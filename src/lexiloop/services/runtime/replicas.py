"""Which replicas are alive, as one of them sees it."""

from collections import Counter
from itertools import count
from uuid import uuid4

import structlog

from lexiloop.services.runtime.context import AppContext
from lexiloop.storage.runtime import replicas

log = structlog.get_logger()

# A replica is dead if its count stays the same for this many of our own heartbeats. Ours stop
# during a database outage too, so an outage makes nobody look dead.
SILENT_BEATS = 15


class LiveReplicas:
    def __init__(self, context: AppContext) -> None:
        self._context = context
        self._process_id = uuid4().hex
        # The count is kept in memory, so it goes on rising even if another replica deletes our row.
        self._beats = count()
        self._seen: Counter[tuple[str, int]] = Counter()
        # One name for each living process, this one included.
        self.names = [context.settings.replica_name]

    async def beat(self) -> None:
        """Send a heartbeat, and remove the replicas whose heartbeats have stopped."""
        database, name = self._context.database, self._context.settings.replica_name
        beats = next(self._beats)
        rows = await database.write(lambda db: replicas.beat(db, self._process_id, name, beats))
        names = {(row.process_id, row.beats): row.name for row in rows}
        self._seen = Counter({sign: self._seen[sign] + 1 for sign in names})
        dead = [sign for sign, times in self._seen.items() if times > SILENT_BEATS]
        self.names = [name for sign, name in names.items() if sign not in dead]
        if dead:
            log.warning("replicas_gone", names=[names[sign] for sign in dead])
            await database.write(lambda db: replicas.remove(db, [process for process, _ in dead]))

    async def deregister(self) -> None:
        await self._context.database.write(lambda db: replicas.remove(db, [self._process_id]))
