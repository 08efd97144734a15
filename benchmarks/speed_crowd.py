"""Many learners who each act on a steady beat, and what was measured meanwhile."""

import asyncio
import gc
import sys
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import partial
from itertools import cycle, permutations
from math import ceil
from random import Random
from time import monotonic
from typing import Any

from sqlalchemy import func, select

from benchmarks.speed_history import add_due_words
from benchmarks.speed_rig import Rig
from lexiloop.learning.levels import LEVELS
from lexiloop.storage.tables.lessons import Attempt
from tests.standins.person import Person

PAIRS = list(permutations(("en", "es", "ru"), 2))
DUE_WORDS = 15
RIGHT_SHARE = 0.8
# Parts that load on first use must count toward the memory.
TOUR = ("/stats", "/words", "/help", "/settings", "house", "/ask What is a noun?", "/cancel")


@dataclass
class Run:
    replies: list[float] = field(default_factory=list)  # seconds each
    answers: int = 0
    typed: int = 0
    faults: list[str] = field(default_factory=list)
    megabytes: list[float] = field(default_factory=list)  # once a second
    child_megabytes: float = 0  # at the end
    seconds: float = 0
    cpu_seconds: float = 0

    def percentile(self, share: float) -> float:
        return sorted(self.replies)[ceil(share * len(self.replies)) - 1]

    @property
    def cpu_per_answer(self) -> float:
        return self.cpu_seconds / self.answers


Move = Callable[[Person, Run, Random], dict[str, Any]]


def chatter(person: Person, run: Run, _rng: Random) -> dict[str, Any]:
    """The echo bot's traffic."""
    run.answers += 1
    return person.message("palabra")


def study(person: Person, run: Run, rng: Random) -> dict[str, Any]:
    """Answer the open question, or start the next lesson."""
    if (question := person.question) is None:
        return person.message("/lesson")
    run.answers += 1
    run.typed += not question.options
    try:
        return person.reply(rightly=rng.random() < RIGHT_SHARE)
    except StopIteration:  # The driver's answer key cannot tell these options apart.
        print(f"Guessed at {question} in {person.last.text!r}", file=sys.stderr)
        return person.press(question.options[0])


def courses() -> Iterator[tuple[str, str, str]]:
    """Every pair of languages at every level, round and round."""
    return cycle([(*pair, level) for level in LEVELS for pair in PAIRS])


async def enrol(rig: Rig, number: int) -> list[Person]:
    """Learners of all six language pairs and all levels, each at a lesson's first question."""
    people = [rig.person(user_id) for user_id in range(1, number + 1)]
    room = asyncio.Semaphore(20)

    async def prepare(person: Person, course: tuple[str, str, str]) -> None:
        async with room:
            await person.register(*course)
            await rig.database.write(partial(add_due_words, user_id=person.id, number=DUE_WORDS))
            for text in TOUR if person.id <= len(PAIRS) else ():
                await person.say(text)
                await asyncio.sleep(0.5)  # Some replies are two messages.
            await person.say("/lesson")

    await asyncio.gather(*map(prepare, people, courses()))
    # The driver loads its answer key on first use, which stops the stand-in for seconds. That would
    # be counted as the bot's delay, so each learner works out one answer now, and does not send it.
    for person in people:
        study(person, Run(), Random(1))
    return people


async def drive(rig: Rig, people: list[Person], move: Move, beat: float, seconds: float) -> Run:
    """A learner whose reply comes after their next beat acts at once, so no load is shed."""
    run, rng = Run(), Random(1)

    async def act(person: Person) -> None:
        due = started + rng.uniform(0, beat)
        while max(due, monotonic()) < started + seconds:
            await asyncio.sleep(due - monotonic())
            update, sent = move(person, run, rng), monotonic()
            try:
                await person.send(update)
            except asyncio.TimeoutError:
                run.faults.append(f"no reply to {update}")
            run.replies.append(monotonic() - sent)
            due += beat

    async def watch_memory() -> None:
        while monotonic() < started + seconds:
            run.megabytes.append(rig.megabytes())
            await asyncio.sleep(1)

    gc.freeze()  # The driver's own pauses would be counted as the bot's.
    started, cpu_before = monotonic(), rig.cpu_seconds()
    await asyncio.gather(watch_memory(), *map(act, people))
    run.seconds, run.cpu_seconds = monotonic() - started, rig.cpu_seconds() - cpu_before
    run.child_megabytes = rig.child_megabytes()
    run.faults += rig.faults()
    return run


async def check_stored(rig: Rig, run: Run) -> None:
    """A quick reply counts for nothing unless the answer was graded."""
    stored = await rig.database.read(lambda db: db.scalar(select(func.count(Attempt.attempt_id))))
    if stored != run.answers:
        run.faults.append(f"{run.answers} answers were sent, but {stored} were stored")
