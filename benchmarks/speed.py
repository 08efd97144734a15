"""Reply time, CPU and memory of the real process under a crowd, beside a bare echo bot.

    python -m benchmarks.speed [--minutes 20] [--only 100|1000] [--postgresql]

The crowd of 1,000 runs for --minutes, and gives the memory figures too. The crowd of 100 runs for
two minutes at most, and the echo bot for half a minute at most before each.
"""

import argparse
import asyncio
import os
import sys
from dataclasses import dataclass
from random import Random
from statistics import median
from time import monotonic
from typing import Any

from benchmarks.speed_crowd import Run, chatter, check_stored, courses, drive, enrol, study
from benchmarks.speed_rig import (
    ECHO,
    LEXILOOP,
    deliver,
    print_machine,
    print_table,
    running,
    verdict,
)
from tests.standins.person import Person

BEATS = {100: 3, 1000: 10}  # learners: seconds between one's answers
FLAT = 0.03
# Registering and opening a lesson is five steps, and a learner takes this long over each.
RUSH_SECONDS, RUSH_STEPS, RUSH_STEP = 10, 5, 0.5


@dataclass(frozen=True)
class Comparison:
    learners: int
    echo: Run
    bot: Run

    @property
    def crowd(self) -> str:
        return f"{self.learners:,} learners, every {BEATS[self.learners]} s"


async def compare(learners: int, seconds: float, postgresql: bool) -> Comparison:
    beat = BEATS[learners]
    async with running(ECHO) as rig:
        people = [rig.person(user_id) for user_id in range(1, learners + 1)]
        await people[0].say("warm up")
        echo = await drive(rig, people, chatter, beat, min(seconds, 30))
    async with running(LEXILOOP, postgresql) as rig:
        people = await enrol(rig, learners)
        print(f"{learners} learners for {seconds:.0f} s, pid {rig.process.pid}", file=sys.stderr)
        bot = await drive(rig, people, study, beat, seconds)
        await check_stored(rig, bot)
    for fault in (echo.faults + bot.faults)[:5]:
        print(fault[-300:], file=sys.stderr)
    return Comparison(learners, echo, bot)


async def rush(postgresql: bool) -> Run:
    """A class of 100 who all register and open a lesson within ten seconds."""
    run, rng = Run(), Random(1)

    async def timed(person: Person, update: dict[str, Any]) -> None:
        sent = monotonic()
        await deliver(person, update)
        run.replies.append(monotonic() - sent)
        await asyncio.sleep(sent + RUSH_STEP - monotonic())

    async def join(person: Person, course: tuple[str, str, str]) -> None:
        await asyncio.sleep(rng.uniform(0, RUSH_SECONDS - RUSH_STEPS * RUSH_STEP))
        await person.register(*course)
        await person.say("/lesson")

    async with running(LEXILOOP, postgresql) as rig:
        people = [Person(rig.telegram, timed, user_id) for user_id in range(1, 101)]
        await asyncio.gather(*map(join, people, courses()))
        run.faults += rig.faults() + [f"no question for {p.id}" for p in people if not p.question]
    return run


def rush_row(run: Run) -> tuple[str, ...]:
    p99, faults = run.percentile(0.99), len(run.faults)
    measured = f"p99 {p99:.3f} s, slowest {max(run.replies):.3f} s, {faults} errors"
    crowd = f"Reply, 100 learners who register and open a lesson within {RUSH_SECONDS} s"
    return crowd, "p99 ≤ 0.5 s", measured, verdict(p99 <= 0.5 and not faults)


def reply_row(one: Comparison) -> tuple[str, ...]:
    p99, slowest, faults = one.bot.percentile(0.99), max(one.bot.replies), len(one.bot.faults)
    if one.learners == 100:
        target, is_met = "p99 ≤ 0.5 s, none over 2 s", p99 <= 0.5 and slowest <= 2
    else:
        target, is_met = "p99 ≤ 2 s, no errors", p99 <= 2
    measured = f"p99 {p99:.3f} s, slowest {slowest:.3f} s, {faults} errors"
    return f"Reply, {one.crowd}", target, measured, verdict(is_met and not faults)


def cpu_row(one: Comparison) -> tuple[str, ...]:
    bot, echo = one.bot.cpu_per_answer, one.echo.cpu_per_answer
    measured = f"{bot / echo:.1f} times ({bot * 1000:.1f} ms against {echo * 1000:.2f} ms)"
    target = "≤ 4 times the echo bot's"
    return f"CPU per answer, {one.crowd}", target, measured, verdict(bot <= 4 * echo)


def memory_rows(run: Run) -> list[tuple[str, ...]]:
    samples, quarter = run.megabytes, len(run.megabytes) // 4
    quarters = [median(samples[n * quarter : (n + 1) * quarter]) for n in range(4)]
    growth = quarters[3] / quarters[1] - 1
    return [
        (
            "Memory, at its highest",
            "≤ 500 MB",
            f"{max(samples):.0f} MB",
            verdict(max(samples) <= 500),
        ),
        (
            f"Memory, by quarters of {run.seconds / 60:.0f} minutes",
            f"flat over 20 minutes: ≤ {FLAT:.0%} from the second to the last",
            f"{', '.join(f'{one:.0f}' for one in quarters)} MB ({growth:+.1%})",
            verdict(growth <= FLAT) if run.seconds >= 1199 else "too short to tell",
        ),
    ]


def detail_row(name: str, run: Run) -> tuple[str, ...]:
    times = (f"{run.percentile(share) * 1000:.0f}" for share in (0.5, 0.99, 1))
    return (
        name,
        f"{len(run.replies):,}",
        f"{len(run.replies) / run.seconds:.0f}",
        *times,
        f"{run.cpu_seconds / run.seconds:.0%}",
        f"{max(run.megabytes):.0f}",
    )


async def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--minutes", type=float, default=20)
    parser.add_argument("--only", type=int, choices=BEATS, help="run just this crowd")
    parser.add_argument("--postgresql", action="store_true", help="on a server that it starts")
    options, load = parser.parse_args(), os.getloadavg()[0]
    if options.minutes < 0.2:
        parser.error("--minutes must be 0.2 or more, so that every learner answers")

    lengths = {100: min(options.minutes, 2) * 60, 1000: options.minutes * 60}
    results = [
        await compare(learners, seconds, options.postgresql)
        for learners, seconds in lengths.items()
        if options.only in (None, learners)
    ]
    print_table(
        ("Measure", "Target", "Measured", "Verdict"),
        *map(reply_row, results),
        rush_row(await rush(options.postgresql)),
        *map(cpu_row, results),
        *memory_rows(results[-1].bot),
    )
    print_table(
        ("Run", "Replies", "A second", "Median, ms", "p99, ms", "Slowest, ms", "Of a core", "MB"),
        *(
            detail_row(f"{name}, {one.crowd}", run)
            for one in results
            for name, run in (("Lexiloop", one.bot), ("Echo", one.echo))
        ),
    )
    last = results[-1].bot
    print(f"{last.typed / last.answers:.0%} of the answers were typed, and the rest tapped.")
    print(f"The process that draws charts took another {last.child_megabytes:.0f} MB.")
    print_machine(options.postgresql, load)


if __name__ == "__main__":
    asyncio.run(main())
