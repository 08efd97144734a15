"""How long /ask takes in the real bot, and the memory that it adds.

    python -m benchmarks.tutor_chat

The Telegram stand-in runs in the same process, so its time and memory count too.
"""

import asyncio
import resource
import statistics
import sys
import tempfile
import time
from pathlib import Path

import structlog

from benchmarks.tutor_accuracy import read_questions
from lexiloop.app import open_context
from lexiloop.bot.intake.queues import ChatQueues
from lexiloop.bot.intake.received import Received
from lexiloop.bot.sending.telegram import connect
from lexiloop.services.ask.courses import COURSES
from lexiloop.settings import Settings
from tests.standins.person import Person
from tests.standins.telegram import TOKEN, Telegram

QUESTIONS = Path(__file__).parent / "data" / "tutor_development.csv"
PER_COURSE = 30


def peak_megabytes() -> int:
    """The most memory that the process has held so far, on Linux."""
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024


async def measure(telegram: Telegram, settings: Settings) -> None:
    """Ask one learner's questions for each course, and print the times."""
    rows, clock, processor = read_questions(QUESTIONS), [], []
    with open_context(settings) as context:
        async with connect(settings) as bot:

            async def deliver(_person: Person, update: dict[str, object]) -> None:
                await ChatQueues(context, bot).submit(Received(update, context.clock()))

            people = {}
            for number, (target, course) in enumerate(COURSES.items(), 1):
                people[course] = Person(telegram, deliver, number)
                await people[course].register("en" if target == "ru" else "ru", target)
            before = peak_megabytes()
            for course, person in people.items():
                for row in [row for row in rows if row["course"] == course][:PER_COURSE]:
                    started, spent = time.perf_counter(), time.process_time()
                    await person.say(f"/ask {row['question']}")
                    clock.append(time.perf_counter() - started)
                    processor.append(time.process_time() - spent)
            assert all(
                any(one.buttons and "📖" in one.labels[0] for one in p.shown)
                for p in people.values()
            )
    for name, seconds in {"clock": clock, "processor": processor}.items():
        print(f"{name}: median {statistics.median(seconds):.3f} s, slowest {max(seconds):.2f} s")
    print(f"peak memory: {before} MB before the first question, {peak_megabytes()} MB after")
    print(f"torch imported: {'torch' in sys.modules}")


async def main() -> None:
    """Run the bot on a new database."""
    structlog.configure(logger_factory=structlog.ReturnLoggerFactory())
    with tempfile.TemporaryDirectory() as folder:
        async with Telegram() as telegram:
            settings = Settings(
                _env_file=None,
                data_dir=folder,
                telegram_bot_token=TOKEN,
                telegram_api_url=telegram.url,
                telegram_messages_per_second=1000,
            )
            await measure(telegram, settings)


if __name__ == "__main__":
    asyncio.run(main())
