"""Kill the bot again and again while a crowd answers, and count what that costs the learners.

    python -m benchmarks.kills [--kills 100] [--learners 30] [--postgresql]

It exits with 1 if an answer is lost or doubled, or if a learner is left with no way on.
"""

import argparse
import asyncio
import multiprocessing
import os
import sys
from collections import Counter
from contextlib import ExitStack, closing
from functools import partial
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from sqlalchemy import select
from sqlalchemy.orm import Session

from benchmarks.speed_history import add_due_words
from lexiloop.cli.serve import run
from lexiloop.storage.database import Database, parse_url
from lexiloop.storage.tables.learners import Profile
from lexiloop.storage.tables.lessons import Attempt, Lesson
from tests.standins.person import Person
from tests.standins.postgres import Postgres
from tests.standins.process import deliver_and_await_reply
from tests.standins.telegram import TOKEN, Shown, Telegram

PATIENCE = 120  # seconds
DUE_WORDS = 15


def serve(variables: dict[str, str]) -> None:
    """`lexiloop run`, with none of the developer's settings."""
    os.environ.clear()
    os.environ.update(variables)
    os.chdir(variables["DATA_DIR"])
    sys.stdout = None
    run()


class Reader(Person):
    @property
    def last(self) -> Shown:
        """The message at the bottom of the chat, even if one above it was edited since."""
        return max(reversed(self.shown), key=lambda shown: shown.message_id)


class Crowd:
    def __init__(self, telegram: Telegram, size: int) -> None:
        self.people = [Reader(telegram, deliver_and_await_reply, n + 1) for n in range(size)]
        self.given: dict[int, list[str]] = {person.id: [] for person in self.people}
        self.counts: Counter[str] = Counter()
        self.is_done = False
        self._telegram, self._rng = telegram, Random(1)

    async def study(self, person: Person) -> None:
        """Act once on each screen, and do nothing more until the lesson has moved on."""
        while not self.is_done:
            asked = person.question
            if asked is None:
                update = person.message("/lesson")
            else:
                update = person.reply(rightly=self._rng.random() < 0.8)
                self.given[person.id].append(_answer_in(update, person))
                self.counts["typed" if "message" in update else "tapped"] += 1
            if not await self._moves_on(person, update):
                self.counts["stranded"] += 1
                return

    async def _moves_on(self, person: Person, update: dict) -> bool:
        asked, seen = person.question, len(person.shown)
        self._telegram.push(update)
        try:
            await self._telegram.until(lambda: person.question != asked, PATIENCE)
        except asyncio.TimeoutError:
            if len(person.shown) == seen or "message" not in update:
                return False
            self.counts["typed again"] += 1
            return await self._moves_on(person, person.message(update["message"]["text"]))
        return True


def _answer_in(update: dict, person: Person) -> str:
    if "message" in update:
        return update["message"]["text"]
    data = update["callback_query"]["data"]
    return next(one["text"] for one in person.last.buttons if one["callback_data"] == data)


def stored_answers(session: Session, user_id: int) -> list[str]:
    query = select(Attempt.user_answer).join(Lesson).join(Profile)
    return list(session.scalars(query.where(Profile.user_id == user_id).order_by("attempt_id")))


async def measure(kills: int, size: int, folder: Path, database: Database, url: str) -> Counter:
    # Each bot is forked from a process that has imported it, which saves most of every start.
    processes = multiprocessing.get_context("forkserver")
    processes.set_forkserver_preload(["lexiloop.operations.server", "tests.standins.person"])
    async with Telegram() as telegram:
        variables = {
            "TELEGRAM_BOT_TOKEN": TOKEN,
            "TELEGRAM_API_URL": telegram.url,
            "TELEGRAM_MESSAGES_PER_SECOND": "100000",
            "DATA_DIR": str(folder),
            "DATABASE_URL": url,
            "METRICS_PORT": "0",
        }
        crowd, rng = Crowd(telegram, size), Random(2)
        (bot := processes.Process(target=serve, args=[variables])).start()
        try:
            for person in crowd.people:
                await person.register()
                await database.write(partial(add_due_words, user_id=person.id, number=DUE_WORDS))
            studying = asyncio.gather(*map(crowd.study, crowd.people))
            for _ in range(kills):
                enough = len(telegram.calls) + rng.randint(20, 200)
                await telegram.until(lambda: len(telegram.calls) >= enough)  # noqa: B023
                await asyncio.sleep(rng.uniform(0, 0.02))
                bot.kill()
                await asyncio.to_thread(bot.join)
                (bot := processes.Process(target=serve, args=[variables])).start()
            crowd.is_done = True
            await studying
        finally:
            bot.kill()
    for user_id, given in crowd.given.items():
        stored = await database.read(partial(stored_answers, user_id=user_id))
        crowd.counts["lost"] += (Counter(given) - Counter(stored)).total()
        crowd.counts["doubled"] += (Counter(stored) - Counter(given)).total()
    return crowd.counts


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--kills", type=int, default=100)
    parser.add_argument("--learners", type=int, default=30)
    parser.add_argument("--postgresql", action="store_true", help="on a server that it starts")
    options = parser.parse_args()
    with ExitStack() as stack:
        folder = Path(stack.enter_context(TemporaryDirectory(prefix="lexiloop-kills-")))
        url = str(folder / "lexiloop.db")
        if options.postgresql:
            server = stack.enter_context(Postgres())
            url = server.url(server.create())
        database = stack.enter_context(closing(Database(parse_url(url))))
        counts = asyncio.run(measure(options.kills, options.learners, folder, database, url))
    names = ("typed", "tapped", "lost", "doubled", "stranded", "typed again")
    print(f"{options.kills} kills: " + ", ".join(f"{counts[name]} {name}" for name in names))
    sys.exit(any(counts[name] for name in ("lost", "doubled", "stranded")))


if __name__ == "__main__":
    main()
