"""Making backups. A backup is one SQLite file, whichever database it was taken from.

So any backup can be restored into either database, and no `pg_dump` has to match the server.
"""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import URL
from sqlalchemy.exc import DBAPIError

from lexiloop.errors import LexiloopError
from lexiloop.storage.backups import backup_checksums, mailbox_copy, transfer
from lexiloop.storage.backups.backup_folder import UNFINISHED
from lexiloop.storage.database import Database
from lexiloop.storage.setup.prepare import alembic_config, cause_of, migrate

FAILURES = (DBAPIError, sqlite3.Error, OSError)


def back_up(database: Database | None, path: Path, mailbox: Path | None = None) -> None:
    """Write a snapshot of a database, of the tutor's mailbox, or of both, even while in use.

    The file appears only once verified.
    """
    try:
        if path.exists():
            raise LexiloopError(f"{path} already exists: name a new file.")
        if database and database.file and not database.file.exists():
            raise LexiloopError(
                f"There is no database at {database.file}: check DATABASE_URL and DATA_DIR."
            )
        with draft_beside(path) as draft:
            if database and database.file:
                snapshot(database.file, draft)
            elif database:
                _snapshot_postgresql(database, draft)
            with open_file(draft) as connection:
                mailbox_copy.pack(mailbox and _snapshot_mailbox(mailbox, draft), connection)
                backup_checksums.write(connection)
                if database is None:
                    check_integrity(connection)
            if database:
                verify(draft)
            publish(draft, path)
    except FAILURES as error:
        raise LexiloopError(f"No backup was made ({cause_of(error)}).") from error


@contextmanager
def draft_beside(path: Path) -> Iterator[Path]:
    """An empty file that only its owner can read, on the same disk as `path`."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(prefix=UNFINISHED, dir=path.parent) as folder:
        draft = Path(folder, "draft.db")
        draft.touch(0o600)
        yield draft


def publish(draft: Path, path: Path) -> None:
    with draft.open("rb+") as file:
        os.fsync(file.fileno())
    draft.replace(path)


def open_file(path: Path, timeout: float = 30) -> closing[sqlite3.Connection]:
    """Open a SQLite file without ever creating one."""
    address = f"{path.absolute().as_uri()}?mode=rw"
    return closing(sqlite3.connect(address, timeout=timeout, isolation_level=None, uri=True))


def snapshot(source: Path, draft: Path) -> None:
    """Copy the database in one read transaction.

    That blocks no writer, and copies no remains of deleted rows.
    """
    with open_file(source) as connection:
        # The source is read first, because VACUUM would report its damage as an error in the draft.
        connection.execute("SELECT count(*) FROM sqlite_master").fetchall()
        connection.execute("VACUUM INTO ?", [str(draft.absolute())])


def verify(path: Path) -> None:
    """Check the file's integrity and its foreign keys."""
    with open_file(path) as connection:
        check_integrity(connection)
        if orphan := connection.execute("PRAGMA foreign_key_check").fetchone():
            raise sqlite3.DatabaseError(f"a row of {orphan[0]} has no parent in {orphan[2]}")
        names = {name for (name,) in connection.execute("SELECT name FROM sqlite_master")}
        if not {"alembic_version", "users", "user_words"} <= names:
            raise sqlite3.DatabaseError("it is not a Lexiloop database")


def check_integrity(connection: sqlite3.Connection) -> None:
    [finding] = connection.execute("PRAGMA integrity_check(1)").fetchone()
    if finding != "ok":
        raise sqlite3.DatabaseError(f"it is damaged: {finding.splitlines()[-1]}")


def _snapshot_mailbox(mailbox: Path, draft: Path) -> Path:
    copy = draft.with_name("mailbox.db")
    try:
        snapshot(mailbox, copy)
        with open_file(copy) as connection:
            check_integrity(connection)
    except sqlite3.Error as error:
        raise LexiloopError(
            f"No backup was made, because {mailbox} cannot be copied ({error})."
        ) from error
    return copy


def _snapshot_postgresql(database: Database, draft: Path) -> None:
    with (
        database.engine.connect().execution_options(isolation_level="REPEATABLE READ") as source,
        closing(Database(URL.create("sqlite", database=str(draft)))) as copy,
    ):
        version = MigrationContext.configure(source).get_current_revision()
        if version is None:
            raise LexiloopError("DATABASE_URL names a database that Lexiloop has never used.")
        if version != ScriptDirectory.from_config(alembic_config(source)).get_current_head():
            raise LexiloopError(
                "Another release of Lexiloop wrote this database: back it up with that release."
            )
        with copy.engine.begin() as target:
            migrate(target)
            transfer.copy_all(source, target)
    with open_file(draft) as connection:
        # Without a write-ahead log, the file can be read from a read-only folder.
        connection.execute("PRAGMA journal_mode = DELETE")
