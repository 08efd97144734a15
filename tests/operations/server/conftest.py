"""Real `lexiloop run` processes on one database."""

import json
from contextlib import AsyncExitStack
from datetime import datetime, timedelta, timezone

import pytest
from dbos import DBOSClient

from lexiloop.storage.tables.learners import Profile, User
from tests.standins.process import serving
from tests.standins.webhook import webhook_variables

ALL_DAY = {"notification_time_start": "00:00", "notification_time_end": "00:00"}


class Replica:
    def __init__(self, name, variables, stack):
        self.variables = variables | ALL_DAY | webhook_variables(name)
        self.url = self.variables["webhook_url"]
        self._stack = stack

    async def start(self, prelude=None):
        self.process = await self._stack.enter_async_context(serving(prelude, **self.variables))

    def logged(self, event):
        path = self.variables["data_dir"] / "logs" / f"{self.variables['replica_name']}.log"
        complete_lines = path.read_text("utf-8").split("\n")[:-1]
        return [entry for entry in map(json.loads, complete_lines) if entry["event"] == event]


@pytest.fixture
async def replicas(variables):
    """Two, not yet started."""
    async with AsyncExitStack() as stack:
        yield [Replica(name, variables, stack) for name in ("east", "west")]


@pytest.fixture
def make_due(context):
    """Add learners with these ids, each due for a reminder now."""

    def add(ids):
        now = datetime.now(timezone.utc)
        then = now - timedelta(hours=7)
        user = {"native_language": "en", "interface_language": "en", "last_active_at": then}
        profile = {"target_language": "es", "level": "A1", "is_active": True}

        def work(session):
            session.add_all(
                User(user_id=n, created_at=then, next_reminder_at=now, **user) for n in ids
            )
            session.flush()
            session.add_all(Profile(user_id=n, created_at=then, **profile) for n in ids)

        context.database.write_blocking(work)

    return add


@pytest.fixture
def enqueue(context):
    """Put a workflow into the reminders' queue from outside, rather than await the next minute."""

    async def put(name, *ids):
        client = DBOSClient(system_database_url=context.database.jobs_url.render_as_string(False))
        try:
            options = {"workflow_name": name, "queue_name": "reminders"}
            return (await client.enqueue_async(options, *ids)).workflow_id
        finally:
            client.destroy()

    return put
