"""`backup` and `restore` with the tutor's mailbox."""

import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from typer.testing import CliRunner

from lexiloop.cli.backup import app
from lexiloop.errors import LexiloopError
from lexiloop.storage.backups.mailbox_copy import TABLE
from lexiloop.storage.mailbox import open_mailbox, sole_use
from tests.releases.stored import RELEASES, unpack

pytestmark = pytest.mark.usefixtures("small_word_list")

LONG = "In several pieces. " * 100_000


def run(*arguments, data_dir="data", **variables):
    environment = {"DATA_DIR": data_dir, **variables}
    return CliRunner().invoke(app, arguments, env=environment, catch_exceptions=False).output


def keep(answer, data_dir="data"):
    with open_mailbox(Path(data_dir)) as mailbox:
        mailbox.keep_answer("When?", answer)


def kept(data_dir="data"):
    with open_mailbox(Path(data_dir)) as mailbox:
        return [one.answer for one in mailbox.kept_answers()]


@pytest.mark.postgresql
def test_one_file_restores_both_the_database_and_the_mailbox(database_url):
    keep(LONG)
    with sole_use(Path("data")):
        run("backup", "both.db", DATABASE_URL=str(database_url))
    assert "Learners: 0" in run("restore", "both.db", data_dir="new")
    assert kept("new") == [LONG]
    assert Path("new/mailbox.db").stat().st_mode & 0o077 == 0
    assert b"several pieces" not in Path("new/lexiloop.db").read_bytes()

    keep("Later.")
    assert "only --overwrite replaces it" in run("restore", "both.db")
    assert kept() == [LONG, "Later."]


def test_a_mail_tutor_with_no_bot_is_backed_up_and_what_a_restore_replaces_can_come_back():
    keep("One.")
    run("backup", "mail.db")
    keep("Two.")
    with pytest.raises(LexiloopError, match="add --overwrite"):
        run("restore", "mail.db")
    with sole_use(Path("data")), pytest.raises(LexiloopError, match="stop it first"):
        run("restore", "mail.db", "--overwrite")
    run("restore", "mail.db", "--overwrite")
    assert (kept(), Path("data/lexiloop.db").exists()) == (["One."], False)
    [replaced] = Path("data/backups").iterdir()
    run("restore", str(replaced), data_dir="new")
    assert kept("new") == ["One.", "Two."]


def test_a_damaged_mailbox_in_a_backup_restores_nothing(database_url):
    keep("One.")
    run("backup", "both.db", DATABASE_URL=str(database_url))
    with closing(sqlite3.connect("both.db")) as connection, connection:
        connection.execute(f"UPDATE {TABLE} SET content = substr(content, 1, 5000)")
    with pytest.raises(LexiloopError, match="checksum does not match"):
        run("restore", "both.db", data_dir="new")
    assert list(Path("new").glob("*.db")) == []


@pytest.mark.parametrize("release", RELEASES)
def test_an_older_backup_restores_and_leaves_the_mailbox_alone(release, tmp_path):
    keep("One.")
    unpack(release, "backup.db", tmp_path)
    assert "left as it was" in run("restore", "backup.db", "--overwrite")
    assert (kept(), Path("data/lexiloop.db").exists()) == (["One."], True)
