"""A database that cannot serve is named, with its cure, at start-up and by `doctor`."""

import sqlite3

import pytest

from lexiloop.app import open_context
from lexiloop.errors import LexiloopError
from lexiloop.operations import doctor
from lexiloop.settings import load_settings


async def assert_refused(url, message):
    settings = load_settings(database_url=url)
    with pytest.raises(LexiloopError, match=message), open_context(settings):
        pass
    with pytest.raises(LexiloopError, match=message):
        await doctor.check_database(settings)


async def test_sqlite_before_3_35(monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 31, 1))
    monkeypatch.setattr(sqlite3, "sqlite_version", "3.31.1")
    await assert_refused("new.db", r"SQLite 3\.31\.1.*3\.35 or newer: point PYTHON")


async def test_postgresql_in_sql_ascii(postgres):
    name = postgres.create("template0 ENCODING 'SQL_ASCII' LOCALE 'C'")
    await assert_refused(postgres.url(name), "SQL_ASCII.*createdb --encoding=UTF8")


async def test_a_role_that_cannot_create_tables_and_the_cure_that_is_named(postgres):
    name = postgres.create()
    postgres.execute("CREATE ROLE guest LOGIN PASSWORD 'guest'")
    url = f"postgresql://guest:guest@127.0.0.1:{postgres.port}/{name}"
    cure = f'ALTER DATABASE "{name}" OWNER TO "guest"'
    await assert_refused(url, f"guest may not create tables.*{cure}")
    postgres.execute(cure)
    assert "empty" in await doctor.check_database(load_settings(database_url=url))
