"""Days of lessons, reminders, backups and pruning, against the Telegram stand-in.

python -m benchmarks.soak                  a week on an accelerated clock
python -m benchmarks.soak --real-hours 24  a day on the real one
"""

import argparse
import asyncio
import shutil
import sys
import tempfile
from contextlib import ExitStack
from datetime import datetime, time, timedelta
from pathlib import Path

from croniter import croniter

from benchmarks import soak_checks
from benchmarks.soak_learners import SoakLearner
from lexiloop.app import open_context
from lexiloop.jobs.runtime import Jobs, schedules
from lexiloop.logs import configure_logs
from lexiloop.operations.server import serve
from lexiloop.services.runtime.context import AppContext, utc_now
from lexiloop.settings import Settings
from tests.standins.postgres import Postgres
from tests.standins.telegram import TOKEN, Telegram


class RealClock:
    step = timedelta(minutes=1)

    def __call__(self) -> datetime:
        return utc_now()

    async def advance(self, _jobs: Jobs) -> None:
        await asyncio.sleep(self.step.total_seconds())


class AcceleratedClock:
    """Moves in steps. DBOS keeps real time, so each step starts the schedules that fall in it."""

    step = timedelta(minutes=30)

    def __init__(self) -> None:
        self._now = utc_now()

    def __call__(self) -> datetime:
        return self._now

    async def advance(self, jobs: Jobs) -> None:
        before, self._now = self._now, self._now + self.step
        for name, cron in schedules().items():
            if croniter(cron, before).get_next(datetime) <= self._now:
                await jobs.enqueue(name, f"soak-{self._now.isoformat()}")
        await jobs.drain()


Clock = RealClock | AcceleratedClock


def soak_settings(telegram: Telegram, folder: Path, database_url: str | None) -> Settings:
    """Nothing comes from the environment, which may name a real bot, model or database."""
    defaults = {name: field.default for name, field in Settings.model_fields.items()}
    defaults = {name: value for name, value in defaults.items() if not isinstance(value, time)}
    own = {
        "telegram_bot_token": TOKEN,
        "telegram_api_url": telegram.url,
        "telegram_messages_per_second": 1000,
        "notification_time_start": "07:00",
        "notification_time_end": "23:00",
        "data_dir": folder,
        "database_url": database_url,
        "metrics_port": 0,
        "words_per_lesson": 10,
        "backup_days": 2,
    }
    return Settings(_env_file=None, **defaults | own)


async def live(
    context: AppContext, clock: Clock, learners: list[SoakLearner], length: timedelta
) -> None:
    jobs = context.jobs
    assert isinstance(jobs, Jobs)
    await jobs.drain()
    await asyncio.gather(*(learner.join() for learner in learners))
    began, days = clock(), 0
    while clock() - began < length:
        await clock.advance(jobs)
        await asyncio.gather(*(learner.live(clock.step) for learner in learners))
        if (clock() - began).days > days:
            days += 1
            print(f"day {days}: {sum(one.answers for one in learners)} answers", flush=True)
    await jobs.drain()


async def soak(
    clock: Clock, length: timedelta, crowd: int, folder: Path, database_url: str | None
) -> list[str]:
    """Run the whole bot, print what it did, and return what was wrong."""
    async with Telegram() as telegram:
        settings, began = soak_settings(telegram, folder, database_url), clock()
        learners = [SoakLearner(telegram, number, clock) for number in range(crowd)]
        by_id = {str(learner.id): learner for learner in learners}

        async def note_reminders(_method: str, parameters: dict[str, str]) -> None:
            telegram.calls.clear()
            if "remind-later" in parameters.get("reply_markup", ""):
                by_id[parameters["chat_id"]].reminded_at.append(clock())

        telegram.interfere = note_reminders
        configure_logs(settings, "soak", to_console=True)
        with open_context(settings) as context:
            context.clock, ready = clock, asyncio.get_running_loop().create_future()
            bot = asyncio.create_task(serve(context, ready.set_result))
            await asyncio.wait([bot, ready], return_when=asyncio.FIRST_COMPLETED)
            try:
                await (bot if bot.done() else live(context, clock, learners, length))
            finally:
                bot.cancel()
                await asyncio.wait([bot])
            answers = sum(learner.answers for learner in learners)
            faults = list(soak_checks.storage_faults(context, answers))

    events, errors = soak_checks.read_logs(folder)
    print(
        f"{length / timedelta(hours=1):g} hours, {crowd} learners: {answers} answers, "
        f"{events['reminder_sent']} reminders, {events['backup_made']} backups, "
        f"{events['pruned']} prunings, {len(errors)} errors"
    )
    faults += [*errors, *(f"Telegram refused {one[0]}: {one[1]}" for one in telegram.mistakes)]
    faults += soak_checks.backup_faults(settings, events["backup_made"], began, clock())
    for learner in learners:
        faults += soak_checks.reminder_faults(learner, settings, length)
    return faults


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    how_long = parser.add_mutually_exclusive_group()
    how_long.add_argument("--days", type=float, default=7, help="on the accelerated clock")
    how_long.add_argument("--real-hours", type=float, help="on the real clock")
    parser.add_argument("--learners", type=int, default=30)
    parser.add_argument("--postgresql", action="store_true", help="on a server started for the run")
    options = parser.parse_args()
    clock = RealClock() if options.real_hours else AcceleratedClock()
    length = timedelta(hours=options.real_hours or 24 * options.days)

    folder = Path(tempfile.mkdtemp(prefix="lexiloop-soak-"))
    with ExitStack() as stack:
        server = stack.enter_context(Postgres()) if options.postgresql else None
        url = server.url(server.create()) if server else None
        faults = asyncio.run(soak(clock, length, options.learners, folder, url))
    if faults:
        sys.exit("\n".join([*faults, f"The soak failed. Its logs are in {folder}."]))
    shutil.rmtree(folder)
    print("The soak passed.")


if __name__ == "__main__":
    main()
