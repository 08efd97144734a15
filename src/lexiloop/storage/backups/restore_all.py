"""Restoring all that a backup holds: the bot's database, the tutor's mailbox, or both."""

import shutil
import sqlite3
from contextlib import ExitStack
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from lexiloop.errors import LexiloopError
from lexiloop.storage.backups import backup, backup_checksums, mailbox_copy
from lexiloop.storage.backups.backup_folder import BackupFolder
from lexiloop.storage.backups.restore import restore
from lexiloop.storage.database import Database
from lexiloop.storage.mailbox import FILE_NAME, Mailbox, sole_use
from lexiloop.storage.setup.prepare import cause_of

_MAILBOX_TABLES = {"folders", "outbox", "referrals", "kept_answers"}


@dataclass(frozen=True)
class Restored:
    """`kept` are the copies of what was replaced."""

    database: bool
    mailbox: bool
    backup_has_mailbox: bool
    kept: tuple[Path, ...]


def restore_all(
    file: Path, database: Database, data_dir: Path, now: datetime, overwrite: bool
) -> Restored:
    """Both parts are checked before either is replaced.

    Without `overwrite`, an existing mailbox stays, so that the database can move on its own.
    """
    folder, path = BackupFolder(data_dir), data_dir / FILE_NAME
    tables = _tables(file)
    has_mailbox = mailbox_copy.TABLE in tables or tables >= _MAILBOX_TABLES
    has_database = not has_mailbox or "alembic_version" in tables
    takes_mailbox = has_mailbox and (overwrite or not path.exists())
    if not has_database and not takes_mailbox:
        raise LexiloopError(f"{path} already exists: add --overwrite to replace it.")
    kept = []
    try:
        with ExitStack() as stack:
            if takes_mailbox:
                stack.enter_context(sole_use(data_dir))
                draft = stack.enter_context(backup.draft_beside(path))
                _read_mailbox(file, draft, is_packed=mailbox_copy.TABLE in tables)
            if has_database and restore(file, database, folder.replaced(now), overwrite):
                kept.append(folder.replaced(now))
            if takes_mailbox:
                if path.exists():
                    kept.append(_copy(path, folder.replaced_mailbox(now)))
                Path(f"{path}-journal").unlink(missing_ok=True)  # It would corrupt the new file.
                backup.publish(draft, path)
    except OSError as error:
        raise LexiloopError(
            f"The mailbox was not restored ({cause_of(error)}): check DATA_DIR."
        ) from error
    return Restored(has_database, takes_mailbox, has_mailbox, tuple(kept))


def _tables(file: Path) -> set[str]:
    """A file that cannot be read has none, and `restore` then says what is wrong with it."""
    try:
        with backup.open_file(file) as connection:
            return backup_checksums.tables(connection)
    except sqlite3.Error:
        return set()


def _read_mailbox(file: Path, draft: Path, is_packed: bool) -> None:
    """Leave in `draft` a verified mailbox in the current format."""
    try:
        if is_packed:
            with backup.open_file(file) as saved:
                backup_checksums.check(saved)
                mailbox_copy.unpack(saved, draft)
        else:
            backup.snapshot(file, draft)
        with backup.open_file(draft) as connection:
            backup.check_integrity(connection)
            Mailbox(connection).migrate(file)
    except backup.FAILURES as error:
        raise LexiloopError(f"{file} cannot be restored ({cause_of(error)}).") from error


def _copy(path: Path, copy: Path) -> Path:
    """It is copied byte for byte, since SQLite may be unable to read it."""
    with backup.draft_beside(copy) as draft:
        shutil.copyfile(path, draft)
        backup.publish(draft, copy)
    return copy
