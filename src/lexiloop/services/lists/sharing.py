"""A list's link, and what others get of the list."""

from dataclasses import dataclass

from lexiloop.services.learners.links import new_token
from lexiloop.services.lists import entries, library
from lexiloop.services.lists.library import ListSummary
from lexiloop.services.runtime.transaction import Transaction
from lexiloop.storage.lists import list_entries, word_lists
from lexiloop.storage.lists.list_entries import HAS_SENTENCE, SHARES_SENTENCE
from lexiloop.storage.tables.lists import ListWord, WordList


class DeadLinkError(Exception):
    """The link was revoked, its list is deleted, or it never existed. Nobody is told which."""


@dataclass(frozen=True)
class Snapshot:
    """A list as others get it. It says nothing of its owner."""

    name: str
    language: str
    native: str
    words: tuple[ListWord, ...]


@dataclass(frozen=True)
class Sharing:
    summary: ListSummary
    token: str | None
    sentences: int
    shared_sentences: int


def state(tx: Transaction, list_id: int) -> Sharing:
    return Sharing(
        library.summary(tx, list_id),
        library.find(tx, list_id).token,
        list_entries.count(tx.session, list_id, HAS_SENTENCE),
        list_entries.count(tx.session, list_id, SHARES_SENTENCE),
    )


def share(tx: Transaction, list_id: int) -> None:
    row = library.find(tx, list_id)
    row.token = row.token or new_token()


def revoke(tx: Transaction, list_id: int) -> None:
    """End the link for good. A later link starts with no sentences again."""
    library.find(tx, list_id).token = None
    share_sentences(tx, list_id, up_to=0)


def share_sentences(tx: Transaction, list_id: int, up_to: int) -> None:
    """Share the sentences that the preview had, which ended at the entry `up_to`."""
    list_entries.share_sentences(tx.session, library.find(tx, list_id).list_id, up_to)


def snapshot(tx: Transaction, list_id: int) -> Snapshot:
    return snapshot_of(tx, library.find(tx, list_id))


def snapshot_of(tx: Transaction, row: WordList) -> Snapshot:
    words = tuple(map(entries.for_others, list_entries.in_order(tx.session, row.list_id)))
    return Snapshot(row.name, row.language, row.native_language, words)


def behind_link(tx: Transaction, token: str) -> WordList:
    row = word_lists.by_token(tx.session, token)
    if row is None:
        raise DeadLinkError
    return row
