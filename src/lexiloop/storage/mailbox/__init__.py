"""The tutor's mailbox: letters dealt with, letters to send, and the teacher's answers.

It is a SQLite file of its own, because the tutor runs without the bot's database.
"""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from lexiloop.errors import LexiloopError
from lexiloop.storage.mailbox.outbox import Outbox
from lexiloop.storage.mailbox.questions import Questions
from lexiloop.storage.mailbox.received import ReceivedMail

FILE_NAME = "mailbox.db"


class Mailbox(ReceivedMail, Outbox, Questions):
    """All the queries, on one connection."""


@contextmanager
def open_mailbox(data_dir: Path) -> Iterator[Mailbox]:
    """Open the file, creating or upgrading it first. Use it from one thread."""
    path = data_dir / FILE_NAME
    try:
        data_dir.mkdir(parents=True, exist_ok=True)
        # The file is private, since it contains students' letters and the teacher's tokens.
        path.touch(mode=0o600)
    except OSError as error:
        raise LexiloopError(f"Cannot write {path} ({error.strerror}): check DATA_DIR.") from error
    with _connected(path, str(path)) as connection:
        connection.execute("PRAGMA secure_delete = ON")
        mailbox = Mailbox(connection)
        mailbox.migrate(path)
        yield mailbox


@contextmanager
def copy_of_mailbox(data_dir: Path) -> Iterator[Mailbox]:
    """A checked and upgraded temporary copy, for a reader that must change nothing."""
    path = data_dir / FILE_NAME
    with _connected(path, "") as copy:
        with _connected(path, str(path)) as original:
            original.backup(copy)
        if copy.execute("PRAGMA quick_check(1)").fetchone()[0] != "ok":
            raise LexiloopError(f"{path} is damaged: restore a backup.")
        mailbox = Mailbox(copy)
        mailbox.migrate(path)
        yield mailbox


@contextmanager
def sole_use(data_dir: Path) -> Iterator[None]:
    """Keep out any `tutor mail`: two would both answer, and a restore would mislead one."""
    try:
        data_dir.mkdir(parents=True, exist_ok=True)
        lock = FileLock(data_dir / "mailbox.lock").acquire(timeout=0)
    except Timeout:
        raise LexiloopError(
            f"A running `lexiloop tutor mail` is using {data_dir}: stop it first."
        ) from None
    except OSError as error:
        raise LexiloopError(
            f"Cannot write in {data_dir} ({error.strerror}): check DATA_DIR."
        ) from error
    with lock:
        yield


@contextmanager
def _connected(path: Path, name: str) -> Iterator[sqlite3.Connection]:
    try:
        with closing(sqlite3.connect(name, timeout=30, isolation_level=None)) as connection:
            yield connection
    except sqlite3.Error as error:
        raise LexiloopError(f"Cannot use {path} ({error}): check DATA_DIR.") from error
