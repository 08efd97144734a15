"""What must hold after a soak, judged from the learners' side, the database and the logs."""

import json
from collections import Counter
from collections.abc import Iterator
from datetime import datetime, timedelta
from itertools import pairwise
from pathlib import Path

from sqlalchemy import func, select

from benchmarks.soak_learners import SoakLearner
from lexiloop.services.runtime.context import AppContext
from lexiloop.settings import Settings
from lexiloop.storage.backups import backup
from lexiloop.storage.runtime import updates
from lexiloop.storage.tables.lessons import Attempt
from lexiloop.storage.tables.system import ReceivedUpdate

# In real time, a moment passes between the bot's decision and the message's arrival.
_TRANSIT = timedelta(seconds=10)


def read_logs(data_dir: Path) -> tuple[Counter[str], list[str]]:
    """How often each event was logged, and the lines that are errors."""
    events: Counter[str] = Counter()
    errors = []
    for path in (data_dir / "logs").iterdir():
        for line in path.read_text("utf-8").splitlines():
            entry = json.loads(line)
            events[entry["event"]] += 1
            if entry["level"] in ("error", "critical"):
                errors.append(line)
    return events, errors


def reminder_faults(learner: SoakLearner, settings: Settings, length: timedelta) -> Iterator[str]:
    interval = timedelta(hours=settings.notification_interval_hours)
    start, end = settings.notification_time_start, settings.notification_time_end
    who, sent = f"a learner who {learner.habit!r} in {learner.zone}", learner.reminded_at
    for moment in sent:
        times = [one.astimezone(learner.zone).time() for one in (moment, moment - _TRANSIT)]
        if not any(start <= time < end for time in times):
            yield f"{who} was reminded at {times[0]}"
        if any(_TRANSIT < moment - active < interval for active in learner.active_at):
            yield f"{who} was reminded soon after being active"
    for ignored, (earlier, later) in enumerate(pairwise(sent), start=1):
        least = interval * (2**ignored if learner.habit == "vanishes" else 1)
        if later - earlier < least - _TRANSIT:
            yield f"{who} was reminded again after {later - earlier}"
    if learner.habit in ("turns off", "blocks") and len(sent) > 1:
        yield f"{who} was reminded {len(sent)} times"
    if learner.habit != "regular" and length >= timedelta(days=1) and not sent:
        yield f"{who} was never reminded"


def storage_faults(context: AppContext, answers: int) -> Iterator[str]:
    def ask(query: object) -> object:
        return context.database.read_blocking(lambda session: session.scalar(query))

    if (stored := ask(select(func.count()).select_from(Attempt))) != answers:
        yield f"{answers} answers were given, but {stored} are stored"
    if waiting := context.database.read_blocking(updates.unhandled):
        yield f"{len(waiting)} updates were never handled"
    oldest = ask(select(func.min(ReceivedUpdate.received_at)))
    if oldest and context.clock() - oldest > updates.KEPT_FOR + timedelta(hours=2):
        yield f"an update of {oldest} was not pruned"


def backup_faults(settings: Settings, made: int, began: datetime, ended: datetime) -> Iterator[str]:
    # A day's backup is made in its first hour.
    days = ((ended - timedelta(hours=1)).date() - began.date()).days + 1
    if not days <= made <= days + 1:
        yield f"{made} backups were made in {days} days"
    kept = list((settings.data_dir / "backups").glob("*.db"))
    if len(kept) != min(made, settings.backup_days):
        yield f"{len(kept)} of {made} backups are kept"
    for path in kept:
        backup.verify(path)
