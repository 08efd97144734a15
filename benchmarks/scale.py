"""How much slower a lesson starts, and /stats answers, with ten times the words and history.

    python -m benchmarks.scale [--rounds 20] [--postgresql]

Two bots run side by side, each on its own database, and are asked in turn.
"""

import argparse
import asyncio
import os
import sys
from collections import defaultdict
from functools import partial
from statistics import median
from time import monotonic

from benchmarks.speed_history import add_history
from benchmarks.speed_rig import LEXILOOP, Rig, print_machine, print_table, running, verdict
from tests.standins.person import Person

SIZES = ((2_000, 20_000), (20_000, 200_000))  # words, attempts
COMMANDS = ("/lesson", "/stats")


async def veteran(rig: Rig, words: int, attempts: int) -> Person:
    person = rig.person(1)
    await person.register("en", "es", "B1")
    await rig.database.write(
        partial(add_history, user_id=person.id, native="en", words=words, attempts=attempts)
    )
    return person


async def visit(person: Person) -> dict[str, float]:
    """Seconds for each command. The answer in between leaves nothing for a cache to repeat."""
    seconds = {}
    for command in COMMANDS:
        await asyncio.sleep(0.1)  # The bot finishes with the update before.
        started = monotonic()
        await person.say(command)
        seconds[command] = monotonic() - started
        if command == "/lesson":
            await person.say([*person.question.options, "respuesta"][0])
            await person.say("/stop")
    return seconds


async def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--rounds", type=int, default=20)
    parser.add_argument("--postgresql", action="store_true", help="on servers that it starts")
    options, load = parser.parse_args(), os.getloadavg()[0]

    times = defaultdict(list)
    start = partial(running, LEXILOOP, options.postgresql)
    async with start() as small, start() as large:
        people = [await veteran(small, *SIZES[0]), await veteran(large, *SIZES[1])]
        for person in people:
            await visit(person)  # to warm up
        for _ in range(options.rounds):
            for size, person in zip(SIZES, people, strict=True):
                for command, seconds in (await visit(person)).items():
                    times[command, size].append(seconds)
        if faults := small.faults() + large.faults():
            sys.exit(faults[0])

    def row(command: str) -> tuple[str, ...]:
        before, after = (median(times[command, size]) * 1000 for size in SIZES)
        slower = f"{after / before:.2f} times"
        return (
            f"`{command}`",
            f"{before:.0f} ms",
            f"{after:.0f} ms",
            slower,
            verdict(after <= 2 * before),
        )

    sizes = (f"{words:,} words, {attempts:,} attempts" for words, attempts in SIZES)
    print_table(("Median reply", *sizes, "Slower by", "Target: ≤ 2 times"), *map(row, COMMANDS))
    print_machine(options.postgresql, load)


if __name__ == "__main__":
    asyncio.run(main())
