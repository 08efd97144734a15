"""A class's report, and the cards of one student and of one assignment."""

from collections.abc import Sequence
from dataclasses import asdict

from lexiloop.bot.features.classes.common import heading, progress_lines, sign, task_line
from lexiloop.bot.features.classes.taps import back_to, in_class, on_class
from lexiloop.bot.screen import Screen, shorten
from lexiloop.languages.texts import Html, Texts, join, paragraphs, tag
from lexiloop.services.classes.reports import DAYS, WEEK, ClassReport, Trouble
from lexiloop.services.classes.views import Student, Task

TASKS_SHOWN = 3
_NAMES_SHOWN, _WORDS_SHOWN, _ANSWERS_SHOWN = 8, 5, 2
_ON_A_CARD, _STUDENTS_LISTED = 6, 25
_LONGEST_NAME = 24


def report(t: Texts, shown: ClassReport) -> Screen:
    class_id = shown.about.class_id
    if not (shown.students and shown.tasks):
        ways = [
            on_class(t.plain("class-link"), class_id, "link"),
            on_class(t.plain("class-assign"), class_id, "assign"),
        ]
        text = paragraphs(heading(t, shown.about), t("class-report-empty"))
        return Screen(text, [ways, [back_to(t, class_id)]])
    troubles = [_trouble(t, one) for one in shown.troubles[:_WORDS_SHOWN]]
    text = paragraphs(
        heading(t, shown.about),
        _who_practised(t, shown),
        *(_standing(t, shown, task) for task in shown.tasks),
        join([t("class-troubles", days=DAYS), *troubles]) if troubles else None,
    )
    files = [
        on_class(t.plain("class-chart"), class_id, "chart"),
        on_class(t.plain("class-sheet"), class_id, "sheet"),
    ]
    each = on_class(t.plain("class-assignments"), class_id, "assignments")
    return Screen(text, [files, [each, back_to(t, class_id)]])


def student(t: Texts, shown: ClassReport) -> Screen:
    class_id, (who,) = shown.about.class_id, shown.students
    week = who.answers_from(shown.last_days(WEEK)[0])
    practice = t("class-not-practised", days=DAYS)
    if who.days:
        last = t.day(max(who.days))
        practice = t("class-practice", last=last, days=WEEK, given=week.given, right=week.right)
    tasks = shown.tasks[:_ON_A_CARD]
    text = paragraphs(
        join([tag("b", who.name), practice]),
        *(progress_lines(t, task, who.progress.get(task.assignment_id)) for task in tasks),
        t("class-rest-in-sheet") if len(shown.tasks) > len(tasks) else None,
    )
    remove = in_class(t.plain("class-remove"), class_id, "ask-remove", who.member_id)
    return Screen(text, [[remove], [back_to(t, class_id, "students")]])


def assignment(t: Texts, shown: ClassReport) -> Screen:
    """Those who are furthest behind come first."""
    class_id, (task,) = shown.about.class_id, shown.tasks
    item = task.assignment_id
    theirs = [(one.progress[item], one.name) for one in shown.students if item in one.progress]
    theirs.sort(key=lambda one: (one[0].known, one[0].begun))
    lines = [
        join([sign(task, done), t("class-student-progress", name=name, **asdict(done))], " ")
        for done, name in theirs[:_STUDENTS_LISTED]
    ]
    text = paragraphs(
        _standing(t, shown, task),
        join(lines),
        t("class-rest-in-sheet") if len(theirs) > len(lines) else None,
        t("class-what-is-known") if lines else None,
    )
    rows = [
        [in_class(t.plain("class-words-and-date"), class_id, "date", item)],
        [in_class(t.plain("class-withdraw"), class_id, "ask-withdraw", item)],
        [on_class(t.plain("class-sheet"), class_id, "sheet"), back_to(t, class_id, "assignments")],
    ]
    return Screen(text, rows)


def _who_practised(t: Texts, shown: ClassReport) -> Html:
    first = shown.last_days(WEEK)[0]
    busy = [one for one in shown.students if one.answers_from(first).given]
    idle = [one for one in shown.students if not one.answers_from(first).given]
    counts = t("class-practised", days=WEEK, count=len(busy), students=len(shown.students))
    return join([counts, _names(t, "✅", busy), _names(t, "💤", idle)])


def _names(t: Texts, icon: str, students: Sequence[Student]) -> Html | None:
    if not students:
        return None
    names = ", ".join(shorten(one.name, _LONGEST_NAME) for one in students[:_NAMES_SHOWN])
    more = len(students) - _NAMES_SHOWN
    return join([icon, names, t("class-and-more", count=more) if more > 0 else None], " ")


def _standing(t: Texts, shown: ClassReport, task: Task) -> Html:
    now = shown.standing(task)
    counts = t("class-standing", finished=now.finished, going=now.under_way, idle=now.not_begun)
    return join([join(["📝", task_line(t, task)], " "), counts])


def _trouble(t: Texts, trouble: Trouble) -> Html:
    word, translation = (shorten(one, _LONGEST_NAME) for one in (trouble.word, trouble.translation))
    line = t("class-trouble", word=word, translation=translation, count=trouble.students)
    wrong = [f"{text} ×{count}" for text, count in trouble.wrong_answers[:_ANSWERS_SHOWN]]
    return join([line, tag("i", f"✗ {', '.join(wrong)}") if wrong else None], " ")
