"""What a class's chart shows of its report."""

from lexiloop.bot.charts.pictures import ClassFigures
from lexiloop.bot.screen import shorten
from lexiloop.services.classes.reports import ClassReport

TASKS_SHOWN, DAYS_SHOWN = 5, 14
_WORDS_SHOWN = 6
_LONGEST_LABEL = 20


def figures(report: ClassReport) -> ClassFigures:
    standings = ((task.title, report.standing(task)) for task in report.tasks)
    return ClassFigures(
        students=len(report.students),
        days={
            day: sum(day in student.days for student in report.students)
            for day in report.last_days(DAYS_SHOWN)
        },
        tasks=[
            (shorten(title, _LONGEST_LABEL), (now.finished, now.under_way, now.not_begun))
            for title, now in standings
        ],
        words=[
            (shorten(one.word, _LONGEST_LABEL), one.students)
            for one in report.troubles[:_WORDS_SHOWN]
        ],
    )
