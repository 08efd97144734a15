import sqlite3
from contextlib import closing

import pytest
from sqlalchemy import text
from sqlalchemy.exc import DBAPIError

from lexiloop.services.lessons import flow
from lexiloop.storage.outages import is_outage


def lose_the_database(tx):
    """A real failure of a kind that passes: a dropped connection, or a file that is locked."""
    if file := tx.context.database.file:
        with closing(sqlite3.connect(file, timeout=0)) as other:
            try:
                other.execute("BEGIN IMMEDIATE")
            except sqlite3.OperationalError as error:
                raise DBAPIError.instance("BEGIN", None, error, sqlite3.Error) from error
    tx.session.execute(text("SELECT pg_terminate_backend(pg_backend_pid())"))


def make_a_mistake(tx):
    tx.session.execute(text("SELECT * FROM no_such_table"))


def fail_once(monkeypatch, failure):
    """Make the next lesson's start fail. The list that is returned is empty once it has."""
    real, failures = flow._plan, [failure]

    def plan(tx, *arguments, **options):
        return failures.pop()(tx) if failures else real(tx, *arguments, **options)

    monkeypatch.setattr(flow, "_plan", plan)
    return failures


async def test_an_update_that_meets_an_outage_is_tried_again_with_no_apology(learner, monkeypatch):
    before = len(learner.shown)
    failures = fail_once(monkeypatch, lose_the_database)
    await learner.say("/lesson")
    assert not failures
    assert (len(learner.shown), learner.question.number) == (before + 1, 1)


async def test_a_faulty_query_gets_an_apology_and_does_not_hold_up_the_chat(
    learner, monkeypatch, logged
):
    fail_once(monkeypatch, make_a_mistake)
    await learner.say("/lesson")
    assert learner.question is None
    logged.remove(next(entry for entry in logged if entry["event"] == "update_failed"))
    await learner.say("/lesson")
    assert learner.question.number == 1


@pytest.mark.parametrize("error", [ValueError("locked"), OSError("disk is full")])
def test_an_error_from_elsewhere_is_no_outage(error):
    assert not is_outage(error)


def test_a_full_disk_is_an_outage(context):
    def fill(session):
        if context.database.file:
            session.execute(text("PRAGMA max_page_count = 1"))
            session.execute(text("CREATE TABLE filler AS SELECT zeroblob(50000000)"))
        session.execute(text("DO $$ BEGIN RAISE disk_full; END $$"))

    with pytest.raises(DBAPIError, match="full") as raised:
        context.database.write_blocking(fill)
    assert is_outage(raised.value)
