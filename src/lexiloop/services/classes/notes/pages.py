"""One page of a list of files, questions or answers."""

from collections.abc import Sequence
from dataclasses import dataclass

from lexiloop.services.classes.notes.limits import PAGE


@dataclass(frozen=True)
class NotesPage:
    class_id: int
    class_name: str
    # Each item is its id and its label.
    items: Sequence[tuple[int, str]]
    number: int
    total: int

    @property
    def has_more(self) -> bool:
        return (self.number + 1) * PAGE < self.total


def within(number: int, total: int) -> int:
    """The last page stands in for one that is no longer there."""
    return min(number, max(total - 1, 0) // PAGE)


def page_of(class_id: int, name: str, items: Sequence[tuple[int, str]], number: int) -> NotesPage:
    number = within(number, len(items))
    return NotesPage(class_id, name, items[number * PAGE : (number + 1) * PAGE], number, len(items))
