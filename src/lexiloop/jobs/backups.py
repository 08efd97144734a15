"""One backup a day, however many replicas there are and however often they restart."""

import asyncio
import os
import sys
from contextlib import suppress
from datetime import datetime
from pathlib import Path

import structlog
from aiogram import Bot

from lexiloop.errors import LexiloopError
from lexiloop.jobs.runtime import is_stopping, workflow
from lexiloop.services.runtime.context import AppContext
from lexiloop.storage.backups import backup_folder
from lexiloop.storage.backups.backup_folder import BackupFolder

log = structlog.get_logger()


@workflow("backups", queue="upkeep", schedule="17 * * * *")
async def see_to_backups(context: AppContext, _bot: Bot) -> None:
    """Check every hour whether a backup is due, so that a failed or missed one is soon made up."""
    now = context.clock()
    if await _is_made(context, now):
        await _prune(context, now)
    elif context.jobs and not is_stopping():
        # Replicas that get here together use the same key, so only one makes the backup.
        await context.jobs.enqueue("daily_backup", f"{now:%Y-%m-%d-%H}")


@workflow("daily_backup", queue="upkeep")
async def make_daily_backup(context: AppContext, _bot: Bot) -> None:
    now = context.clock()
    if await _is_made(context, now):
        return
    path = BackupFolder(context.settings.data_dir.absolute()).daily(now)
    if not path.exists():
        await _back_up_in_another_process(context, path)
    await context.database.write(lambda session: backup_folder.note_daily(session, now))
    log.info("backup_made", file=str(path), bytes=path.stat().st_size)
    await _prune(context, now)


async def _is_made(context: AppContext, now: datetime) -> bool:
    last = await context.database.read(backup_folder.last_daily)
    return last is not None and last.date() == now.date()


async def _prune(context: AppContext, now: datetime) -> None:
    """Delete old backups.

    This runs only after today's is made, so that the good ones are kept while backups fail.
    """
    folder = BackupFolder(context.settings.data_dir)
    if removed := await asyncio.to_thread(folder.prune, now, context.settings.backup_days):
        log.info("backups_pruned", files=removed)


async def _back_up_in_another_process(context: AppContext, path: Path) -> None:
    """Make the backup in a child process.

    A thread would compete with replies for the interpreter, and could not be stopped.
    """
    url = context.database.file or context.database.url.render_as_string(hide_password=False)
    child = await asyncio.create_subprocess_exec(
        *(sys.executable, "-m", "lexiloop", "backup", path),
        env=os.environ | {"DATABASE_URL": str(url)},
        stdout=asyncio.subprocess.DEVNULL,
        stderr=asyncio.subprocess.PIPE,
        # Ctrl-C must reach only the bot, which then lets running work finish.
        start_new_session=True,
    )
    try:
        _, complaint = await child.communicate()
    finally:
        with suppress(ProcessLookupError):
            child.kill()
        await child.wait()
    if child.returncode:
        raise LexiloopError(complaint.decode(errors="replace").strip())
