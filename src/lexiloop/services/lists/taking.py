"""Looking at a shared list, taking a copy of it, and undoing that."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from lexiloop.services.importing.match.plan import batches
from lexiloop.services.lists import copying, entries, library, sharing
from lexiloop.services.lists.library import ListSummary
from lexiloop.services.lists.limits import PART_SIZE
from lexiloop.services.lists.pages import PagePosition
from lexiloop.services.lists.sharing import Snapshot
from lexiloop.services.runtime.errors import StaleError
from lexiloop.services.runtime.learner import Learner
from lexiloop.services.runtime.transaction import Transaction
from lexiloop.services.words import additions
from lexiloop.storage.lists import list_entries, word_lists
from lexiloop.storage.tables.lists import ListWord, WordList

_SHOWN_AT_ONCE = 8


@dataclass(frozen=True)
class ListPreview:
    name: str
    language: str
    # The language that the reader is shown translations in.
    native: str
    place: PagePosition
    words: Sequence[ListWord]
    # Counted for the first page alone, since that takes the whole list.
    untranslated: int
    is_reversed: bool
    # The reader's own list, if they are its owner, or else their copy of it.
    own_id: int | None
    copy_id: int | None


@dataclass(frozen=True)
class TakenList:
    copy: ListSummary
    # How many words the copy gained, and how many of those were not being learned yet.
    copied: int
    added: int
    untranslated: int
    can_be_undone: bool


def language_for(tx: Transaction, token: str) -> str:
    """The language that this reader would learn the list's words in."""
    return _language(tx, sharing.behind_link(tx, token))


def preview(tx: Transaction, token: str, number: int, interface: str) -> ListPreview:
    """A newcomer is taken to speak the language of their interface."""
    row, session = sharing.behind_link(tx, token), tx.session
    language = _language(tx, row)
    native = tx.user.native_language if tx.active_profile else interface
    native = row.native_language if native == language else native
    whole: Sequence[ListWord] = ()
    if number == 0 or language != row.language:
        whole = _offered(tx, row).words
        place = PagePosition.nearest(number, len(whole), _SHOWN_AT_ONCE)
        words = list(whole[place.start : place.start + place.size])
    else:
        place = PagePosition.nearest(
            number, list_entries.count(session, row.list_id), _SHOWN_AT_ONCE
        )
        rows = list_entries.in_order(session, row.list_id, start=place.start, size=place.size)
        words = [entries.for_others(one) for one in rows]
    copy = _copy_of(tx, row.list_id, language)
    return ListPreview(
        row.name,
        language,
        native,
        place,
        words,
        entries.untranslated(whole, native),
        is_reversed=language != row.language,
        own_id=row.list_id if row.user_id == tx.user_id else None,
        copy_id=copy.list_id if copy else None,
    )


async def take(learner: Learner, token: str) -> TakenList:
    """Copy the list, and put its words first in line.

    Each part goes into the copy and the dictionary together. So taking the list again brings only
    the words that the copy lacks, whether the owner added them or the first taking was cut short.
    """
    source_id, offered = await learner.read(_to_take, token)
    copy_id = await learner.write(_open_copy, source_id, offered)
    new = await learner.read(library.lacking, copy_id, offered.words)
    added = sum([await learner.write(_take_part, copy_id, one) for one in batches(new, PART_SIZE)])
    copy = await learner.read(library.summary, copy_id)
    untranslated = entries.untranslated(offered.words, copy.native)
    return TakenList(
        copy, len(new), added, untranslated, await learner.read(can_be_undone, copy_id)
    )


def can_be_undone(tx: Transaction, list_id: int) -> bool:
    row = library.find(tx, list_id)
    return row.copied_from is not None and tx.now - row.created_at < additions.UNDOABLE_FOR


async def undo(learner: Learner, list_id: int) -> int:
    """Delete the copy, take back the words that came with it, and return how many."""
    if not await learner.read(can_be_undone, list_id):
        raise StaleError
    count = 0
    while (undone := await learner.write(_undo_part, list_id)) is not None:
        count += undone
    return count


def _language(tx: Transaction, row: WordList) -> str:
    """A native speaker of the list's language learns it the other way round."""
    is_native = tx.active_profile is not None and tx.user.native_language == row.language
    return row.native_language if is_native and row.user_id != tx.user_id else row.language


def _offered(tx: Transaction, row: WordList) -> Snapshot:
    shared, language = sharing.snapshot_of(tx, row), _language(tx, row)
    if language == row.language:
        return shared
    # The sentences are in the reader's own language, and would teach them nothing.
    words = (replace(one, sentence=None) for one in shared.words if language in one.sense.entries)
    return Snapshot(row.name, language, row.language, tuple(words))


def _to_take(tx: Transaction, token: str) -> tuple[int, Snapshot]:
    row = sharing.behind_link(tx, token)
    offered = _offered(tx, row)
    if row.user_id == tx.user_id or not offered.words:
        raise StaleError
    return row.list_id, offered


def _copy_of(tx: Transaction, source_id: int, language: str) -> WordList | None:
    own = word_lists.of_user(tx.session, tx.user_id)
    return next(
        (one for one in own if (one.copied_from, one.language) == (source_id, language)), None
    )


def _open_copy(tx: Transaction, source_id: int, offered: Snapshot) -> int:
    if copy := _copy_of(tx, source_id, offered.language):
        return copy.list_id
    native = tx.user.native_language
    list_id = library.create(tx, offered.name, offered.language, native, len(offered.words))
    library.find(tx, list_id).copied_from = source_id
    return list_id


def _take_part(tx: Transaction, list_id: int, words: Sequence[ListWord]) -> int:
    row = library.find(tx, list_id)
    library.add(tx, list_id, words)
    copied = copying.add(tx, row.language, words)
    row.addition_ids = (*row.addition_ids, *copied.addition_ids)
    return copied.count


def _undo_part(tx: Transaction, list_id: int) -> int | None:
    """Undo one addition. When none is left, delete the copy and return None."""
    row = library.find(tx, list_id)
    if not row.addition_ids:
        library.delete(tx, list_id)
        return None
    last, row.addition_ids = row.addition_ids[-1], row.addition_ids[:-1]
    with copying.in_language(tx, row.language):
        return additions.undo(tx, last) if additions.word_ids_of(tx, last) else 0
