import pytest

from lexiloop.storage.tables import all_tables


def row_counts(sql):
    tables = all_tables().tables.keys() - {"updates"}
    return {table: sql(f"SELECT count(*) FROM {table}") for table in tables}


@pytest.mark.settings(words_per_lesson=5)
async def test_delete_erases_all_of_one_learner_and_nothing_of_another(learner, newcomer, sql):
    await learner.take_lesson()
    before = row_counts(sql)
    leaver = newcomer()
    await leaver.register()
    await leaver.say("zumbador = klaxon")
    await leaver.take_lesson(miss={1})
    await leaver.say("/delete")
    assert row_counts(sql) != before

    assert "deleted" in (await leaver.tap("Yes, delete everything")).text
    assert row_counts(sql) == before
    assert sql("SELECT * FROM updates WHERE payload IS NOT NULL") == []


async def test_an_old_confirmation_cannot_erase_a_new_account(learner, clock, sql):
    confirmation = await learner.say("/delete")
    await learner.tap("Yes")
    clock.advance(minutes=1)
    await learner.register()
    await learner.tap("Yes", on=confirmation)
    assert sql("SELECT count(*) FROM users") == [(1,)]


@pytest.mark.settings(backup_days=21)
async def test_privacy_says_how_long_logs_and_backups_last(newcomer):
    text = (await newcomer("ru").say("/privacy")).text
    assert "хранятся 30 дней" in text
    assert "хранятся 21 день" in text


async def test_logs_hold_nothing_that_was_typed(learner, logged):
    await learner.say("/add zumbador = klaxon")
    await learner.say("/zumbador")
    await learner.say("/lesson")
    await learner.tap("I know this word")
    await learner.say("zumbador")
    assert any(entry["event"] == "answer" for entry in logged)
    assert "zumbador" not in str(logged)
