"""Writes that wait together share a transaction on SQLite, yet each stands or falls alone."""

import asyncio
import sqlite3
import threading
from contextlib import closing
from random import Random

import pytest
from sqlalchemy import insert, select
from sqlalchemy.exc import IntegrityError
from structlog.contextvars import bind_contextvars, get_contextvars

from lexiloop.storage import write_groups
from lexiloop.storage.database import Database, parse_url, session_on
from lexiloop.storage.outages import is_outage
from lexiloop.storage.prepared import run_on_sqlite
from lexiloop.storage.tables.system import Fact
from tests.fixtures.database import statements_run


@pytest.fixture
def database(tmp_path, monkeypatch):
    # A slow machine must not split the groups that these tests expect.
    monkeypatch.setattr(write_groups, "_GROUP_SECONDS", 600)
    with closing(Database(parse_url(str(tmp_path / "test.db")))) as opened:
        Fact.__table__.create(opened.engine)
        yield opened


def stored(database):
    return database.read_blocking(lambda session: set(session.scalars(select(Fact.name))))


def adding(name, then=None):
    def work(connection):
        connection.execute(insert(Fact).values(name=name, value=""))
        if then:
            then(connection, name)
        return name

    return work


def refuse(_connection, name):
    raise LookupError(name)


def fail_to_flush(connection, name):
    with session_on(connection) as session:
        session.add(Fact(name=name, value="again"))
        session.flush()


def together(database, works):
    return asyncio.gather(*map(database.write_directly, works), return_exceptions=True)


async def test_writes_that_wait_together_take_one_transaction(database):
    with statements_run() as statements:
        assert await together(database, map(adding, "abc")) == ["a", "b", "c"]
    assert sum(one.startswith("BEGIN") for one in statements) == 1
    assert stored(database) == {"a", "b", "c"}


@pytest.mark.parametrize("seed", range(20))
async def test_a_failed_write_stores_nothing_and_spoils_no_other(database, seed):
    errors = {refuse: LookupError, fail_to_flush: IntegrityError}
    endings = Random(seed).choices([None, None, *errors], k=8)
    names = list(map(str, range(len(endings))))
    results = await together(database, map(adding, names, endings))
    for name, ending, result in zip(names, endings, results, strict=True):
        assert isinstance(result, errors[ending]) if ending else result == name
    assert stored(database) == {name for name, end in zip(names, endings, strict=True) if not end}


async def test_nobody_hears_of_success_before_the_commit(database):
    def fill_the_disk(connection, _name):
        run_on_sqlite(connection, "PRAGMA max_page_count = 1")
        connection.execute(insert(Fact).values(name="large", value="a" * 100_000))

    results = await together(database, [adding("a"), adding("b", fill_the_disk)])
    assert all(isinstance(one.orig, sqlite3.Error) and is_outage(one) for one in results)
    assert stored(database) == set()
    assert database.writes_are_failing


async def test_a_group_that_has_had_its_time_leaves_the_rest_to_the_next(database, monkeypatch):
    monkeypatch.setattr(write_groups, "_GROUP_SECONDS", 0)
    with statements_run() as statements:
        assert await together(database, map(adding, "abc")) == ["a", "b", "c"]
    assert sum(one.startswith("BEGIN") for one in statements) == 3


async def test_a_write_that_is_cancelled_while_it_waits_is_not_made(database):
    released = threading.Event()
    works = [adding("a", lambda *_: released.wait(120)), adding("b"), adding("c")]
    first, second, third = (asyncio.create_task(database.write_directly(one)) for one in works)
    await asyncio.sleep(0)
    second.cancel()
    released.set()
    assert [await first, await third] == ["a", "c"]
    assert stored(database) == {"a", "c"}


async def test_each_write_logs_under_its_own_learner(database):
    async def write_as(user_id):
        bind_contextvars(user_id=user_id)
        return await database.write_directly(lambda _connection: get_contextvars()["user_id"])

    assert await asyncio.gather(write_as(1), write_as(2)) == [1, 2]


async def test_a_write_to_a_closed_database_fails_rather_than_waits(database):
    database.close()
    with pytest.raises(RuntimeError):
        await database.write_directly(adding("a"))
