"""All that a release stored must open, whole, in the code of today."""

import asyncio
import json
import subprocess
from contextlib import closing
from datetime import datetime, timezone
from itertools import count

import pytest
from sqlalchemy import MetaData, select

from lexiloop.app import open_context
from lexiloop.services.learners import reminders
from lexiloop.settings import load_settings
from lexiloop.storage.backups.restore import restore
from lexiloop.storage.database import Database, parse_url
from tests.releases.stored import ANN, IMPORTED_WORDS, IMPORTER, RELEASES, read, unpack
from tests.standins.person import Person
from tests.standins.postgres import programs
from tests.standins.telegram import Shown

pytestmark = pytest.mark.postgresql

# Starting up rewrites these: the version, the word list's fingerprint, and the built-in words. A
# backup's checksums are no part of the database.
REWRITTEN = {"alembic_version", "backup_checksums", "facts", "replicas", "words"}


@pytest.fixture(params=RELEASES)
def release(request):
    return request.param


def rows_of(url):
    """Every table's rows, read without the project's own table classes."""
    with closing(Database(parse_url(url))) as database, database.engine.connect() as connection:
        (schema := MetaData()).reflect(connection)
        return {
            name: connection.execute(select(table).order_by(*table.primary_key)).mappings().all()
            for name, table in schema.tables.items()
        }


def assert_kept(before, after):
    for table in before.keys() - REWRITTEN:
        assert len(after[table]) == len(before[table]), table
        for old, new in zip(before[table], after[table], strict=True):
            # An open question is stored in a new shape. Another test answers it.
            same = [column for column in old if column != "question"]
            assert [new[one] for one in same] == [old[one] for one in same], table
    words = {row["word_id"]: row for row in after["words"]}
    for old in before["words"]:
        same = ("word", "language", "sense_id", "owner_id") if old["sense_id"] else old
        assert all(words[old["word_id"]][column] == old[column] for column in same)


@pytest.fixture
def empty_database(request, database_kind, tmp_path):
    if database_kind == "sqlite":
        return str(tmp_path / "stored" / "lexiloop.db")
    server = request.getfixturevalue("postgres")
    return server.url(server.create())


@pytest.fixture
def released_database(release, database_kind, empty_database, tmp_path):
    if database_kind == "sqlite":
        unpack(release, "lexiloop.db*", tmp_path / "stored")
    else:
        psql = [programs() / "psql", "--quiet", "--set=ON_ERROR_STOP=1", empty_database]
        subprocess.run(psql, input=read(release, "postgresql.sql"), capture_output=True, check=True)
    return empty_database


@pytest.mark.slow
def test_an_upgrade_keeps_every_row_and_moves_no_due_date(released_database):
    before = rows_of(released_database)
    assert sum(row["next_review_at"] is not None for row in before["user_words"]) >= 5
    with open_context(load_settings(database_url=released_database)):
        assert_kept(before, rows_of(released_database))


def test_a_backup_is_restored_whole(release, empty_database, tmp_path):
    unpack(release, "backup.db", tmp_path)
    with closing(Database(parse_url(empty_database))) as database:
        restore(tmp_path / "backup.db", database, tmp_path / "replaced.db", overwrite=False)
    before, after = rows_of(str(tmp_path / "backup.db")), rows_of(empty_database)
    assert len(before["lesson_attempts"]) == 6
    assert_kept(before, after)


async def test_a_json_export_comes_back_with_its_progress(release, learner, sql):
    exported = json.loads(content := read(release, "export.json"))["tables"]
    sql("DELETE FROM user_words")
    await learner.upload("lexiloop.json", content)
    await learner.tap("Add")
    query = "SELECT stability FROM user_words WHERE stability IS NOT NULL ORDER BY 1"
    stabilities = sorted(row["stability"] for row in exported["user_words"] if "stability" in row)
    assert [one for (one,) in sql(query)] == stabilities
    assert sql("SELECT count(*) FROM user_words") == [(len(exported["user_words"]),)]
    assert sql("SELECT count(*) FROM lesson_attempts") == [(5,)]


@pytest.mark.usefixtures("small_word_list")
class TestTheChatsThatTheReleaseLeft:
    @pytest.fixture
    def database_url(self, released_database):
        return released_database

    @pytest.fixture
    def screens(self, release, database_kind, telegram, clock):
        chats = json.loads(read(release, f"{database_kind}.chats.json"))
        shown = {name: Shown(**fields) for name, fields in chats["screens"].items()}
        telegram.recall(shown.values())
        telegram.update_ids = count(chats["updates"])
        clock.now = datetime.now(timezone.utc)
        return shown

    @pytest.fixture
    def ann(self, screens, telegram, settle):
        async def deliver(_person, update):
            telegram.push(update)
            await settle()

        person = Person(telegram, deliver, ANN)
        person.native, person.target = "en", "es"
        return person

    async def test_the_open_question_is_answered_and_every_other_button_works(
        self, ann, screens, context, sql
    ):
        assert await reminders.due_learners(context, 10) == [ANN, IMPORTER]
        question = screens.pop("question")
        assert "3/5" in (await ann.tap(question.labels[0], on=question)).text
        assert sql("SELECT count(*) FROM lesson_attempts") == [(7,)]

        await ann.say("/stop")
        sql("UPDATE user_words SET misses_in_a_row = 1 WHERE misses > 0")  # mistakes to repeat
        del screens["import in progress"]
        for screen in screens.values():
            for label in screen.labels:
                before = len(ann.shown)
                await ann.tap(label, on=screen)
                assert len(ann.shown) > before or "out of date" not in ann.toast, label
                await ann.say("/stop")

    async def test_the_unfinished_job_is_taken_up(self, screens, telegram, jobs):
        await asyncio.wait_for(jobs.drain(), 120)
        report = telegram.shown[IMPORTER][-1]
        assert report.message_id == screens["import in progress"].message_id
        assert report != screens["import in progress"]
        assert str(IMPORTED_WORDS) in report.text
