"""Keeps outgoing messages within Telegram's overall limit, replies before reminders."""

import asyncio
from collections import deque
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

# A little over a second, since messages reach Telegram less evenly than they leave.
WINDOW = 1.05
# Low-priority messages use at most this share of a window, which leaves room for replies.
_LOW_PRIORITY_SHARE = 2 / 3
_ROOM_CHECK_SECONDS = 0.05


class Pacer:
    """Lets this replica's share of `per_second` through in any one second, in order of arrival."""

    def __init__(self, per_second: int) -> None:
        self.replicas = 1
        self._per_second = per_second
        self._sent_at: deque[float] = deque()
        self._line = asyncio.Lock()
        self._reserved_slots = 0
        self._low_priority_paused_until = 0.0

    async def wait(self) -> None:
        async with self._line:
            while self._sent_lately() >= self._share:  # noqa: ASYNC110 - room comes with time
                await asyncio.sleep(self._sent_at[0] + WINDOW - _now())
            self._sent_at.append(_now())

    @asynccontextmanager
    async def low_priority_slot(self) -> AsyncIterator[None]:
        """Wait until there is room to spare, and keep room for one message."""
        while not self._has_room_to_spare():  # noqa: ASYNC110
            await asyncio.sleep(_ROOM_CHECK_SECONDS)
        self._reserved_slots += 1
        try:
            yield
        finally:
            self._reserved_slots -= 1

    def pause_low_priority(self, seconds: float) -> None:
        self._low_priority_paused_until = max(self._low_priority_paused_until, _now() + seconds)

    @property
    def _share(self) -> int:
        return max(1, self._per_second // self.replicas)

    def _has_room_to_spare(self) -> bool:
        if self._line.locked() or _now() < self._low_priority_paused_until:
            return False
        return self._sent_lately() + self._reserved_slots < self._share * _LOW_PRIORITY_SHARE

    def _sent_lately(self) -> int:
        now = _now()
        while self._sent_at and self._sent_at[0] + WINDOW <= now:
            self._sent_at.popleft()
        return len(self._sent_at)


def _now() -> float:
    return asyncio.get_running_loop().time()
