"""A queue for each chat: one chat's updates run in order, and different chats' side by side."""

import asyncio
import json
from collections import Counter
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from datetime import timedelta
from functools import partial
from typing import Any

import structlog
from aiogram import Bot

from lexiloop import metrics
from lexiloop.bot.features.lesson.delivery import resend
from lexiloop.bot.intake.handling import UpdateHandler
from lexiloop.bot.intake.received import Received
from lexiloop.bot.sending.calls import growing_pauses
from lexiloop.services.lessons import delivery
from lexiloop.services.runtime import inbox
from lexiloop.services.runtime.context import AppContext
from lexiloop.services.runtime.learner import ChatState
from lexiloop.services.runtime.outages import is_outage

log = structlog.get_logger()

# Telegram forwards at most 100 messages at a time.
MAX_PER_CHAT = 200
MAX_IN_HAND = 100 * MAX_PER_CHAT
_HEAD_START_SECONDS = 1

Work = Callable[[], Awaitable[None]]


@dataclass
class _Queue:
    length: int = 0
    last: asyncio.Task[None] | None = None
    has_overflowed: bool = False


class ChatQueues:
    def __init__(self, context: AppContext, bot: Bot) -> None:
        self._context = context
        self._bot = bot
        self._handler = UpdateHandler(context, bot)
        self._queues: dict[int | None, _Queue] = {}
        self._by_update: dict[int, asyncio.Task[None]] = {}
        self._tasks: set[asyncio.Task[None]] = set()

    @property
    def is_full(self) -> bool:
        return len(self._by_update) >= MAX_IN_HAND

    def length(self, chat_id: int | None) -> int:
        return self._queues[chat_id].length if chat_id in self._queues else 0

    async def take(self, updates: Sequence[Received]) -> list[asyncio.Task[None]]:
        """Store and queue the updates, except those whose chat's queue is full."""
        kept, skipped = self._within_limits(updates)
        idle = {update.chat_id for update in kept} - self._queues.keys()
        received = [(one.id, one.chat_id, json.dumps(one.data)) for one in kept]
        senders = await inbox.store(self._context, received, kept[0].at) if kept else {}
        tasks = []
        for update in kept:
            if update.id not in senders:
                tasks.append(self._replay(update))
            # The state that was just read is valid only if no update from this chat has run since.
            elif update.chat_id in idle and update.chat_id not in self._queues:
                tasks.append(self.submit(update, senders[update.id]))
            else:
                tasks.append(self.submit(update))
        for update in skipped:
            self._skip(update)
        return tasks

    def submit(self, update: Received, chat_state: ChatState | None = None) -> asyncio.Task[None]:
        """Queue an update, and return a task that ends once it is marked as handled."""
        first_try = iter([chat_state])  # A second try, after an outage, reads the sender anew.
        return self._submit(update, lambda: self._handler.handle(update, next(first_try, None)))

    async def take_up_stored(self, older_than: timedelta | None = None) -> None:
        """Queue the updates that were confirmed to Telegram but never handled."""
        stored = await inbox.unhandled(self._context, older_than)
        updates = [Received(json.loads(payload), received_at) for payload, received_at in stored]
        # Those that were in hand in two crashes get a head start. Otherwise a bot that is killed
        # again and again under load would blame them for it.
        suspects = await inbox.replayed(self._context) if updates else set()
        if first := [self._replay(update) for update in updates if update.id in suspects]:
            await asyncio.wait(first, timeout=_HEAD_START_SECONDS)
        for update in updates:
            if update.id not in suspects:
                self._replay(update)

    async def resend_unconfirmed(self, older_than: timedelta | None = None) -> None:
        """Send again each lesson's message that was stored but is not known to have arrived."""
        for user_id in await delivery.learners_waiting(self._context, older_than):
            self._queue(user_id, partial(resend, self._context, self._bot, user_id))

    async def wait_for_room(self) -> None:
        while self.is_full:
            await asyncio.wait(self._by_update.values(), return_when=asyncio.FIRST_COMPLETED)

    async def drain(self) -> None:
        """Wait until every queue is empty."""
        while unfinished := self._tasks | self._handler.toasts.unfinished:
            await asyncio.wait(unfinished)

    async def close(self, grace_seconds: float) -> None:
        """Wait up to `grace_seconds` for the queues to empty.

        Updates that are left stay in the inbox.
        """
        try:
            await asyncio.wait_for(self.drain(), grace_seconds)
        except asyncio.TimeoutError:
            log.warning("updates_left_unfinished", count=len(self._by_update))
            for task in self._tasks | self._handler.toasts.unfinished:
                task.cancel()
            await self.drain()

    def _within_limits(self, updates: Sequence[Received]) -> tuple[list[Received], list[Received]]:
        """The updates that their chats have room for, and the rest."""
        kept, skipped, added = [], [], Counter[int | None]()
        for update in updates:
            is_new = update.id not in self._by_update
            if is_new and self.length(update.chat_id) + added[update.chat_id] >= MAX_PER_CHAT:
                skipped.append(update)
            else:
                added[update.chat_id] += is_new
                kept.append(update)
        return kept, skipped

    def _replay(self, update: Received) -> asyncio.Task[None]:
        return self._submit(update, partial(self._handler.replay, update))

    def _submit(self, update: Received, work: Work) -> asyncio.Task[None]:
        """Queue the work. If this update is queued already, return its existing task."""
        if update.id not in self._by_update:
            task = self._by_update[update.id] = self._queue(update.chat_id, work)
            task.add_done_callback(lambda _: self._by_update.pop(update.id))
        return self._by_update[update.id]

    def _skip(self, update: Received) -> None:
        metrics.UPDATES.labels("skipped").inc()
        queue = self._queues.get(update.chat_id)
        if queue and not queue.has_overflowed:
            queue.has_overflowed = True
            log.warning("chat_overflowed", user_id=update.chat_id)
            tell = partial(self._handler.tell, update, "too-many-messages", limit=MAX_PER_CHAT)
            self._start(tell, after=None)

    def _queue(self, chat_id: int | None, work: Work) -> asyncio.Task[None]:
        queue = self._queues.setdefault(chat_id, _Queue())
        queue.length += 1
        queue.last = self._start(work, after=queue.last)

        def remove_from_queue(_task: Any) -> None:
            queue.length -= 1
            if not queue.length:
                del self._queues[chat_id]

        queue.last.add_done_callback(remove_from_queue)
        return queue.last

    def _start(self, work: Work, after: asyncio.Task[None] | None) -> asyncio.Task[None]:
        task = asyncio.create_task(_run(work, after))
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        return task


async def _run(work: Work, after: asyncio.Task[None] | None) -> None:
    if after is not None:
        await asyncio.wait([after])
        # Otherwise a chat that is never idle would keep all its finished tasks in memory.
        del after
    for pause in growing_pauses():
        try:
            await work()
            return
        except Exception as error:
            if not is_outage(error):
                log.exception("chat_work_failed")
                return
            log.warning("database_unavailable", pause=pause)
        await asyncio.sleep(pause)
