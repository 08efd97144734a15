"""What a teacher and a student see of a question, its answer, and the answers that are kept."""

import re
from collections.abc import Sequence

from lexiloop.bot.features.class_notes.lists import opening, rows_of
from lexiloop.bot.features.class_notes.taps import (
    OnClassQuestion,
    OnNotes,
    QuestionAction,
    ToTeacher,
    on_notes,
)
from lexiloop.bot.features.classes.taps import OnClass
from lexiloop.bot.screen import Button, Row, Screen, back, button, go, shorten
from lexiloop.languages.texts import Html, Texts, join, paragraphs, tag
from lexiloop.services.ask.exchanges import Classroom
from lexiloop.services.classes.notes.kept import KeptView
from lexiloop.services.classes.notes.limits import NotesError
from lexiloop.services.classes.notes.pages import NotesPage
from lexiloop.services.classes.notes.questions import QuestionView

# A teacher's messages about a question begin with its number. A reply to any of them is thus known
# for an answer, even after the student has left and the question is gone.
_NUMBER = re.compile(r"📩 #([0-9]{1,15}) ")
_SHORT, _LONG = 250, 600


def number_in(text: str) -> int | None:
    found = _NUMBER.match(text)
    return int(found[1]) if found else None


def for_teacher(t: Texts, question: QuestionView) -> Screen:
    asked = question.asked
    earlier, said = shorten(asked.earlier_question, _SHORT), shorten(asked.tutor_answer, _LONG)
    text = paragraphs(
        join([_heading(question), tag("blockquote", asked.question)]),
        t("notes-follows-up", question=earlier) if earlier else None,
        join([t("notes-did-not-help"), tag("blockquote", said)]) if said else None,
        t("notes-how-to-answer") if question.is_waiting else t("notes-closed-already"),
    )
    moves = [_on(t.plain("notes-answer"), question, "answer")]
    moves += [_on(t.plain("notes-dismiss"), question, "dismiss")] * question.is_waiting
    return Screen(text, [moves, [_all_waiting(t, question)]])


def answer_prompt(t: Texts, question: QuestionView) -> Screen:
    text = join([_heading(question), tag("blockquote", question.asked.question)])
    cancel = OnClassQuestion(question_id=question.question_id, action="open")
    return Screen(paragraphs(text, t("notes-write-answer")), [[back(t, cancel)]])


def answered(t: Texts, question: QuestionView, has_arrived: bool, in_lesson: bool) -> Screen:
    outcome = t("notes-answer-sent") if has_arrived else t("notes-answer-waits")
    text = paragraphs(join([_heading(question), outcome]), t("notes-keep-offer"))
    ways = [_all_waiting(t, question), *[go(t, "lesson", keep=True)] * in_lesson]
    return Screen(text, [[_on(t.plain("notes-keep"), question, "keep")], ways])


def dismissed(t: Texts, question: QuestionView, has_arrived: bool) -> Screen:
    outcome = t("notes-dismissed") if has_arrived else t("notes-dismissal-waits")
    asked = tag("blockquote", shorten(question.asked.question, _SHORT))
    return Screen(join([_heading(question), asked, outcome]), [[_all_waiting(t, question)]])


def waiting(t: Texts, page: NotesPage) -> Screen:
    def opener(label: str, question_id: int) -> Button:
        return button(label, OnClassQuestion(question_id=question_id, action="open"))

    rows = [*rows_of(page, "waiting", opener), [back(t, OnNotes(class_id=page.class_id))]]
    return Screen(t("notes-waiting", name=page.class_name, count=page.total), rows)


def kept_list(t: Texts, page: NotesPage) -> Screen:
    rows = rows_of(page, "kept", opening(page, "one-kept"))
    rows.append([back(t, OnNotes(class_id=page.class_id))])
    return Screen(t("notes-kept", name=page.class_name, count=page.total), rows)


def one_kept(t: Texts, kept: KeptView) -> Screen:
    withdraw = on_notes(t.plain("notes-withdraw"), kept.class_id, "withdraw", kept.kept_id)
    rows = [[withdraw, back(t, OnNotes(class_id=kept.class_id, action="kept"))]]
    return Screen(join([t("notes-is-kept"), tag("blockquote", kept.answer)]), rows)


def teacher_buttons(t: Texts, classes: Sequence[Classroom], exchange_id: int = 0) -> list[Row]:
    def label(one: Classroom) -> str:
        return t.plain("go-teacher") if len(classes) == 1 else f"✉️ {one.name}"

    return [
        [button(label(one), ToTeacher(class_id=one.class_id, exchange_id=exchange_id))]
        for one in classes
    ]


def question_prompt(t: Texts, class_id: int, class_name: str, own_name: str) -> Screen:
    text = t("notes-write-question", name=class_name, student=own_name)
    return Screen(text, [[back(t, OnNotes(class_id=class_id, action="mine"))]])


def passed_on(t: Texts, question: QuestionView, has_arrived: bool) -> Screen:
    sent = t("notes-passed-on", name=question.class_name, student=question.student_name)
    text = sent if has_arrived else t("notes-teacher-unreachable", name=question.class_name)
    return Screen(text, [_student_ways(t, question)])


def for_student(t: Texts, question: QuestionView) -> Screen:
    asked = tag("blockquote", shorten(question.asked.question, _SHORT))
    if question.answer:
        heading = t("notes-teacher-answers", name=question.class_name)
    elif question.is_waiting:
        heading = t("notes-still-waiting", name=question.class_name)
    else:
        heading = t("notes-teacher-dismissed", name=question.class_name)
    return Screen(join([heading, asked, question.answer]), [_student_ways(t, question)])


def own_list(t: Texts, page: NotesPage) -> Screen:
    class_id = page.class_id
    write = button(t.plain("go-teacher"), ToTeacher(class_id=class_id))
    rows = [
        *rows_of(page, "mine", opening(page, "one-mine")),
        [on_notes(t.plain("go-ask"), class_id, "ask"), write],
        [back(t, OnClass(class_id=class_id))],
    ]
    return Screen(paragraphs(tag("b", page.class_name), t("notes-student-about")), rows)


def refused(t: Texts, refusal: NotesError) -> Screen:
    ways = [go(t, "lesson", keep=True), go(t, "start", keep=True)]
    return Screen(t(refusal.text, **refusal.details), [ways])


def _heading(question: QuestionView) -> Html:
    who = [f"📩 #{question.question_id}", tag("b", question.student_name), question.class_name]
    return join(who, " · ")


def _on(label: str, question: QuestionView, action: QuestionAction) -> Button:
    return button(label, OnClassQuestion(question_id=question.question_id, action=action))


def _all_waiting(t: Texts, question: QuestionView) -> Button:
    tap = OnNotes(class_id=question.class_id, action="waiting", keep=True)
    return button(t.plain("notes-all-questions"), tap)


def _student_ways(t: Texts, question: QuestionView) -> Row:
    mine = OnNotes(class_id=question.class_id, action="mine", keep=True)
    return [go(t, "ask", keep=True), button(t.plain("notes-my-questions"), mine)]
