"""The data of the buttons about classes."""

from typing import Annotated, Literal

from aiogram.filters.callback_data import CallbackData
from pydantic import Field

from lexiloop.bot.screen import Button, button
from lexiloop.languages.texts import Texts
from lexiloop.services.learners.links import TOKEN_PATTERN

# A forged number must still fit the database's integers.
Number = Annotated[int, Field(ge=0, lt=2**53)]

ClassAction = Literal[
    "open", "report", "chart", "sheet", "assign", "assignments", "students", "manage", "rename",
    "link", "new-link", "no-link", "readmit", "ask-close", "close",
    "seen", "own-name", "ask-leave", "leave",
]  # fmt: skip
ItemAction = Literal[
    "list", "student", "ask-remove", "remove",
    "assignment", "date", "due", "title", "ask-withdraw", "withdraw", "practise",
]  # fmt: skip


class OnClass(CallbackData, prefix="class"):
    class_id: Number
    action: ClassAction = "open"
    page: Number = 0


class InClass(CallbackData, prefix="inclass"):
    """An action on one of the class's students or assignments, or on a list to assign."""

    class_id: Number
    action: ItemAction
    item_id: Number
    # A date's ordinal.
    day: Number = 0


class NewClass(CallbackData, prefix="newclass"):
    language: str = ""


class TeacherSpeaks(CallbackData, prefix="teacher"):
    language: str


class TranslateInto(CallbackData, prefix="classinto"):
    class_id: Number
    language: str
    page: Number = 0


class Join(CallbackData, prefix="join"):
    """The steps of joining. Each carries the link's token, so revoking the link ends them all."""

    token: Annotated[str, Field(pattern=f"^{TOKEN_PATTERN}$")]
    step: Literal["invitation", "agree", "name"]


def on_class(label: str, class_id: int, action: ClassAction = "open", page: int = 0) -> Button:
    return button(label, OnClass(class_id=class_id, action=action, page=page))


def in_class(label: str, class_id: int, action: ItemAction, item_id: int) -> Button:
    return button(label, InClass(class_id=class_id, action=action, item_id=item_id))


def back_to(t: Texts, class_id: int, action: ClassAction = "open") -> Button:
    return on_class(t.plain("back"), class_id, action)
