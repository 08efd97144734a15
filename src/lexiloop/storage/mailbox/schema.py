"""The store's tables, and the steps that bring an older file up to them."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from lexiloop.errors import LexiloopError

# The format's version is the number of steps applied. Add steps; never change one.
_STEPS = (
    (
        """CREATE TABLE folders (
            folder TEXT PRIMARY KEY, account TEXT NOT NULL, met_at REAL NOT NULL)""",
        "CREATE TABLE uids (folder TEXT, uid INTEGER, PRIMARY KEY (folder, uid)) WITHOUT ROWID",
        """CREATE TABLE replied (
            fingerprint TEXT PRIMARY KEY, sender TEXT NOT NULL, thread TEXT NOT NULL,
            arrived_at REAL NOT NULL)""",
        "CREATE INDEX replied_by_sender ON replied (sender, arrived_at)",
        "CREATE INDEX replied_by_thread ON replied (thread)",
        "CREATE TABLE threads (message_id TEXT PRIMARY KEY, thread TEXT NOT NULL)",
        """CREATE TABLE outbox (
            message_id TEXT PRIMARY KEY, recipient TEXT NOT NULL, content BLOB NOT NULL,
            setbacks INTEGER NOT NULL DEFAULT 0, refusals INTEGER NOT NULL DEFAULT 0,
            due_at REAL DEFAULT 0)""",
        """CREATE TABLE referrals (
            token TEXT PRIMARY KEY, student TEXT NOT NULL, subject TEXT NOT NULL,
            ancestry TEXT NOT NULL, thread TEXT NOT NULL, language TEXT NOT NULL,
            question TEXT NOT NULL)""",
        """CREATE TABLE kept_answers (
            number INTEGER PRIMARY KEY AUTOINCREMENT, question TEXT NOT NULL,
            answer TEXT NOT NULL)""",
        "CREATE TABLE chat_days (day TEXT PRIMARY KEY, questions INTEGER NOT NULL)",
    ),
    (
        "ALTER TABLE outbox ADD kind TEXT NOT NULL DEFAULT 'reply'",
        "ALTER TABLE outbox ADD asker TEXT NOT NULL DEFAULT ''",
        "ALTER TABLE outbox ADD without_files BLOB",
        "UPDATE outbox SET kind = 'referral' WHERE message_id LIKE '<ask-%'",
        # Deciding what to send next must not read through the letters' attachments.
        "CREATE INDEX outbox_by_kind ON outbox (kind, due_at, setbacks, asker, message_id)",
        "CREATE TABLE sent_to_teacher (sent_at REAL NOT NULL)",
        "ALTER TABLE referrals ADD course TEXT NOT NULL DEFAULT ''",
        "ALTER TABLE referrals ADD made_at REAL NOT NULL DEFAULT 0",
        "ALTER TABLE kept_answers ADD token TEXT",
        "ALTER TABLE kept_answers ADD approved_for TEXT",
        """CREATE TABLE turns (
            thread TEXT NOT NULL, sender TEXT NOT NULL, at REAL NOT NULL, subject TEXT NOT NULL,
            question TEXT NOT NULL, answer TEXT NOT NULL, language TEXT NOT NULL, state TEXT,
            folder TEXT NOT NULL, uid INTEGER NOT NULL, files TEXT NOT NULL)""",
        "CREATE INDEX turns_by_sender ON turns (sender, thread)",
        "CREATE INDEX turns_by_time ON turns (at)",
        """CREATE TABLE repeats (
            pattern TEXT, round_at REAL, PRIMARY KEY (pattern, round_at)) WITHOUT ROWID""",
        """CREATE TABLE counts (
            day TEXT, title TEXT, language TEXT, topic TEXT, in_course INTEGER, event TEXT,
            number INTEGER NOT NULL,
            PRIMARY KEY (day, title, language, topic, in_course, event)) WITHOUT ROWID""",
    ),
)


class Queries:
    """A connection. Each query is a transaction of its own unless `transaction` groups them."""

    def __init__(self, connection: sqlite3.Connection) -> None:
        connection.row_factory = sqlite3.Row
        self._connection = connection
        self._run = connection.execute

    @contextmanager
    def transaction(self) -> Iterator[None]:
        self._run("BEGIN IMMEDIATE")
        with self._connection:
            yield

    def migrate(self, path: Path) -> None:
        """Apply the missing steps, all or none. A current file is not locked for writing."""
        if self._number("PRAGMA user_version") == len(_STEPS):
            return
        with self.transaction():
            version = self._number("PRAGMA user_version")
            if version > len(_STEPS):
                raise LexiloopError(f"A newer Lexiloop wrote {path}: upgrade Lexiloop.")
            for number, step in enumerate(_STEPS[version:], version + 1):
                for statement in step:
                    self._run(statement)
                self._run(f"PRAGMA user_version = {number}")

    def _number(self, query: str, *values: object) -> int:
        return int(self._run(query, values).fetchone()[0])
