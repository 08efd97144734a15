"""`DATA_DIR/backups`: what its files are called, how long they stay, and when one is due."""

import re
import shutil
import time
from contextlib import suppress
from datetime import datetime, timedelta
from pathlib import Path

from sqlalchemy.orm import Session

from lexiloop.storage.database import upsert
from lexiloop.storage.tables.system import Fact

UNFINISHED = ".lexiloop-unfinished-"

_NAME = re.compile(r"lexiloop-(\d{4}-\d\d-\d\d)(-\d{6}(-replaced(-mailbox)?)?)?\.db(-wal)?")
_LAST_DAILY = "last-backup"
_SECONDS_IN_A_DAY = 86_400


class BackupFolder:
    """The folder of backups. The times in its file names are UTC."""

    def __init__(self, data_dir: Path) -> None:
        self.path = data_dir / "backups"

    def daily(self, now: datetime) -> Path:
        return self.path / f"lexiloop-{now:%Y-%m-%d}.db"

    def on_request(self, now: datetime) -> Path:
        return self.path / f"lexiloop-{now:%Y-%m-%d-%H%M%S}.db"

    def replaced(self, now: datetime) -> Path:
        return self.path / f"lexiloop-{now:%Y-%m-%d-%H%M%S}-replaced.db"

    def replaced_mailbox(self, now: datetime) -> Path:
        return self.path / f"lexiloop-{now:%Y-%m-%d-%H%M%S}-replaced-mailbox.db"

    def prune(self, now: datetime, days: int) -> int:
        """Delete backups older than `days` days. Files that we did not name are left alone."""
        oldest = f"{now - timedelta(days=min(days, 100_000) - 1):%Y-%m-%d}"
        names = (_NAME.fullmatch(path.name) for path in self.path.glob("*"))
        expired = [name[0] for name in names if name and name[1] < oldest]
        for name in expired:
            (self.path / name).unlink(missing_ok=True)
        for left_by_a_crash in self.path.glob(f"{UNFINISHED}*"):
            with suppress(FileNotFoundError):
                if time.time() - left_by_a_crash.stat().st_mtime > _SECONDS_IN_A_DAY:
                    shutil.rmtree(left_by_a_crash)
        return len(expired)


def last_daily(session: Session) -> datetime | None:
    """The time of the last daily backup.

    It is in the database, since replicas need not share a disk.
    """
    fact = session.get(Fact, _LAST_DAILY)
    return datetime.fromisoformat(fact.value) if fact else None


def note_daily(session: Session, now: datetime) -> None:
    row = upsert(session, Fact).values(name=_LAST_DAILY, value=now.isoformat())
    session.execute(
        row.on_conflict_do_update(index_elements=[Fact.name], set_={"value": row.excluded.value})
    )
