import sqlite3
from contextlib import closing
from email import message_from_bytes, policy

import pytest

from lexiloop.storage.mailbox import open_mailbox
from tests.releases.stored import RELEASES, read, unpack
from tests.tutor.mail.letters import BOB, OFF_COURSE, TEACHER, body, letter, reply_to

pytestmark = pytest.mark.parametrize("release", RELEASES)


def test_the_migration_keeps_every_value_of_every_table(release, tmp_path, clock):
    def rows():
        with closing(sqlite3.connect(tmp_path / "mailbox.db")) as connection:
            tables = connection.execute("SELECT name FROM sqlite_master WHERE type = 'table'")
            names = [name for (name,) in tables]
            return {name: connection.execute(f"SELECT * FROM {name}").fetchall() for name in names}

    unpack(release, "mailbox.db", tmp_path)
    with closing(sqlite3.connect(tmp_path / "mailbox.db")) as connection, connection:
        queued = "INSERT INTO outbox (message_id, recipient, content) VALUES (?, ?, 'Hi')"
        connection.execute(queued, ["<1@uni.test>", BOB])
        connection.execute("INSERT INTO chat_days VALUES ('2027-03-10', 1)")
    before = rows()
    assert all(before.values())
    with open_mailbox(tmp_path) as mailbox:
        assert mailbox.due(clock(), daily_cap=1) == ["<1@uni.test>"]
    after = rows()
    for name, old in before.items():
        assert [row[: len(old[0])] for row in after[name]] == old


def test_a_released_mailbox_keeps_its_answers_and_relays_an_open_referral(release, post):
    unpack(release, "mailbox.db", post.variables["data_dir"])
    with open_mailbox(post.variables["data_dir"]) as mailbox:
        assert [one.question for one in mailbox.kept_answers()] == [OFF_COURSE]

    referral = message_from_bytes(read(release, "referral.eml"), policy=policy.default)
    relayed, _ = post.serve(reply_to(referral, "A spinning neutron star.\napprove", TEACHER))
    assert relayed["To"] == BOB
    assert "A spinning neutron star." in body(relayed)
    assert "A spinning neutron star." in body(post.serve(letter("What's a pulsar?"))[0])
