import sqlite3
from contextlib import closing

import pytest

from lexiloop.errors import LexiloopError
from lexiloop.storage.mailbox import open_mailbox
from lexiloop.tutor.mail.settings import load_mail_settings, load_teacher_settings

LEAST = {
    "mail_address": "tutor@uni.test",
    "mail_password": "secret",
    "mail_imap_host": "imap.uni.test",
    "mail_smtp_host": "smtp.uni.test",
    "mail_allowed": "uni.test",
}


def load(**changes):
    return load_mail_settings(**LEAST | changes)


@pytest.mark.parametrize(
    ("changes", "imap", "smtp"),
    [
        ({}, (993, "tls"), (465, "tls")),
        ({"mail_imap_port": 143, "mail_smtp_port": 587}, (143, "starttls"), (587, "starttls")),
        ({"mail_smtp_security": "STARTTLS"}, (993, "tls"), (587, "starttls")),
        ({"mail_imap_security": "none", "mail_smtp_port": 25}, (143, "none"), (25, "starttls")),
    ],
)
def test_a_connection_is_encrypted_unless_told_otherwise(changes, imap, smtp):
    settings = load(**changes)
    assert (settings.imap[1:], settings.smtp[1:]) == (imap, smtp)


@pytest.mark.parametrize(
    "typed", ["uni.test,ann@home.test", "@Uni.test; Ann@Home.test;", " *@uni.test  ann@home.test"]
)
def test_the_allowed_list_is_read_as_people_type_it(typed, monkeypatch):
    for name, value in (LEAST | {"mail_allowed": typed}).items():
        monkeypatch.setenv(name.upper(), value)
    assert load_mail_settings().mail_allowed == ("@uni.test", "ann@home.test")


@pytest.mark.parametrize("name", LEAST)
def test_a_missing_setting_is_named(name):
    with pytest.raises(LexiloopError, match=f"{name.upper()} is not set: set it to"):
        load_mail_settings(**{other: LEAST[other] for other in LEAST if other != name})


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("mail_allowed", "*"),
        ("mail_address", "uni.test"),
        ("mail_password", "пароль"),
        ("mail_imap_host", "imaps://imap.uni.test"),
        ("mail_smtp_security", "maybe"),
        ("mail_oauth_token_url", "http://login.uni.test/token"),
        ("mail_teacher", "Tutor+me@uni.test"),
    ],
)
def test_a_wrong_setting_is_named_but_not_quoted(name, value):
    with pytest.raises(LexiloopError, match=f"{name.upper()} is not valid") as caught:
        load(**{name: value})
    assert value not in str(caught.value)


def test_the_chat_needs_mail_settings_only_once_there_is_a_teacher():
    assert load_teacher_settings() is None
    with pytest.raises(LexiloopError, match="MAIL_ADDRESS is not set"):
        load_teacher_settings(mail_teacher="Prof. Vega <vega@uni.test>")


def test_the_store_is_private_and_a_newer_or_damaged_one_is_refused(tmp_path):
    path = tmp_path / "mailbox.db"
    with open_mailbox(tmp_path):
        assert path.stat().st_mode & 0o077 == 0
    with closing(sqlite3.connect(path)) as connection:
        connection.execute("PRAGMA user_version = 99")
    with pytest.raises(LexiloopError, match="newer Lexiloop"), open_mailbox(tmp_path):
        pass
    path.write_text("no database" * 100)
    with pytest.raises(LexiloopError, match="not a database"), open_mailbox(tmp_path):
        pass
