"""How long a report on a large class takes, and how long another learner waits meanwhile.

    python -m benchmarks.classes [--students 200] [--rounds 3] [--postgresql]

The class has had 30 assignments of 25 words. Every student has given 25 answers, a fifth of them
wrong, on each of the last 60 days. The bot is a real process, and the times are by the clock.
"""

import argparse
import asyncio
import os
import sys
from collections.abc import Awaitable
from datetime import timedelta
from functools import partial
from random import Random
from statistics import median
from time import monotonic
from typing import Any

from sqlalchemy import case, func, insert, literal, select, text
from sqlalchemy.orm import Session

from benchmarks.speed_rig import LEXILOOP, Rig, print_machine, print_table, running, verdict
from lexiloop.learning.ruling import Ruling
from lexiloop.learning.word_state import Direction, Mode, Status, WordState
from lexiloop.services.lists.entries import from_sense
from lexiloop.services.runtime.context import utc_now
from lexiloop.storage.classes import assignments, members
from lexiloop.storage.imports.imported_words import insert_all
from lexiloop.storage.tables.classes import AssignedWord, HandedWord, Handout, Member
from lexiloop.storage.tables.learners import Profile, User
from lexiloop.storage.tables.lessons import Attempt, Lesson
from lexiloop.storage.tables.words import UserWord, Word
from tests.standins.person import Person

ASSIGNMENTS, WORDS, DAYS = 30, 25, 60
CLASS_ID, FIRST_STUDENT = 1, 1000
TARGET_SECONDS = 2


def add_school_year(session: Session, students: int) -> None:
    now, rng = utc_now(), Random(1)
    query = select(Word).where(Word.language == "es", Word.is_taught).order_by(Word.rank)
    words = session.scalars(query.limit(ASSIGNMENTS * WORDS)).all()
    for number in range(ASSIGNMENTS):
        some = words[number * WORDS : (number + 1) * WORDS]
        copies = [(one.word, one.sense["en"].lemma, from_sense(one.sense, "es")) for one in some]
        row = assignments.replace_draft(session, CLASS_ID, f"Week {number + 1}", copies, now)
        row.due_on = now.date() + timedelta(days=7 * (number + 2 - ASSIGNMENTS))
    ids = select(AssignedWord.assigned_word_id, AssignedWord.assignment_id)
    assigned = session.execute(ids.order_by(AssignedWord.assigned_word_id)).all()
    long_ago = now - timedelta(days=7 * ASSIGNMENTS)

    for user_id in range(FIRST_STUDENT, FIRST_STUDENT + students):
        common = {"user_id": user_id, "created_at": long_ago}
        languages = {"native_language": "en", "interface_language": "en"}
        session.execute(insert(User), common | languages | {"last_active_at": now})
        profile = common | {"target_language": "es", "level": "A1", "is_active": True}
        (profile_id,) = insert_all(session, Profile, [profile])
        member = members.add(session, CLASS_ID, user_id, f"Student {user_id}", long_ago)
        theirs = {"profile_id": profile_id, "added_at": long_ago}
        own = [theirs | {"word_id": one.word_id, "status": rng.choice([*Status])} for one in words]
        own_ids = insert_all(session, UserWord, own)
        given = {"member_id": member.member_id, "given_at": long_ago}
        handouts = [given | {"assignment_id": one} for _, one in assigned[::WORDS]]
        handout_ids = insert_all(session, Handout, handouts)
        handed = [
            {"handout_id": handout_ids[at // WORDS], "assigned_word_id": one, "user_word_id": own}
            for at, ((one, _), own) in enumerate(zip(assigned, own_ids, strict=True))
        ]
        session.connection().execute(insert(HandedWord), handed)
    # Lessons are stored day by day, as they would be, so a student's answers lie far apart.
    firsts = select(UserWord.profile_id).join(HandedWord).distinct()
    profile_ids = session.scalars(firsts).all()
    days = [now - timedelta(days=ago) for ago in reversed(range(DAYS))]
    lessons = [
        {
            "profile_id": one,
            "started_at": day,
            "completed_at": day,
            "remaining": (),
            "words_count": WORDS,
        }
        for day in days
        for one in profile_ids
    ]
    session.execute(insert(Lesson), lessons)
    _add_attempts(session)
    if session.get_bind().dialect.name == "postgresql":
        session.execute(text("ANALYZE"))  # A server does this by itself within a minute.


def _add_attempts(session: Session) -> None:
    """Each lesson asks the words of one assignment."""
    same = {
        "direction": Direction.TO_NATIVE, "test_type": Mode.TYPED, "correct_answer": "answer",
        "ruling": Ruling.CORRECT, "hinted": False, "status_after": Status.REVIEWING,
        "correct_count_before": 0, "state_before": WordState(),
    }  # fmt: skip
    columns: dict[str, Any] = {
        name: literal(one, Attempt.__table__.c[name].type) for name, one in same.items()
    }
    mixed = HandedWord.user_word_id * 7 + Lesson.lesson_id // 3
    columns |= {
        "lesson_id": Lesson.lesson_id, "user_word_id": HandedWord.user_word_id,
        "attempted_at": Lesson.started_at, "day": func.date(Lesson.started_at),
        "is_correct": mixed % 5 != 0,
        "user_answer": case({n: f"answer {n}" for n in range(7)}, value=mixed % 7),
    }  # fmt: skip
    rows = (
        select(*columns.values())
        .join_from(Lesson, Profile)
        .join(Member, Member.user_id == Profile.user_id)
        .join(Handout, Handout.member_id == Member.member_id)
        .join(HandedWord, HandedWord.handout_id == Handout.handout_id)
        .where(Handout.assignment_id == Lesson.lesson_id // 97 % ASSIGNMENTS + 1)
        .order_by(Lesson.lesson_id)
    )
    session.execute(insert(Attempt).from_select(list(columns), rows))


async def while_answering(rig: Rig, other: Person, work: Awaitable[object]) -> list[float]:
    """The work's seconds, the bot's processor seconds, and the other learner's slowest reply."""

    async def timed() -> float:
        await work
        return monotonic() - started

    started, cpu, slowest = monotonic(), rig.cpu_seconds(), 0.0
    task = asyncio.create_task(timed())
    while not task.done():
        asked = monotonic()
        question = other.question
        await other.say([*question.options, "respuesta"][0] if question else "/lesson")
        slowest = max(slowest, monotonic() - asked)
        await asyncio.wait([task], timeout=0.1)
    return [task.result(), rig.cpu_seconds() - cpu, slowest]


async def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--students", type=int, default=200)
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--postgresql", action="store_true", help="on a server that it starts")
    options, load = parser.parse_args(), os.getloadavg()[0]

    async with running(LEXILOOP, options.postgresql) as rig:
        teacher, other = rig.person(1), rig.person(2)
        await teacher.say("/class")
        for label in ("English", "Open a class", "Español"):
            await teacher.tap(label)
        await teacher.say("Spanish")
        overview = await teacher.tap("Back")
        await other.register()
        await rig.database.write(partial(add_school_year, students=options.students))
        await other.say("/lesson")
        report = await teacher.tap("Report", on=overview)
        if f"{options.students} of {options.students}" not in report.text:
            sys.exit(f"The report misses students:\n{report.text}")

        # A screen that has not changed is not sent again, so the report is asked for under a file.
        works = {
            "Chart": lambda: teacher.tap("Chart", on=report),
            "Screen": lambda: teacher.tap("Back"),
            "Spreadsheet": lambda: teacher.tap("Spreadsheet"),
            "No report": lambda: asyncio.sleep(1),
        }
        times: dict[str, list[list[float]]] = {name: [] for name in works}
        for _ in range(options.rounds):
            for name, work in works.items():
                times[name].append(await while_answering(rig, other, work()))
        if faults := rig.faults():
            sys.exit(faults[0])

    def row(name: str) -> tuple[str, ...]:
        seconds, cpu, slowest = zip(*times[name], strict=True)
        is_met = "" if name == "No report" else verdict(median(seconds) < TARGET_SECONDS)
        figures = (
            f"{median(seconds):.2f} s",
            f"{median(cpu):.2f} s",
            f"{max(slowest) * 1000:.0f} ms",
        )
        return name, *figures, is_met

    heading = ("Median", "Bot's CPU", "Another learner's slowest reply", "Target: under 2 s")
    print_table((f"{options.students} students", *heading), *map(row, works))
    print_machine(options.postgresql, load)


if __name__ == "__main__":
    asyncio.run(main())
