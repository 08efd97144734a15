"""The rows of a list of files, questions or kept answers."""

from collections.abc import Callable

from lexiloop.bot.features.class_notes.taps import NotesAction, on_notes
from lexiloop.bot.screen import Button, Row
from lexiloop.services.classes.notes.pages import NotesPage


def rows_of(
    page: NotesPage, action: NotesAction, opener: Callable[[str, int], Button]
) -> list[Row]:
    """`action` turns the pages, and `opener` makes an item's button from its label and its id."""
    turns = [("‹", page.number - 1)] * bool(page.number) + [("›", page.number + 1)] * page.has_more
    return [
        *([opener(" ".join(label.split()), item_id)] for item_id, label in page.items),
        [on_notes(label, page.class_id, action, number) for label, number in turns],
    ]


def opening(page: NotesPage, action: NotesAction) -> Callable[[str, int], Button]:
    return lambda label, item_id: on_notes(label, page.class_id, action, item_id)
