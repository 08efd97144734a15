"""The list of classes, and the screens on which a teacher runs one."""

from collections.abc import Iterable

from lexiloop.bot.features.class_notes.taps import teacher_row
from lexiloop.bot.features.classes.common import heading, paged, task_line, turning
from lexiloop.bot.features.classes.taps import (
    NewClass,
    TeacherSpeaks,
    back_to,
    in_class,
    on_class,
)
from lexiloop.bot.screen import Go, Screen, back, button, go, in_rows
from lexiloop.languages.catalog import Language
from lexiloop.languages.texts import Texts, join, paragraphs
from lexiloop.services.classes.limits import MAX_STUDENTS
from lexiloop.services.classes.teaching import MyClasses, TaughtClass

_STUDENTS_A_PAGE = 16


def ask_native(t: Texts, languages: Iterable[Language]) -> Screen:
    rows = [[button(one.name, TeacherSpeaks(language=one.code))] for one in languages]
    return Screen(paragraphs(t("class-intro"), t("ask-native")), [*rows, [back(t, "start")]])


def menu(t: Texts) -> Screen:
    """The main menu of a teacher who learns no language."""
    learn = button(t.plain("class-learn-too"), Go(to="languages"))
    rows = [[go(t, "class")], [go(t, "lists")], [go(t, "settings"), go(t, "help")], [learn]]
    return Screen(t("class-teachers-menu"), rows)


def classes(t: Texts, mine: MyClasses) -> Screen:
    rows = [
        [on_class(f"{icon} {one.name}", one.class_id)]
        for icon, some in (("🎓", mine.taught), ("🎒", mine.attended))
        for one in some
    ]
    text = t("class-yours") if rows else paragraphs(t("class-intro"), t("class-how-to-join"))
    return Screen(text, [*rows, [button(t.plain("class-new"), NewClass())], [back(t, "start")]])


def ask_language(t: Texts, languages: Iterable[Language]) -> Screen:
    rows = [[button(one.name, NewClass(language=one.code))] for one in languages]
    return Screen(t("class-ask-language"), [*rows, [back(t, "class")]])


def overview(t: Texts, taught: TaughtClass) -> Screen:
    class_id = taught.about.class_id
    latest = t("class-no-tasks")
    if taught.tasks:
        latest = join(["📝", task_line(t, taught.tasks[0])], " ")
    text = paragraphs(
        join([heading(t, taught.about), t("class-student-count", count=len(taught.students))]),
        latest,
        None if taught.students else t("class-invite-first"),
    )
    rows = [
        [
            on_class(t.plain("class-assign"), class_id, "assign"),
            on_class(t.plain("class-report"), class_id, "report"),
        ],
        [
            on_class(t.plain("class-assignments"), class_id, "assignments"),
            on_class(t.plain("class-students"), class_id, "students"),
        ],
        [
            on_class(t.plain("class-link"), class_id, "link"),
            on_class(t.plain("class-manage"), class_id, "manage"),
        ],
        teacher_row(t, class_id),
        [back(t, "class")],
    ]
    return Screen(text, rows)


def link(t: Texts, taught: TaughtClass, url: str | None) -> Screen:
    class_id = taught.about.class_id
    if url is None:
        text = t("class-link-off")
        buttons = [on_class(t.plain("class-link-make"), class_id, "new-link")]
    else:
        text = paragraphs(t("class-link-on", most=MAX_STUDENTS), url)
        buttons = [
            on_class(t.plain("class-assign"), class_id, "assign"),
            on_class(t.plain("class-link-replace"), class_id, "new-link"),
            on_class(t.plain("class-link-revoke"), class_id, "no-link"),
        ]
    rows = in_rows([*buttons, back_to(t, class_id)], 1)
    return Screen(paragraphs(heading(t, taught.about), text), rows)


def students(t: Texts, taught: TaughtClass, page: int) -> Screen:
    class_id = taught.about.class_id
    shown, turns = paged(taught.students, page, turning(class_id, "students"), _STUDENTS_A_PAGE)
    buttons = [in_class(one.name, class_id, "student", one.member_id) for one in shown]
    readmit = on_class(t.plain("class-readmit", count=taught.removed), class_id, "readmit")
    text = join([heading(t, taught.about), t("class-student-count", count=len(taught.students))])
    ways = [on_class(t.plain("class-link"), class_id, "link"), back_to(t, class_id)]
    return Screen(text, [*in_rows(buttons, 2), turns, [readmit] if taught.removed else [], ways])


def assignments(t: Texts, taught: TaughtClass, page: int) -> Screen:
    class_id = taught.about.class_id
    shown, turns = paged(taught.tasks, page, turning(class_id, "assignments"))
    rows = [
        [in_class(f"{t.day(one.due_on)} · {one.title}", class_id, "assignment", one.assignment_id)]
        for one in shown
    ]
    text = t("class-pick-task") if rows else t("class-no-tasks")
    ways = [on_class(t.plain("class-assign"), class_id, "assign"), back_to(t, class_id)]
    return Screen(paragraphs(heading(t, taught.about), text), [*rows, turns, ways])


def manage(t: Texts, taught: TaughtClass) -> Screen:
    class_id = taught.about.class_id
    buttons = [
        on_class(t.plain("class-rename"), class_id, "rename"),
        on_class(t.plain("class-close"), class_id, "ask-close"),
        back_to(t, class_id),
    ]
    return Screen(heading(t, taught.about), in_rows(buttons, 1))
