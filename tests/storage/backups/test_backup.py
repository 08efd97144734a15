"""Backups of either database, restored into either."""

import asyncio
import sqlite3
import threading
from contextlib import closing

import pytest
from sqlalchemy import JSON, Text, cast, select, text

from lexiloop.app import open_context
from lexiloop.errors import LexiloopError
from lexiloop.settings import load_settings
from lexiloop.storage.backups import backup
from lexiloop.storage.backups.backup import back_up
from lexiloop.storage.backups.restore import restore
from lexiloop.storage.database import Database, parse_url
from lexiloop.storage.setup.prepare import prepare
from lexiloop.storage.tables import all_tables
from lexiloop.storage.tables.base import Packed
from tests.standins.person import Person
from tests.standins.process import deliver_and_await_reply, lexiloop, serving
from tests.storage.any_rows import fill_every_table

pytestmark = [pytest.mark.settings(words_per_lesson=4), pytest.mark.usefixtures("small_word_list")]


def contents(url):
    """Every row of every table, with JSON as its text."""

    def rows(session, table):
        columns = (cast(c, Text) if isinstance(c.type, Packed | JSON) else c for c in table.columns)
        return session.execute(select(*columns).order_by(*table.primary_key)).all()

    def read(session):
        return {name: rows(session, table) for name, table in all_tables().tables.items()}

    with closing(Database(parse_url(url))) as database:
        return database.read_blocking(read)


def run_sql(url, query):
    with closing(Database(parse_url(url))) as database, database.engine.begin() as connection:
        result = connection.execute(text(query))
        return result.scalars().all() if result.returns_rows else None


@pytest.fixture
def restore_into(tmp_path):
    def run(url, file, overwrite=False):
        with closing(Database(parse_url(url))) as database:
            return restore(file, database, tmp_path / "kept" / "old.db", overwrite)

    return run


@pytest.fixture(params=["to sqlite", pytest.param("to postgresql", marks=pytest.mark.slow)])
def empty_url(request, tmp_path):
    if request.param == "to sqlite":
        return str(tmp_path / "new" / "restored.db")
    server = request.getfixturevalue("postgres")
    return server.url(server.create())


@pytest.fixture
def small_url(database_url):
    """A database with a few rows in every table, and without the bulk of the word list."""
    run_sql(database_url, "DELETE FROM words")
    with closing(Database(parse_url(database_url))) as database:
        database.write_blocking(fill_every_table)
    return database_url


@pytest.fixture
def file(small_url, tmp_path):
    path = tmp_path / "copies #1?" / "my backup.db"
    with closing(Database(parse_url(small_url))) as database:
        back_up(database, path)
    return path


def test_every_row_of_every_table_comes_back_in_either_database(
    small_url, file, empty_url, restore_into
):
    saved = file.read_bytes()
    assert restore_into(empty_url, file) is False
    restored = contents(empty_url)
    assert restored == contents(small_url)
    assert all(restored.values())
    assert list(file.parent.iterdir()) == [file]
    assert (file.read_bytes(), file.stat().st_mode & 0o777) == (saved, 0o600)


def test_the_id_of_a_deleted_row_is_not_handed_out_again(
    small_url, empty_url, restore_into, tmp_path
):
    new_lesson = (
        "INSERT INTO lessons (profile_id, started_at, words_count, correct_answers, "
        "incorrect_answers, remaining, turn) SELECT min(profile_id), min(created_at), 0, 0, 0, "
        "'[]', 0 FROM language_profiles RETURNING lesson_id"
    )
    [deleted] = run_sql(small_url, new_lesson)
    run_sql(small_url, f"DELETE FROM lessons WHERE lesson_id = {deleted}")
    with closing(Database(parse_url(small_url))) as database:
        back_up(database, tmp_path / "backup.db")
    restore_into(empty_url, tmp_path / "backup.db")
    assert run_sql(empty_url, new_lesson) == [deleted + 1]


def test_data_is_replaced_only_when_asked_and_is_then_kept(small_url, file, restore_into, tmp_path):
    at_backup = contents(small_url)
    run_sql(small_url, "UPDATE users SET native_language = 'since'")
    live = contents(small_url)
    with pytest.raises(LexiloopError, match="already holds data: add --overwrite"):
        restore_into(small_url, file)
    assert contents(small_url) == live

    assert restore_into(small_url, file, overwrite=True) is True
    assert contents(small_url) == at_backup
    assert contents(str(tmp_path / "kept" / "old.db")) == live


def test_a_database_that_has_met_nobody_needs_no_overwrite(file, empty_url, restore_into):
    with open_context(load_settings(database_url=empty_url)):
        pass
    assert restore_into(empty_url, file) is False


def test_a_database_in_use_is_refused_even_with_overwrite(small_url, file, restore_into):
    with closing(Database(parse_url(small_url))) as running:
        running.write_blocking(lambda session: session.execute(text("SELECT * FROM users")).all())
        with pytest.raises(LexiloopError, match="in use"):
            restore_into(small_url, file, overwrite=True)


def edited(statement):
    def spoil(path):
        with closing(sqlite3.connect(path, isolation_level=None)) as connection:
            connection.executescript(statement)

    return spoil


def unchecked(statement=""):
    """An edit to a backup that has no checksums, like those of the first release."""
    return edited(f"DROP TABLE backup_checksums; {statement}")


def test_a_backup_without_checksums_is_restored(small_url, file, restore_into, tmp_path):
    unchecked()(file)
    restore_into(str(tmp_path / "new.db"), file)
    assert contents(str(tmp_path / "new.db")) == contents(small_url)


def test_a_backup_that_the_bot_has_run_on_is_restored(
    file, restore_into, small_word_list, tmp_path
):
    with closing(Database(parse_url(str(file)))) as database:
        prepare(database, small_word_list)
    run_sql(str(file), "UPDATE users SET native_language = 'es'")
    restore_into(str(tmp_path / "new.db"), file)
    assert set(run_sql(str(tmp_path / "new.db"), "SELECT native_language FROM users")) == {"es"}


def test_a_bad_file_is_named_with_its_fault_and_changes_nothing(small_url, file, restore_into):
    good, before = file.read_bytes(), contents(small_url)
    half = len(good) // 2
    for spoil, fault in [
        (lambda path: path.unlink(), "There is no file"),
        (lambda path: path.write_bytes(b""), "not a Lexiloop database"),
        (lambda path: path.write_text("word,translation\n" * 99), "not a database"),
        (lambda path: path.write_bytes(good[:half]), "malformed"),
        (lambda path: path.write_bytes(good[:half].ljust(len(good), b"\0")), "malformed|damaged"),
        (edited("DELETE FROM users"), "has no parent in users"),
        (edited("DROP TABLE alembic_version"), "not a Lexiloop database"),
        (unchecked("UPDATE alembic_version SET version_num = '9999'"), "newer Lexiloop"),
        (edited("UPDATE users SET native_language = 'xx'"), "checksum does not match: users"),
        (edited("DELETE FROM lesson_attempts"), "checksum does not match: lesson_attempts"),
        (edited("DROP TABLE achievements"), "checksum does not match: achievements"),
    ]:
        file.write_bytes(good)
        spoil(file)
        with pytest.raises(LexiloopError, match=fault) as raised:
            restore_into(small_url, file, overwrite=True)
        assert str(file) in str(raised.value)
    assert contents(small_url) == before


@pytest.mark.postgresql(only=True)
def test_a_row_that_postgresql_refuses_leaves_it_as_it_was(small_url, file, restore_into):
    before = contents(small_url)
    unchecked("UPDATE lesson_attempts SET user_answer = 'a' || char(0)")(file)
    with pytest.raises(LexiloopError, match="did not take the table lesson_attempts"):
        restore_into(small_url, file, overwrite=True)
    assert contents(small_url) == before


def test_a_ruined_file_is_replaced_with_its_journal_and_jobs(file, restore_into, tmp_path):
    ruined = tmp_path / "ruined" / "bot.db"
    ruined.parent.mkdir()
    for suffix in ("", "-wal", ".jobs"):
        ruined.with_name(ruined.name + suffix).write_text("rubbish " * 999)
    with pytest.raises(LexiloopError, match="--overwrite"):
        restore_into(str(ruined), file)
    restore_into(str(ruined), file, overwrite=True)
    assert {path.name for path in ruined.parent.iterdir()} <= {"bot.db", "bot.db.lock"}
    assert contents(str(ruined))["users"]
    assert (tmp_path / "kept" / "old.db").read_text() == "rubbish " * 999


def test_a_backup_replaces_no_file_and_a_failed_one_leaves_none(small_url, file, monkeypatch):
    def find_damage(_path):
        raise sqlite3.DatabaseError("it is damaged")

    with closing(Database(parse_url(small_url))) as database:
        with pytest.raises(LexiloopError, match="already exists"):
            back_up(database, file)
        with pytest.raises(LexiloopError, match="No backup was made"):
            back_up(database, file / "under a file.db")
        monkeypatch.setattr(backup, "verify", find_damage)
        with pytest.raises(LexiloopError, match="damaged"):
            back_up(database, file.with_name("second.db"))
    assert list(file.parent.iterdir()) == [file]


def test_a_database_that_was_never_used_is_not_backed_up(empty_url, tmp_path):
    refusal = pytest.raises(LexiloopError, match="DATABASE_URL")
    with closing(Database(parse_url(empty_url))) as database, refusal:
        back_up(database, tmp_path / "backup.db")


def test_a_backup_taken_during_writes_shows_one_moment(small_url, tmp_path):
    """Each transaction moves two tables in step; a copy table by table would catch them apart."""
    database, done = Database(parse_url(small_url)), threading.Event()
    written = threading.Semaphore(0)

    def count_on():
        number = 0
        while not done.is_set():
            number += 1
            with database.engine.begin() as connection:
                connection.execute(text(f"UPDATE users SET reminders_ignored = {number}"))
                connection.execute(text(f"UPDATE lessons SET turn = {number}"))
            written.release()

    writer = threading.Thread(target=count_on)
    writer.start()
    moments = []
    try:
        for number in range(3):
            for _ in range(2):
                assert written.acquire(timeout=120)
            with closing(Database(parse_url(small_url))) as source:
                back_up(source, path := tmp_path / f"{number}.db")
            both = "SELECT reminders_ignored FROM users UNION SELECT turn FROM lessons"
            moments.append(run_sql(str(path), both))
    finally:
        done.set()
        writer.join()
        database.close()
    assert [len(values) for values in moments] == [1, 1, 1]
    assert moments[0] < moments[-1]


@pytest.mark.postgresql(only=True)
async def test_a_learner_carries_on_their_lesson_after_the_move_to_postgresql(
    variables, telegram, postgres
):
    on_sqlite = variables | {"database_url": ""}
    on_postgresql = variables | {"database_url": postgres.url(postgres.create())}
    person = Person(telegram, deliver_and_await_reply, 7_000_000_001)
    async with serving(**on_sqlite) as process:
        await person.register()
        await person.say("/lesson")
        await person.answer()
        process.terminate()
        await process.wait()

    made = await asyncio.to_thread(lexiloop, "backup", **on_sqlite)
    moved = await asyncio.to_thread(lexiloop, "restore", made.stdout.strip(), **on_postgresql)
    assert moved.stdout.endswith("Learners: 1.\n"), made.stderr + moved.stderr

    async with serving(**on_postgresql):
        refused = await asyncio.to_thread(
            lexiloop, "restore", made.stdout.strip(), "--overwrite", **on_postgresql
        )
        assert (refused.returncode, "in use" in refused.stderr) == (1, True)
        await person.answer()
        assert person.question.number == 3
    query = "SELECT attempt_id FROM lesson_attempts WHERE is_correct ORDER BY 1"
    assert run_sql(on_postgresql["database_url"], query) == [1, 2]
