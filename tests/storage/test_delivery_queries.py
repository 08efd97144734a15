"""The queries that run all day must not grow with the number of learners or updates."""

from datetime import timedelta

import pytest
from sqlalchemy import event, insert

from lexiloop.storage.accounts import reminders
from lexiloop.storage.runtime import updates
from lexiloop.storage.tables.learners import User
from lexiloop.storage.tables.system import ReceivedUpdate


def fill(context, table, rows):
    def work(session):
        session.connection().execute(insert(table), rows)
        session.connection().exec_driver_sql(f"ANALYZE {table.__tablename__}")

    context.database.write_blocking(work)


def explained(context, query):
    """What the query returns, and the database's plan for the very SQL that it sent."""

    def work(session):
        connection, sent = session.connection(), []
        event.listen(connection, "before_cursor_execute", lambda *call: sent.append(call[2:4]))
        result = query(session)
        [(statement, parameters)] = sent
        explain = "EXPLAIN QUERY PLAN" if context.database.file else "EXPLAIN"
        plan = connection.exec_driver_sql(f"{explain} {statement}", parameters)
        return result, "\n".join(row[-1] for row in plan)

    return context.database.read_blocking(work)


@pytest.mark.slow
def test_due_reminders_are_found_by_index_among_100_000_learners(context, clock):
    now = clock.now
    same = {"native_language": "en", "interface_language": "en"}
    same |= {"created_at": now, "last_active_at": now}
    due_at = {n: now + timedelta(seconds=n * 7919 % 100_000 - 299) for n in range(100_000)}
    fill(
        context, User, [{"user_id": n, "next_reminder_at": at, **same} for n, at in due_at.items()]
    )

    found, plan = explained(context, lambda session: reminders.due(session, now, 10_000))
    assert found == sorted(due_at, key=due_at.get)[:300]
    assert "ix_users_next_reminder_at" in plan
    assert "SCAN users" not in plan
    assert "Seq Scan" not in plan


def test_unhandled_updates_are_found_without_reading_the_handled(context, clock):
    payloads = {n: None if n % 10_000 else f"update {n}" for n in range(30_000)}
    rows = [{"update_id": n, "payload": p, "received_at": clock.now} for n, p in payloads.items()]
    fill(context, ReceivedUpdate, rows)

    found, plan = explained(context, lambda session: updates.unhandled(session, clock.now))
    assert [payload for payload, _ in found] == ["update 0", "update 10000", "update 20000"]
    assert "ix_updates_unhandled" in plan


def test_pruning_spares_unhandled_updates_and_those_that_may_be_repeated(context, clock, sql):
    old, recent = clock.now - timedelta(days=3), clock.now - timedelta(hours=25)
    rows = [(1, old, None), (2, old, "waiting"), (3, recent, None)]
    fill(context, ReceivedUpdate, [dict(update_id=n, received_at=t, payload=p) for n, t, p in rows])  # noqa: C408
    assert context.database.write_blocking(lambda session: updates.prune(session, clock.now)) == 1
    assert sql("SELECT update_id FROM updates ORDER BY 1") == [(2,), (3,)]
