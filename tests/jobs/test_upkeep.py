"""The daily backup and the hourly pruning, on the real queues."""

import asyncio
import os
import sqlite3
from contextlib import closing
from datetime import timedelta
from itertools import count

import pytest
from dbos import DBOS

from lexiloop.jobs.pruning import prune
from lexiloop.jobs.runtime import workflow
from lexiloop.learning.word_state import Direction
from lexiloop.services.runtime import inbox
from lexiloop.services.runtime.context import utc_now
from lexiloop.storage.backups import backup_folder
from lexiloop.storage.backups.backup_folder import BackupFolder
from lexiloop.storage.model import caches

pytestmark = [pytest.mark.postgresql, pytest.mark.usefixtures("small_word_list")]

gates = {}


@workflow("test.wait_at_gate")
async def wait_at_gate(context, bot, name):
    await gates[name].wait()


@pytest.fixture
def tick(jobs):
    """Run a scheduled workflow now, as each of several replicas does when it starts."""
    keys = count()

    async def run(name, replicas=1):
        for _ in range(replicas):
            await jobs.enqueue(name, f"tick-{next(keys)}")
        await jobs.drain()

    return run


@pytest.fixture
def folder(context):
    return BackupFolder(context.settings.data_dir).path


def names(folder):
    return sorted(path.name for path in folder.iterdir())


def made(logged):
    return [entry for entry in logged if entry["event"] == "backup_made"]


@pytest.mark.settings(backup_days=2)
@pytest.mark.slow
async def test_there_is_one_backup_a_day_and_old_ones_go(learner, tick, clock, folder, logged):
    await tick("backups", replicas=3)
    assert len(made(logged)) == 1
    with closing(sqlite3.connect(first := folder / "lexiloop-2027-03-10.db")) as backup:
        assert backup.execute("SELECT user_id FROM users").fetchall() == [(learner.id,)]

    first.rename(folder / "mine.db")  # as if it lay on another replica's disk
    clock.advance(hours=1)
    await tick("backups")
    assert names(folder) == ["mine.db"]

    first.touch()
    (folder / "lexiloop-2027-03-11.db").touch()
    clock.advance(days=2)
    await tick("backups")
    assert names(folder) == [
        "lexiloop-2027-03-11.db",
        "lexiloop-2027-03-12.db",
        "mine.db",
    ]


@pytest.mark.slow
async def test_a_failed_backup_is_logged_prunes_nothing_and_is_tried_within_the_hour(
    context, tick, clock, folder, logged, sql
):
    folder.mkdir(parents=True)
    (folder / "lexiloop-2020-01-01.db").touch()
    sql("ALTER TABLE alembic_version RENAME TO hidden")
    await tick("backups")
    assert (failure := logged.pop())["event"] == "job_failed"
    assert "Lexiloop" in failure["exception"].splitlines()[-1].partition(":")[2]
    assert names(folder) == ["lexiloop-2020-01-01.db"]
    assert await context.database.read(backup_folder.last_daily) is None

    sql("ALTER TABLE hidden RENAME TO alembic_version")
    clock.advance(hours=1)
    await tick("backups")
    assert names(folder) == ["lexiloop-2027-03-10.db"]
    assert await context.database.read(backup_folder.last_daily) == clock()


def test_pruning_takes_every_kind_of_backup_and_only_stale_drafts(tmp_path, clock):
    folder, old = BackupFolder(tmp_path), clock() - timedelta(days=14)
    stale, busy = (folder.path / f"{backup_folder.UNFINISHED}{name}" for name in "ab")
    for draft in (stale, busy):
        draft.mkdir(parents=True)
    os.utime(stale, (0, 0))
    kept = [folder.on_request(old + timedelta(days=1)), folder.path / "lexiloop-2020-01-01.db.gpg"]
    for path in (folder.daily(old), folder.on_request(old), folder.replaced(old), *kept):
        path.touch()
    assert folder.prune(clock(), days=14) == 3
    assert set(folder.path.iterdir()) == {*kept, busy}


async def test_old_handled_updates_and_expired_verdicts_are_pruned(
    context, tick, clock, sql, monkeypatch
):
    monkeypatch.setattr("lexiloop.jobs.pruning._AT_A_TIME", 2)
    for update_id in range(5):
        await inbox.dismiss(context, update_id)
    await inbox.store(context, [(5, None, "{}")], clock())
    [(word_id,)] = sql("SELECT min(word_id) FROM words")

    def store_verdicts(session):
        for answer, days in (("expired", 1), ("fresh", 99)):
            key = caches.AnswerKey(word_id, Direction.TO_FOREIGN, "expected", answer, "en")
            caches.store_verdict(session, key, True, clock(), clock() + timedelta(days=days))

    await context.database.write(store_verdicts)
    clock.advance(days=30)
    await inbox.dismiss(context, 6)
    await tick("prune")
    assert sql("SELECT update_id FROM updates ORDER BY 1") == [(5,), (6,)]
    assert sql("SELECT user_answer FROM cached_validations") == [("fresh",)]


async def test_a_stop_ends_the_pruning_early(context, bot, jobs, clock, sql):
    await inbox.dismiss(context, 1)
    clock.advance(days=30)
    jobs.is_stopping = True
    await prune(context, bot)
    assert sql("SELECT update_id FROM updates") == [(1,)]


async def test_finished_workflows_are_pruned_after_two_days_and_running_ones_never(
    context, bot, jobs, clock
):
    async def kept():
        found = await DBOS.list_workflows_async(name="test.wait_at_gate")
        return sorted(one.workflow_id.rpartition("-")[2] for one in found)

    gates.update(done=asyncio.Event(), running=asyncio.Event())
    gates["done"].set()
    await jobs.enqueue("test.wait_at_gate", "done", "done")
    await jobs.drain()
    await jobs.enqueue("test.wait_at_gate", "running", "running")

    clock.now = utc_now() + timedelta(days=1)  # DBOS keeps real time.
    await prune(context, bot)
    assert await kept() == ["done", "running"]
    clock.advance(days=2)
    await prune(context, bot)
    assert await kept() == ["running"]
    gates["running"].set()
    await jobs.drain()
