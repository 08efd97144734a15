"""Runs use cases for one learner, so that each update takes effect once."""

from collections.abc import Callable
from contextlib import closing
from dataclasses import dataclass
from datetime import timedelta
from typing import Concatenate, ParamSpec, TypeVar

from sqlalchemy import Connection

from lexiloop.services.runtime.context import AppContext
from lexiloop.services.runtime.errors import AlreadyHandledError
from lexiloop.services.runtime.transaction import Transaction
from lexiloop.storage.accounts import learners
from lexiloop.storage.runtime import updates

P = ParamSpec("P")
T = TypeVar("T")


@dataclass(frozen=True)
class ChatState:
    """What must be known of a learner before their update can be routed."""

    repeated: bool
    language: str | None = None
    awaiting: str | None = None
    dialogue: str | None = None


class Learner:
    """With an `update_id`, the first write also stores that id and counts as activity.

    `reply_ids` are the message ids that the reply to that update can get, if they are known.
    """

    def __init__(
        self,
        context: AppContext,
        user_id: int,
        update_id: int | None = None,
        reply_ids: range | None = None,
    ) -> None:
        self.context = context
        self.user_id = user_id
        self._unclaimed_update = update_id
        self._reply_ids = reply_ids

    async def load_state(self) -> ChatState:
        def work(connection: Connection) -> ChatState:
            update_id = self._unclaimed_update
            repeated = update_id is not None and updates.is_handled(connection, update_id)
            dialogue = learners.dialogue(connection, self.user_id)
            return ChatState(repeated, *dialogue) if dialogue else ChatState(repeated)

        return await self.context.database.read_directly(work)

    async def read(
        self, use_case: Callable[Concatenate[Transaction, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        def work(connection: Connection) -> T:
            with closing(self._transaction(connection, writes=False)) as tx:
                return use_case(tx, *args, **kwargs)

        return await self.context.database.read_directly(work)

    async def write(
        self, use_case: Callable[Concatenate[Transaction, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        def work(connection: Connection) -> T:
            with closing(self._transaction(connection, writes=True)) as tx:
                if self._unclaimed_update is not None:
                    if not updates.claim(connection, self._unclaimed_update, tx.now):
                        raise AlreadyHandledError
                    _note_activity(tx)
                result = use_case(tx, *args, **kwargs)
                tx.save()
                return result

        result = await self.context.database.write_directly(work)
        self._unclaimed_update = None
        return result

    async def mark_handled(self) -> None:
        """Store the update's id, if handling it wrote nothing."""
        if self._unclaimed_update is not None:
            await self.write(lambda _tx: None)

    def _transaction(self, connection: Connection, writes: bool) -> Transaction:
        found = learners.find(connection, self.user_id, lock=writes)
        return Transaction(self.context, connection, self.user_id, *found, self._reply_ids, writes)


def _note_activity(tx: Transaction) -> None:
    if user := tx.registered_user:
        quiet = timedelta(hours=tx.context.settings.notification_interval_hours)
        user.last_active_at = now = tx.context.clock()
        user.next_reminder_at = now + quiet
        user.reminders_ignored = 0
