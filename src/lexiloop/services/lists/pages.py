"""A list's words and sentences, a page at a time."""

from dataclasses import dataclass
from math import ceil
from typing import Generic, TypeVar

from lexiloop.services.lists import entries, library
from lexiloop.services.lists.library import ListSummary
from lexiloop.services.runtime.transaction import Transaction
from lexiloop.storage.lists import list_entries
from lexiloop.storage.lists.list_entries import HAS_SENTENCE
from lexiloop.storage.tables.lists import ListWord

T = TypeVar("T")

PAGE_SIZE = 10
SENTENCES_A_PAGE = 5


@dataclass(frozen=True)
class PagePosition:
    """Where a page is among the others. Pages count from 0."""

    number: int
    pages: int
    total: int
    size: int

    @classmethod
    def nearest(cls, number: int, total: int, size: int = PAGE_SIZE) -> "PagePosition":
        pages = max(1, ceil(total / size))
        return cls(min(number, pages - 1), pages, total, size)

    @property
    def start(self) -> int:
        return self.number * self.size


@dataclass(frozen=True)
class ListPage(Generic[T]):
    summary: ListSummary
    place: PagePosition
    # By the id of each one's row.
    items: dict[int, T]


def words(tx: Transaction, list_id: int, number: int) -> ListPage[ListWord]:
    summary = library.summary(tx, list_id)
    place = PagePosition.nearest(number, summary.size)
    rows = list_entries.in_order(tx.session, list_id, start=place.start, size=place.size)
    return ListPage(summary, place, {row.entry_id: entries.for_owner(row) for row in rows})


def sentences(tx: Transaction, list_id: int, number: int) -> tuple[ListPage[ListWord], int]:
    """The words that have a sentence, and the id of the last entry that this preview covers."""
    summary, session = library.summary(tx, list_id), tx.session
    total = list_entries.count(session, list_id, HAS_SENTENCE)
    place = PagePosition.nearest(number, total, SENTENCES_A_PAGE)
    rows = list_entries.in_order(session, list_id, HAS_SENTENCE, start=place.start, size=place.size)
    shown = {row.entry_id: entries.for_owner(row) for row in rows}
    return ListPage(summary, place, shown), list_entries.last_id(session, list_id)
