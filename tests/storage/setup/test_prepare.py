import shutil

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import event

from lexiloop.errors import LexiloopError
from lexiloop.storage.setup.prepare import prepare
from lexiloop.storage.tables import all_tables
from tests.bot.drills import learn_only


def test_the_migrations_give_the_declared_tables(context):
    def differences(session):
        return compare_metadata(MigrationContext.configure(session.connection()), all_tables())

    assert context.database.read_blocking(differences) == []


def test_start_up_does_not_touch_the_words_of_an_unchanged_list(context):
    statements = []
    event.listen(
        context.database.engine, "before_cursor_execute", lambda *a: statements.append(a[2])
    )
    prepare(context.database)
    assert statements
    assert [statement for statement in statements if "words" in statement] == []


@pytest.mark.slow
async def test_a_changed_list_updates_words_in_place_and_keeps_progress(
    learner, context, sql, small_word_list, tmp_path
):
    await learn_only(learner, sql, "agua = water", "leer = read")
    await learner.take_lesson()
    progress = sql("SELECT * FROM user_words ORDER BY user_word_id")

    folder = shutil.copytree(small_word_list, tmp_path / "list")
    (folder / "A1" / "education.tsv").unlink()
    food = folder / "A1" / "food.tsv"
    rows = food.read_text("utf-8").splitlines()
    rows += [row.replace("water.n.1", "brine.n.1") for row in rows if row.startswith("water.n.1")]
    food.write_text("\n".join(rows).replace("\twater\t", "\taqua\t", 1), "utf-8")
    prepare(context.database, folder)

    assert sql("SELECT * FROM user_words ORDER BY user_word_id") == progress
    assert sql("SELECT count(*) FROM words WHERE sense_id = 'brine.n.1'") == [(3,)]
    assert sql("SELECT count(*) FROM words WHERE sense_id = 'read.v.1' AND retired") == [(3,)]
    assert (await learner.say("/words")).labels[:2] == ["🌱 agua — aqua", "🌱 leer — read"]


def test_a_database_from_a_newer_release_is_refused(context, sql):
    sql("UPDATE alembic_version SET version_num = '9999'")
    with pytest.raises(LexiloopError, match="newer Lexiloop"):
        prepare(context.database)
