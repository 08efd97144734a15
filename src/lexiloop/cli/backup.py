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
    """Write a verified copy of the database, even while the bot runs, and print its path."""
    from contextlib import closing
    from datetime import datetime, timezone

    from lexiloop.app import open_database
    from lexiloop.settings import load_settings
    from lexiloop.storage.backups.backup import back_up
    from lexiloop.storage.backups.backup_folder import BackupFolder

    settings = load_settings()
    usual = BackupFolder(settings.data_dir).on_request(datetime.now(timezone.utc))
    file = file / usual.name if file and file.is_dir() else file or usual
    with closing(open_database(settings)) as database:
        back_up(database, file)
    typer.echo(file)


@app.command()
def restore(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A backup, or a SQLite database.")],
    overwrite: Annotated[
        bool, typer.Option("--overwrite", help="Replace existing data, after saving a copy of it.")
    ] = False,
) -> None:
    """Load a backup into the database, SQLite or PostgreSQL. Stop the bot first."""
    from contextlib import closing
    from datetime import datetime, timezone

    from lexiloop.app import open_database
    from lexiloop.settings import load_settings
    from lexiloop.storage.backups.backup_folder import BackupFolder
    from lexiloop.storage.backups.restore import restore
    from lexiloop.storage.runtime import totals

    settings = load_settings()
    old = BackupFolder(settings.data_dir).replaced(datetime.now(timezone.utc))
    with closing(open_database(settings)) as database:
        if restore(file, database, old, overwrite):
            typer.echo(f"The data that was replaced is kept in {old}.")
        typer.echo(f"Restored {file}. Learners: {database.read_blocking(totals.learners)}.")
