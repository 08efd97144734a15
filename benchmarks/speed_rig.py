"""A bot as a child process, with the Telegram stand-in in front of it and gauges on it."""

import asyncio
import json
import os
import platform
import sys
from collections import defaultdict
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager, closing
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import psutil

from lexiloop.storage.database import Database, parse_url
from tests.standins.person import Person
from tests.standins.postgres import Postgres, free_port
from tests.standins.telegram import TOKEN, Shown, Telegram

LEXILOOP = ("-m", "lexiloop", "run")
ECHO = (str(Path(__file__).with_name("speed_echo.py")),)
PATIENCE = 120  # seconds
_INHERITED = ("PATH", "HOME", "PYTHONPATH")


class Screen(list[Shown]):
    """A chat's last few messages. It wakes its own learner only, so a crowd is cheap to drive."""

    def __init__(self) -> None:
        super().__init__()
        self.changed = asyncio.Event()

    def append(self, shown: Shown) -> None:
        self[:] = [*self[-2:], shown]
        self.changed.set()


async def deliver(person: Person, update: dict[str, Any]) -> None:
    person.shown.changed.clear()
    person.telegram.calls.clear()
    person.telegram.push(update)
    await asyncio.wait_for(person.shown.changed.wait(), PATIENCE)


@dataclass
class Rig:
    telegram: Telegram
    process: psutil.Process
    database: Database
    folder: Path

    def person(self, user_id: int) -> Person:
        return Person(self.telegram, deliver, user_id)

    def cpu_seconds(self) -> float:
        """Of every thread, in user and system mode."""
        times = self.process.cpu_times()
        return times.user + times.system

    def megabytes(self) -> float:
        return self.process.memory_info().rss / 1e6

    def child_megabytes(self) -> float:
        return sum(child.memory_info().rss for child in self.process.children()) / 1e6

    def faults(self) -> list[str]:
        """The errors that the bot logged, and the requests that Telegram would have refused."""
        found = [str(mistake) for mistake in self.telegram.mistakes]
        for path in self.folder.glob("logs/*"):
            with path.open(encoding="utf-8") as log:
                found += [one for one in log if json.loads(one)["level"] in ("error", "critical")]
        return found


@asynccontextmanager
async def running(program: tuple[str, ...], postgresql: bool = False) -> AsyncIterator[Rig]:
    """With default settings, except that outgoing messages are not paced."""
    async with AsyncExitStack() as stack:
        folder = Path(stack.enter_context(TemporaryDirectory(prefix="lexiloop-benchmark-")))
        telegram = await stack.enter_async_context(Telegram())
        telegram.shown = defaultdict(Screen)
        url = str(folder / "lexiloop.db")
        if postgresql:
            server = stack.enter_context(Postgres())
            url = server.url(server.create())
        # Not this process's environment, which might hold a real model's key.
        variables = {name: os.environ[name] for name in _INHERITED if name in os.environ} | {
            "MALLOC_ARENA_MAX": "2",  # as ./run and the systemd unit set it
            "TELEGRAM_BOT_TOKEN": TOKEN,
            "TELEGRAM_API_URL": telegram.url,
            "TELEGRAM_MESSAGES_PER_SECOND": "100000",
            "DATA_DIR": str(folder),
            "DATABASE_URL": url,
            "METRICS_PORT": str(free_port()),
        }
        child = await asyncio.create_subprocess_exec(
            sys.executable, *program, env=variables, cwd=folder, stdout=asyncio.subprocess.PIPE
        )
        try:
            if not child.stdout or b"Serving" not in await child.stdout.readline():
                sys.exit("The bot did not start.")
            with closing(Database(parse_url(url))) as database:
                yield Rig(telegram, psutil.Process(child.pid), database, folder)
        finally:
            if child.returncode is None:
                child.terminate()
            await child.wait()


def print_table(*rows: tuple[str, ...]) -> None:
    heading, *body = rows
    for row in (heading, ("---",) * len(heading), *body):
        print(f"| {' | '.join(row)} |")
    print()


def verdict(is_met: bool) -> str:
    return "met" if is_met else "**missed**"


def print_machine(postgresql: bool, load_before: float) -> None:
    print(
        f"{os.cpu_count()} cores ({platform.machine()}), Python {platform.python_version()}, "
        f"{'PostgreSQL' if postgresql else 'SQLite'}; "
        f"load average before the run {load_before:.1f}.\n"
    )
