"""The tutor's `mailbox.db` inside a backup.

The file is stored whole, in pieces, in a table of its own. So a backup stays one file, its
checksums cover the mailbox too, and the two formats can change apart.
"""

import sqlite3
from functools import partial
from pathlib import Path

TABLE = "backup_mailbox"

_PIECE_BYTES = 2**20


def pack(mailbox: Path | None, backup: sqlite3.Connection) -> None:
    backup.execute("BEGIN")
    backup.execute(f"DROP TABLE IF EXISTS {TABLE}")
    if mailbox:
        backup.execute(f"CREATE TABLE {TABLE} (piece INTEGER PRIMARY KEY, content BLOB NOT NULL)")
        with mailbox.open("rb") as file:
            pieces = iter(partial(file.read, _PIECE_BYTES), b"")
            backup.executemany(f"INSERT INTO {TABLE} VALUES (?, ?)", enumerate(pieces))
    backup.execute("COMMIT")


def unpack(backup: sqlite3.Connection, mailbox: Path) -> None:
    with mailbox.open("wb") as file:
        for (content,) in backup.execute(f"SELECT content FROM {TABLE} ORDER BY piece"):
            file.write(content)
