"""What a student sees: the invitation, their assignments, and the notice of a new one."""

from lexiloop.bot.features.class_notes.taps import student_row
from lexiloop.bot.features.classes.common import (
    heading,
    paged,
    progress_lines,
    task_line,
    turning,
)
from lexiloop.bot.features.classes.taps import Join, back_to, in_class, on_class
from lexiloop.bot.screen import Button, Screen, back, button, go, in_rows
from lexiloop.languages.texts import Html, Texts, join, paragraphs
from lexiloop.services.classes.attending import AttendedClass, Invitation
from lexiloop.services.classes.handing_out import AssignmentNotice
from lexiloop.services.classes.views import Task

_TASKS_A_PAGE = 4


def invitation(t: Texts, invited: Invitation) -> Screen:
    text = paragraphs(join([t("class-invited"), heading(t, invited.about)]), t("class-consent"))
    agree = button(t.plain("class-join"), Join(token=invited.token, step="agree"))
    return Screen(text, [[agree], [go(t, "start")]])


def ask_name(t: Texts, token: str, telegram_name: str | None) -> Screen:
    rows = [[back(t, Join(token=token, step="invitation"))]]
    if telegram_name:
        label = t.plain("class-use-name", name=telegram_name)
        rows.insert(0, [button(label, Join(token=token, step="name"))])
    return Screen(t("class-ask-own-name"), rows)


def overview(t: Texts, attended: AttendedClass, page: int = 0, news: Html | None = None) -> Screen:
    class_id, me = attended.about.class_id, attended.me
    shown, turns = paged(attended.tasks, page, turning(class_id, "open"), _TASKS_A_PAGE)
    text = paragraphs(
        news,
        join([heading(t, attended.about), t("class-your-name", name=me.name)]),
        *(progress_lines(t, task, me.progress.get(task.assignment_id)) for task in shown),
        None if shown else t("class-nothing-assigned"),
    )
    rows = [
        *([_practise(f"▶️ {task.title}", class_id, task)] for task in shown),
        turns,
        student_row(t, class_id),
        [on_class(t.plain("class-seen"), class_id, "seen")],
        [back(t, "class"), go(t, "start")],
    ]
    return Screen(text, rows)


def what_is_seen(t: Texts, attended: AttendedClass) -> Screen:
    class_id = attended.about.class_id
    buttons = [
        on_class(t.plain("class-change-name"), class_id, "own-name"),
        on_class(t.plain("class-leave"), class_id, "ask-leave"),
        back_to(t, class_id),
    ]
    return Screen(paragraphs(heading(t, attended.about), t("class-consent")), in_rows(buttons, 1))


def notice(t: Texts, new: AssignmentNotice) -> Screen:
    class_id = new.about.class_id
    text = paragraphs(
        heading(t, new.about),
        join([t("class-new-task"), task_line(t, new.task)]),
        t("class-words-first"),
        untranslated(t, new.untranslated),
    )
    practise = _practise(t.plain("class-practise"), class_id, new.task)
    return Screen(text, [[practise], [on_class(t.plain("class-open"), class_id)]])


def untranslated(t: Texts, count: int) -> Html | None:
    """Only the student is told, since the teacher must not learn their languages."""
    return t("class-untranslated", count=count) if count else None


def _practise(label: str, class_id: int, task: Task) -> Button:
    return in_class(label, class_id, "practise", task.assignment_id)
