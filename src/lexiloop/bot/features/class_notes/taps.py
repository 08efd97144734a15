"""The data of the buttons about a class's notes, questions and kept answers."""

from typing import Literal

from aiogram.filters.callback_data import CallbackData

from lexiloop.bot.features.classes.taps import Number
from lexiloop.bot.screen import Button, Row, button
from lexiloop.languages.texts import Texts

NotesAction = Literal[
    "open", "add", "try", "files", "file", "replace", "ask-remove", "remove",
    "waiting", "kept", "one-kept", "withdraw",
    "mine", "one-mine", "ask",
]  # fmt: skip
QuestionAction = Literal["open", "answer", "dismiss", "keep"]


class OnNotes(CallbackData, prefix="notes"):
    class_id: Number
    action: NotesAction = "open"
    # This is a page of a list, or the id of one of its items.
    number: Number = 0
    # The reply comes as a new message, and leaves the tapped one as it is.
    keep: bool = False


class OnClassQuestion(CallbackData, prefix="classq"):
    question_id: Number
    action: QuestionAction


class ToTeacher(CallbackData, prefix="toteacher"):
    """Passes on an exchange with the tutor. Without one, the student is asked to write."""

    class_id: Number
    exchange_id: Number = 0


def on_notes(label: str, class_id: int, action: NotesAction = "open", number: int = 0) -> Button:
    return button(label, OnNotes(class_id=class_id, action=action, number=number))


def teacher_row(t: Texts, class_id: int) -> Row:
    return [on_notes(t.plain("notes-button"), class_id)]


def student_row(t: Texts, class_id: int) -> Row:
    return [on_notes(t.plain("notes-student-button"), class_id, "mine")]
