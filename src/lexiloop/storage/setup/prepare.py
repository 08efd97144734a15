"""Create, migrate and seed a database at start-up."""

import sqlite3
from contextlib import AbstractContextManager, nullcontext
from functools import cache
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from alembic.util import CommandError
from filelock import FileLock
from sqlalchemy import Connection, func, select
from sqlalchemy.exc import DBAPIError
from sqlalchemy.orm import Session

from lexiloop.errors import LexiloopError
from lexiloop.lexicon import files
from lexiloop.storage.backups import backup_checksums, mailbox_copy
from lexiloop.storage.database import Database
from lexiloop.storage.setup import requirements
from lexiloop.storage.vocabulary import word_list

_ADVISORY_LOCK = 0x4C455849  # These are the ASCII codes of "LEXI".


def prepare(database: Database, word_list_dir: Path = files.DATA_DIR) -> None:
    """Bring the schema and the word list up to date. Processes that start together take turns."""

    def work(session: Session) -> None:
        migrate(session.connection())
        word_list.refresh(session, word_list_dir)

    requirements.check_sqlite()
    try:
        with file_lock(database):
            database.write_blocking(work)
    except CommandError as error:
        raise LexiloopError(
            "DATABASE_URL names a database that a newer Lexiloop wrote: upgrade Lexiloop."
        ) from error
    except (DBAPIError, sqlite3.Error, OSError) as error:
        raise LexiloopError(
            f"The database cannot be opened ({cause_of(error)}): check DATABASE_URL and DATA_DIR."
        ) from error


def migrate(connection: Connection) -> None:
    if connection.dialect.name == "postgresql":
        requirements.check_postgresql(connection, needs_tables=not is_current(connection))
        connection.execute(select(func.pg_advisory_xact_lock(_ADVISORY_LOCK)))
    else:  # The file may be a backup. Its checksums go, since its rows are about to change.
        connection.exec_driver_sql(f"DROP TABLE IF EXISTS {backup_checksums.TABLE}")
        # A backup's copy of the mailbox is no part of the database.
        connection.exec_driver_sql(f"DROP TABLE IF EXISTS {mailbox_copy.TABLE}")
    if not is_current(connection):
        command.upgrade(alembic_config(connection), "head")


def is_current(connection: Connection) -> bool:
    """Whether the database has the schema of this release."""
    return MigrationContext.configure(connection).get_current_revision() == _latest_revision()


@cache
def _latest_revision() -> str | None:
    return ScriptDirectory.from_config(alembic_config(None)).get_current_head()


def cause_of(error: Exception) -> str:
    """The driver's error message, in one line."""
    return str(getattr(error, "orig", error)).partition("\n")[0]


def alembic_config(connection: Connection | None) -> Config:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", "lexiloop.storage:migrations")
    return config


def file_lock(database: Database) -> AbstractContextManager[object]:
    if database.file is None:
        return nullcontext()
    database.file.parent.mkdir(parents=True, exist_ok=True)
    return FileLock(f"{database.file}.lock")
