"""What a teacher sees of a class: who practised, how far each has got, and what they miss."""

import asyncio
from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import dataclass, field, replace
from datetime import date, datetime, time, timedelta
from functools import partial
from typing import TypeVar

from sqlalchemy import URL
from sqlalchemy.orm import Session

from lexiloop.services.classes.access import taught
from lexiloop.services.classes.limits import tidy
from lexiloop.services.classes.views import Answers, AssignmentProgress, ClassName, Student, Task
from lexiloop.services.runtime.errors import StaleError
from lexiloop.services.runtime.learner import Learner
from lexiloop.services.runtime.transaction import Transaction
from lexiloop.storage.classes import assignments, members, results
from lexiloop.storage.database import Database

T = TypeVar("T")

DAYS, WEEK = 30, 7
# Anything longer is no try at the word, but a message typed into the wrong chat.
LONGEST_WRONG_ANSWER = 40

# Reports have a thread and a connection of their own, so lessons never wait for a reader.
_THREAD = ThreadPoolExecutor(1, thread_name_prefix="class-report")


@dataclass(frozen=True)
class Trouble:
    word: str
    translation: str
    students: int
    misses: int
    # The commonest first, each with its count. Who gave them is not kept.
    wrong_answers: list[tuple[str, int]]


@dataclass(frozen=True)
class StudentCounts:
    """How many students are at each stage of an assignment."""

    finished: int
    under_way: int
    not_begun: int


@dataclass(frozen=True)
class ClassReport:
    about: ClassName
    # In the teacher's time zone.
    now: datetime
    tasks: list[Task]
    students: list[Student] = field(default_factory=list)
    troubles: list[Trouble] = field(default_factory=list)

    def last_days(self, days: int) -> list[date]:
        return [self.now.date() - timedelta(days=ago) for ago in reversed(range(days))]

    def standing(self, task: Task) -> StudentCounts:
        theirs = [found for one in self.students if (found := one.progress.get(task.assignment_id))]
        finished = sum(one.known == task.size for one in theirs)
        not_begun = sum(not one.begun for one in theirs)
        return StudentCounts(finished, len(theirs) - finished - not_begun, not_begun)


async def of_class(
    learner: Learner, class_id: int, latest: int | None = None, days: int = DAYS
) -> ClassReport:
    """A view that shows only the `latest` assignments, or fewer `days` of practice, is quicker."""
    empty = await learner.read(_empty, class_id)
    order = replace(empty, tasks=empty.tasks[:latest])
    return await off_the_loop(partial(_fill_apart, learner.context.database.url, order, days))


async def off_the_loop(work: Callable[[], T]) -> T:
    return await asyncio.get_running_loop().run_in_executor(_THREAD, work)


def of_student(tx: Transaction, class_id: int, member_id: int) -> ClassReport:
    report = _with_students(tx.session, _empty(tx, class_id), DAYS, member_id)
    if not report.students:
        raise StaleError
    return report


def of_assignment(tx: Transaction, class_id: int, assignment_id: int) -> ClassReport:
    empty = _empty(tx, class_id)
    if not (tasks := [one for one in empty.tasks if one.assignment_id == assignment_id]):
        raise StaleError
    return replace(empty, tasks=tasks, students=students_with_progress(tx.session, class_id, tasks))


def students_with_progress(
    session: Session, class_id: int, tasks: Sequence[Task], member_id: int | None = None
) -> list[Student]:
    students = {
        one.member_id: Student(one.member_id, one.name)
        for one in members.of_class(session, class_id)
        if member_id in (None, one.member_id)
    }
    ids = [task.assignment_id for task in tasks]
    for member, assignment, begun, known in results.progress(session, class_id, ids, member_id):
        if member in students:  # On PostgreSQL, somebody may join between two queries.
            students[member].progress[assignment] = AssignmentProgress(begun, known)
    return list(students.values())


def _empty(tx: Transaction, class_id: int) -> ClassReport:
    about = ClassName.of(taught(tx, class_id))
    return ClassReport(
        about, tx.now, [Task.of(one) for one in assignments.of_class(tx.session, class_id)]
    )


def _fill_apart(url: URL, empty: ClassReport, days: int) -> ClassReport:
    def fill(session: Session) -> ClassReport:
        return replace(_with_students(session, empty, days), troubles=_troubles(session, empty))

    with closing(Database(url)) as database:
        return database.read_blocking(fill)


def _with_students(
    session: Session, empty: ClassReport, days: int, member_id: int | None = None
) -> ClassReport:
    class_id, since = empty.about.class_id, _since(empty, days)
    students = students_with_progress(session, class_id, empty.tasks, member_id)
    practice: dict[int, dict[date, Answers]] = defaultdict(dict)
    for member, day, given, right in results.practice(session, class_id, since, member_id):
        practice[member][day] = Answers(given, right)
    return replace(empty, students=[replace(one, days=practice[one.member_id]) for one in students])


def _troubles(session: Session, report: ClassReport) -> list[Trouble]:
    """The words that the most students miss come first."""
    misses = results.misses(session, report.about.class_id, _since(report, DAYS))
    pairs = results.pairs(session, report.about.class_id)
    by_word: dict[tuple[str, str], list[tuple[int, str]]] = defaultdict(list)
    for member, word_id, answer in misses:
        if word_id in pairs:
            by_word[pairs[word_id]].append((member, answer))
    troubles = [
        Trouble(*pair, len({member for member, _ in rows}), len(rows), _commonest(rows))
        for pair, rows in by_word.items()
    ]
    return sorted(troubles, key=lambda one: (-one.students, -one.misses, one.word))


def _commonest(misses: Sequence[tuple[int, str]]) -> list[tuple[str, int]]:
    counts: Counter[str] = Counter()
    for answer, count in Counter(answer for _, answer in misses).items():
        if len(answer) <= LONGEST_WRONG_ANSWER and (shown := tidy(answer).lower()):
            counts[shown] += count
    # Ties go by the alphabet, or their order would tell whose answer each is.
    return sorted(counts.items(), key=lambda one: (-one[1], one[0]))


def _since(report: ClassReport, days: int) -> datetime:
    return datetime.combine(report.last_days(days)[0], time(), report.now.tzinfo)
