"""Restoring a backup into SQLite or PostgreSQL, which is also the way from one to the other."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

from alembic.util import CommandError
from sqlalchemy import URL, Connection, create_engine, inspect, literal, select, table, text
from sqlalchemy.exc import DatabaseError
from sqlalchemy.pool import NullPool

from lexiloop.errors import LexiloopError
from lexiloop.storage.backups import backup, backup_checksums, transfer
from lexiloop.storage.database import APPLICATION_NAME, Database
from lexiloop.storage.setup.prepare import cause_of, file_lock, migrate
from lexiloop.storage.tables import all_tables

# These tables have rows even before the first learner, so they do not count as data.
_BOOKKEEPING = {"alembic_version", "facts", "replicas", "updates", "words"}
_IN_USE = "The database is in use: stop every Lexiloop process on it, then restore."
_HAS_DATA = "The database already holds data: add --overwrite to replace it."
_OTHER_PROCESSES = text(
    "SELECT count(*) FROM pg_stat_activity WHERE datname = current_database() "
    "AND application_name = :name AND pid <> pg_backend_pid()"
)


def restore(file: Path, database: Database, keep_old_as: Path, overwrite: bool) -> bool:
    """Replace the whole database, or change nothing.

    Return True if it had data, of which a copy is kept.
    """
    try:
        with backup.draft_beside(
            database.file.resolve() if database.file else keep_old_as
        ) as draft:
            _read_backup(file, draft)
            if database.file is None:
                return _load_postgresql(draft, database, keep_old_as, overwrite)
            with file_lock(database):
                return _replace_file(draft, database, keep_old_as, overwrite)
    except backup.FAILURES as error:
        raise LexiloopError(
            f"Nothing was restored ({cause_of(error)}): check DATABASE_URL and DATA_DIR."
        ) from error


def _read_backup(file: Path, draft: Path) -> None:
    """Leave in `draft` a verified copy with the current schema. The backup stays as it is."""
    if not file.is_file():
        raise LexiloopError(f"There is no file at {file}.")
    try:
        backup.snapshot(file, draft)
        backup.verify(draft)
        with backup.open_file(draft) as saved:
            backup_checksums.check(saved)
        with closing(_as_database(draft)) as copy, copy.engine.begin() as connection:
            migrate(connection)
    except backup.FAILURES as error:
        raise LexiloopError(f"{file} cannot be restored ({cause_of(error)}).") from error
    except CommandError as error:
        raise LexiloopError(f"A newer Lexiloop wrote {file}: upgrade Lexiloop.") from error


def _replace_file(draft: Path, database: Database, keep_old_as: Path, overwrite: bool) -> bool:
    assert database.file is not None
    path = database.file.resolve()
    had_data = path.exists() and _file_has_data(path)
    if had_data:
        if not overwrite:
            raise LexiloopError(_HAS_DATA)
        # The files are copied byte for byte, since SQLite may be unable to read them.
        for suffix in ("", "-wal"):
            if (part := Path(f"{path}{suffix}")).exists():
                with backup.draft_beside(keep_old_as) as kept:
                    shutil.copyfile(part, kept)
                    backup.publish(kept, Path(f"{keep_old_as}{suffix}"))
    # The old journal would corrupt the new file, and the old jobs refer to rows that are gone.
    jobs = database.jobs_url.database
    for stale in (f"{path}-wal", f"{path}-shm", f"{jobs}", f"{jobs}-wal", f"{jobs}-shm"):
        Path(stale).unlink(missing_ok=True)
    backup.publish(draft, path)
    return had_data


def _file_has_data(path: Path) -> bool:
    """A file that cannot be read counts as data, and one that is open elsewhere is refused."""
    try:
        with backup.open_file(path, timeout=1) as connection:
            connection.execute("PRAGMA locking_mode = EXCLUSIVE")
            connection.execute("BEGIN EXCLUSIVE")
        with create_engine(_url(path), poolclass=NullPool).connect() as reading:
            return _has_data(reading, set(inspect(reading).get_table_names()))
    except (sqlite3.DatabaseError, DatabaseError) as error:
        if "database is locked" in str(error):
            raise LexiloopError(_IN_USE) from error
        return True


def _load_postgresql(draft: Path, database: Database, keep_old_as: Path, overwrite: bool) -> bool:
    with database.engine.begin() as target:
        if target.scalar(_OTHER_PROCESSES, {"name": APPLICATION_NAME}):
            raise LexiloopError(_IN_USE)
        ours = set(inspect(target).get_table_names()) & set(all_tables().tables)
        had_data = _has_data(target, ours)
        if had_data and not overwrite:
            raise LexiloopError(_HAS_DATA)
        try:
            migrate(target)
        except CommandError as error:
            raise LexiloopError(
                "A newer Lexiloop wrote this database: restore into a new, empty one."
            ) from error
    if had_data:
        backup.back_up(database, keep_old_as)
    with (
        closing(_as_database(draft)) as copy,
        copy.engine.connect() as source,
        database.engine.begin() as target,
    ):
        transfer.copy_all(source, target)
    return had_data


def _has_data(connection: Connection, tables: set[str]) -> bool:
    return any(
        connection.scalar(select(literal(1)).select_from(table(name)).limit(1))
        for name in tables - _BOOKKEEPING
    )


def _url(path: Path) -> URL:
    return URL.create("sqlite", database=str(path))


def _as_database(path: Path) -> Database:
    return Database(_url(path))
