"""`lexiloop backup` and `restore`."""

from pathlib import Path
from typing import Annotated

import typer

app = typer.Typer()


@app.command()
def backup(
    file: Annotated[
        Path | None,
        typer.Argument(metavar="[FILE]", help="A new file; by default, one in DATA_DIR/backups."),
    ] = None,
) -> None:
    """Copy the database and the tutor's mailbox, even while in use, and print the copy's path."""
    from contextlib import closing
    from datetime import datetime, timezone

    from lexiloop.app import open_database
    from lexiloop.settings import load_settings
    from lexiloop.storage.backups.backup import back_up
    from lexiloop.storage.backups.backup_folder import BackupFolder
    from lexiloop.storage.mailbox import FILE_NAME

    settings = load_settings()
    mailbox = path if (path := settings.data_dir / FILE_NAME).exists() else None
    usual = BackupFolder(settings.data_dir).on_request(datetime.now(timezone.utc))
    file = file / usual.name if file and file.is_dir() else file or usual
    with closing(open_database(settings)) as database:
        # The mail tutor can run with no bot. A missing DATABASE_URL file is a mistake, though.
        has_bot = settings.database_url or (database.file and database.file.exists())
        back_up(database if has_bot or not mailbox else None, file, mailbox)
    typer.echo(file)


@app.command()
def restore(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A backup, or a SQLite database.")],
    overwrite: Annotated[
        bool, typer.Option("--overwrite", help="Replace existing data, after saving a copy of it.")
    ] = False,
) -> None:
    """Load a backup into SQLite or PostgreSQL. Stop the bot and the mail tutor first."""
    from contextlib import closing
    from datetime import datetime, timezone

    from lexiloop.app import open_database
    from lexiloop.settings import load_settings
    from lexiloop.storage.backups.restore_all import restore_all
    from lexiloop.storage.mailbox import FILE_NAME
    from lexiloop.storage.runtime import totals

    settings = load_settings()
    mailbox, now = settings.data_dir / FILE_NAME, datetime.now(timezone.utc)
    with closing(open_database(settings)) as database:
        done = restore_all(file, database, settings.data_dir, now, overwrite)
        for old in done.kept:
            typer.echo(f"The data that was replaced is kept in {old}.")
        if done.mailbox:
            typer.echo(f"Restored the tutor's mailbox into {mailbox}.")
        elif mailbox.exists():
            why = "only --overwrite replaces it" if done.backup_has_mailbox else "the file has none"
            typer.echo(f"The tutor's mailbox, {mailbox}, is left as it was: {why}.")
        if done.database:
            typer.echo(f"Restored {file}. Learners: {database.read_blocking(totals.learners)}.")
