"""A class's report as an Excel workbook."""

from collections.abc import Iterator
from functools import partial

from lexiloop.exchange.workbook import Row, Sheet, workbook
from lexiloop.languages.texts import Texts
from lexiloop.services.classes import reports
from lexiloop.services.classes.limits import tidy
from lexiloop.services.classes.reports import DAYS, WEEK, ClassReport
from lexiloop.services.runtime.learner import Learner
from lexiloop.services.runtime.worker import JobKind, Limits

_JOB = JobKind("class-spreadsheet", at_once=2)
_LIMITS = Limits(cpu_seconds=60, seconds=300, megabytes=500)
_WRONG_ANSWERS = 10


async def write(learner: Learner, t: Texts, report: ClassReport) -> bytes:
    """Raises `WorkerError` if the file cannot be made."""
    work = partial(workbook, await reports.off_the_loop(partial(_sheets, t, report)))
    # It has a slot of its own, so that it does not wait for the teacher's import.
    slot = f"spreadsheet-{learner.user_id}"
    return await learner.context.workers.run(_JOB, slot, _LIMITS, work)


def _sheets(t: Texts, report: ClassReport) -> list[Sheet]:
    return [
        (title, [[tidy(one) if isinstance(one, str) else one for one in row] for row in rows])
        for title, rows in (
            (t.plain("class-sheet-progress"), _progress(t, report)),
            (t.plain("class-sheet-practice"), _practice(t, report)),
            (t.plain("class-sheet-words"), _words(t, report)),
        )
    ]


def _progress(t: Texts, report: ClassReport) -> Iterator[Row]:
    yield [
        t.plain("class-sheet-student"),
        *(
            t.plain(key, title=task.title, day=t.day(task.due_on), size=task.size)
            for task in report.tasks
            for key in ("class-sheet-known", "class-sheet-begun")
        ),
    ]
    for student in report.students:
        theirs = (student.progress.get(task.assignment_id) for task in report.tasks)
        counts = ((one.known, one.begun) if one else (None, None) for one in theirs)
        yield [student.name, *(count for pair in counts for count in pair)]


def _practice(t: Texts, report: ClassReport) -> Iterator[Row]:
    week_from = report.last_days(WEEK)[0]
    # A student's calendar may be a day ahead of the teacher's, or behind it.
    days = sorted(set(report.last_days(DAYS)).union(*(one.days for one in report.students)))[::-1]
    yield [
        t.plain("class-sheet-student"),
        t.plain("class-sheet-last"),
        t.plain("class-sheet-answers", days=WEEK),
        t.plain("class-sheet-right"),
        *days,
    ]
    for student in report.students:
        week = student.answers_from(week_from)
        daily = (student.days[day].given if day in student.days else None for day in days)
        yield [student.name, max(student.days, default=None), week.given, week.right, *daily]


def _words(t: Texts, report: ClassReport) -> Iterator[Row]:
    yield [
        t.plain("class-sheet-word"),
        t.plain("class-sheet-translation"),
        t.plain("class-sheet-missed-by"),
        t.plain("class-sheet-misses", days=DAYS),
        t.plain("class-sheet-wrong"),
    ]
    for one in report.troubles:
        wrong = "; ".join(f"{text} ×{count}" for text, count in one.wrong_answers[:_WRONG_ANSWERS])
        yield [one.word, one.translation, one.students, one.misses, wrong or None]
