"""An import or export that cannot be finished ends, and the learner is told."""

import asyncio

import psutil
import pytest
from sqlalchemy import text
from sqlalchemy.exc import DBAPIError

from lexiloop.services.exporting import running
from lexiloop.services.importing import preview, status, steps, undo
from lexiloop.services.importing.write import look_ups, words
from lexiloop.services.runtime.worker import Limits
from lexiloop.storage.tables.imports import Stage
from tests.exchange.costly_files import endless_query, workbook_with_a_crowded_cell
from tests.services.importing.test_importing import LIST, MANY, bring, confirmed
from tests.standins.person import Person
from tests.standins.process import deliver_and_await_reply, eventually, serving
from tests.storage.test_outages import lose_the_database


def bad_query(tx, *_):
    tx.session.execute(text("SELECT * FROM no_such_table"))


def take_failures(logged):
    failures = [entry for entry in logged if entry["event"] == "import_failed"]
    for entry in failures:
        logged.remove(entry)
    return len(failures)


@pytest.mark.parametrize("data", [LIST.encode(), MANY], ids=["at once", "in the background"])
async def test_a_permanent_sql_error_fails_the_import(masha, jobs, sql, logged, data):
    await masha.upload("words.txt", data)
    sql("ALTER TABLE user_words RENAME COLUMN own_answers TO renamed")
    await masha.tap("Add")
    await jobs.drain()
    assert "the import failed" in masha.last.text
    assert sql("SELECT stage FROM imports") != [("adding",)]
    assert take_failures(logged)

    sql("ALTER TABLE user_words RENAME COLUMN renamed TO own_answers")
    sql("UPDATE imports SET changed_at = '2020-01-01 00:00:00'")
    await jobs.enqueue("tidy-imports", "once")
    await jobs.drain()
    assert "Words added: 1" in (await bring(masha, "/import blip - блип")).text


async def test_an_outage_leaves_the_import_to_go_on(context, masha, monkeypatch):
    learner, progress = await confirmed(context, masha, MANY)
    with monkeypatch.context() as patch:
        patch.setattr(words, "write_hidden", lambda tx, *_: lose_the_database(tx))
        with pytest.raises(DBAPIError):
            await anext(steps.run(learner, progress))
    progress = await learner.read(status.current, progress.import_id)
    last = [step async for step in steps.run(learner, progress)][-1]
    assert (last.stage, last.added, last.has_failed) == (Stage.DONE, 250, False)


async def test_failed_look_ups_pause(context, masha, sql, logged, monkeypatch):
    learner, progress = await confirmed(context, masha, LIST.encode())
    sql("UPDATE imports SET stage = 'looking_up'")
    monkeypatch.setattr(look_ups, "_next_batch", bad_query)
    await masha.say("/import")
    assert "Something went wrong" in (await masha.tap("Last import")).text
    assert (await learner.read(status.current, progress.import_id)).stage is Stage.PAUSED
    assert take_failures(logged) == 1


async def test_a_failed_undoing_can_be_tried_again(masha, held, logged, monkeypatch):
    before = held(masha)
    await bring(masha, LIST)
    with monkeypatch.context() as patch:
        patch.setattr(undo, "undo_next", bad_query)
        await masha.tap("Undo the import")
        assert "couldn’t undo" in (await masha.tap("Yes")).text
    assert take_failures(logged) == 1
    await masha.tap("Undo the import")
    assert "is undone" in (await masha.tap("Yes")).text
    assert held(masha) == before


@pytest.mark.slow
@pytest.mark.usefixtures("second_process")
async def test_a_file_that_passes_a_limit_is_refused(masha, monkeypatch):
    refusal = await masha.upload("a.xlsx", workbook_with_a_crowded_cell())
    assert "too much memory" in refusal.text
    monkeypatch.setattr(preview, "limits_for", lambda *_: Limits(2, 60, 500))
    assert "takes too long" in (await masha.upload("vocab.db", endless_query())).text


@pytest.mark.usefixtures("second_process")
async def test_an_export_that_passes_a_limit_is_explained(masha, monkeypatch):
    monkeypatch.setattr(running, "_SMALL_ROWS", 0)
    await masha.say("/export")
    assert (await masha.tap("CSV")).file
    monkeypatch.setattr(running, "LIMITS", Limits(60, 60, 1))
    await masha.say("/export")
    assert "couldn’t make this file" in (await masha.tap("CSV")).text


@pytest.mark.slow
async def test_sigterm_kills_the_worker_and_keeps_the_update(variables, telegram, sql):
    person = Person(telegram, deliver_and_await_reply, 7, "en")
    async with serving(**variables) as process:
        await person.register()
        sending = asyncio.create_task(person.upload("vocab.db", endless_query()))
        children = psutil.Process(process.pid).children
        # The work is the bot's only grandchild, since a supervisor forks it.
        await eventually(lambda: any(child.children() for child in children()))
        started = children(recursive=True)
        process.terminate()
        assert await process.wait() == 0
    assert not any(one.is_running() for one in started)
    assert not sending.done()
    sending.cancel()
    assert sql("SELECT count(*) FROM updates WHERE payload LIKE '%vocab.db%'") == [(1,)]
