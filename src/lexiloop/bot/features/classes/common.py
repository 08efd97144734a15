"""What the handlers and screens of teachers and students share."""

from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager
from datetime import date
from math import ceil
from typing import TypeVar

from aiogram.filters import Filter
from aiogram.filters.callback_data import CallbackData
from aiogram.types import CallbackQuery
from babel.dates import format_skeleton

from lexiloop.bot.chat import Chat
from lexiloop.bot.features.classes.taps import (
    ClassAction,
    InClass,
    ItemAction,
    OnClass,
    back_to,
)
from lexiloop.bot.screen import Button, Row, Screen, button, go
from lexiloop.languages.texts import Html, Texts, join, tag
from lexiloop.services.classes.limits import ClassError
from lexiloop.services.classes.views import AssignmentProgress, ClassName, Task

T = TypeVar("T")

PAGE_SIZE = 8


class Does(Filter):
    """Follows the filter of `OnClass` or `InClass`, and matches these actions."""

    def __init__(self, *actions: ClassAction | ItemAction) -> None:
        self.actions = actions

    async def __call__(self, _tap: CallbackQuery, callback_data: OnClass | InClass) -> bool:
        return callback_data.action in self.actions


@asynccontextmanager
async def explaining_refusals(chat: Chat) -> AsyncIterator[None]:
    """Say why a request was refused. A prompt stays open, so that they can type again."""
    try:
        yield
    except ClassError as error:
        t = chat.t
        await chat.show(Screen(t(error.key, **error.details), [[go(t, "class"), go(t, "start")]]))


def remembered_ids(chat: Chat) -> list[int]:
    """The ids that the open prompt is about."""
    return [int(part) for part in (chat.state.dialogue or "").split()]


def heading(t: Texts, about: ClassName) -> Html:
    return join(["🎓", tag("b", about.name), "·", t.language_name(about.language)], " ")


def day_name(t: Texts, day: date) -> str:
    return format_skeleton("MMMEd", day, locale=t.locale)


def task_line(t: Texts, task: Task) -> Html:
    return t("class-task", title=task.title, count=task.size, day=t.day(task.due_on))


def sign(task: Task, progress: AssignmentProgress | None) -> str:
    if progress is None or not progress.begun:
        return "⚪"
    return "🟢" if progress.known == task.size else "🟡"


def progress_lines(t: Texts, task: Task, progress: AssignmentProgress | None) -> Html:
    state = t("class-before-joining")
    if progress is not None:
        state = t("class-progress", known=progress.known, begun=progress.begun)
    return join([join([sign(task, progress), task_line(t, task)], " "), state])


def paged(
    items: Sequence[T], page: int, turn: Callable[[int], CallbackData], size: int = PAGE_SIZE
) -> tuple[Sequence[T], Row]:
    """One page of the items, and the buttons that turn it."""
    pages = max(1, ceil(len(items) / size))
    page = min(page, pages - 1)
    turns = [button(label, turn((page + step) % pages)) for label, step in (("◀", -1), ("▶", 1))]
    return items[page * size : (page + 1) * size], turns if pages > 1 else []


def turning(class_id: int, action: ClassAction) -> Callable[[int], CallbackData]:
    return lambda page: OnClass(class_id=class_id, action=action, page=page)


def prompt(t: Texts, text: Html, class_id: int) -> Screen:
    return Screen(text, [[back_to(t, class_id)]])


def confirmation(text: Html, yes: Button, way_back: Button) -> Screen:
    return Screen(text, [[yes], [way_back]])
