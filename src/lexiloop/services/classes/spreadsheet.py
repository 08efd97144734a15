"""A class's report as an Excel workbook."""

from collections.abc import Iterator, Sequence
from datetime import date
from io import BytesIO

from lexiloop.languages.texts import Texts
from lexiloop.services.classes.limits import tidy
from lexiloop.services.classes.reports import DAYS, WEEK, Report

Row = Sequence[str | int | date | None]

_WRONG_ANSWERS = 10
_FIRST_WIDTH, _WIDTH, _HEADER_HEIGHT = 28, 16, 64


def workbook(t: Texts, report: Report) -> bytes:
    # The library takes long to import, and most bots never need it.
    from openpyxl import Workbook
    from openpyxl.cell import WriteOnlyCell
    from openpyxl.styles import Alignment, Font
    from openpyxl.utils import get_column_letter

    def cell(value: str | int | date | None, is_header: bool) -> object:
        if not (is_header or isinstance(value, str)):
            return value
        made = WriteOnlyCell(sheet, tidy(value) if isinstance(value, str) else value)
        if isinstance(value, str):
            # Or a name such as "=1+1" would be a formula, at once or after the cell is edited.
            made.data_type, made.quotePrefix = "s", True
        if is_header:
            made.font, made.alignment = Font(bold=True), Alignment(wrap_text=True, vertical="top")
        return made

    book = Workbook(write_only=True)
    for title, (header, *rows) in (
        (t.plain("class-sheet-progress"), _progress(t, report)),
        (t.plain("class-sheet-practice"), _practice(t, report)),
        (t.plain("class-sheet-words"), _words(t, report)),
    ):
        sheet = book.create_sheet(title)
        sheet.freeze_panes, sheet.row_dimensions[1].height = "B2", _HEADER_HEIGHT
        for number in range(1, len(header) + 1):
            width = _FIRST_WIDTH if number == 1 else _WIDTH
            sheet.column_dimensions[get_column_letter(number)].width = width
        for row in (header, *rows):
            sheet.append([cell(value, row is header) for value in row])
    book.save(content := BytesIO())
    return content.getvalue()


def _progress(t: Texts, report: Report) -> Iterator[Row]:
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


def _practice(t: Texts, report: Report) -> Iterator[Row]:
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


def _words(t: Texts, report: Report) -> Iterator[Row]:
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
