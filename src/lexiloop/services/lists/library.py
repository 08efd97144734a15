"""Making, changing and deleting a learner's lists. None of it touches their dictionary."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import count

from lexiloop.services.importing.match.plan import batches
from lexiloop.services.lists.limits import MAX_LISTS, MAX_NAME, PART_SIZE, LimitError, check_size
from lexiloop.services.runtime.errors import StaleError
from lexiloop.services.runtime.learner import Learner
from lexiloop.services.runtime.transaction import Transaction
from lexiloop.storage.accounts import learners
from lexiloop.storage.lists import list_entries, word_lists
from lexiloop.storage.tables.lists import ListWord, WordList


@dataclass(frozen=True)
class ListSummary:
    list_id: int
    name: str
    language: str
    native: str
    size: int
    is_shared: bool


def find(tx: Transaction, list_id: int) -> WordList:
    """The learner's own list. Anyone else's is as good as gone."""
    row = word_lists.find(tx.session, tx.user_id, list_id)
    if row is None:
        raise StaleError
    return row


def summary(tx: Transaction, list_id: int) -> ListSummary:
    return _summary(find(tx, list_id), list_entries.count(tx.session, list_id))


def owned(tx: Transaction, language: str | None = None) -> list[ListSummary]:
    """The learner's lists, newest first."""
    sizes = word_lists.sizes(tx.session, tx.user.user_id)
    return [
        _summary(row, sizes.get(row.list_id, 0))
        for row in word_lists.of_user(tx.session, tx.user_id)
        if language in (None, row.language)
    ]


def is_learned(tx: Transaction, list_id: int) -> bool:
    """Whether the learner learns the list's language."""
    language = find(tx, list_id).language
    learned = (one.target_language for one in learners.profiles(tx.session, tx.user_id))
    return language in learned and language != tx.user.native_language


def check_room(tx: Transaction, words: int = 0) -> None:
    """Raise `LimitError` unless the learner may have one more list of so many words."""
    lists = owned(tx)
    if len(lists) >= MAX_LISTS:
        raise LimitError("lists-too-many", MAX_LISTS)
    check_size(words, words + sum(one.size for one in lists))


def create(tx: Transaction, name: str, language: str, native: str, words: int = 0) -> int:
    """Make an empty list, if there is room for the `words` that it is about to get."""
    check_room(tx, words)
    row = WordList(
        user_id=tx.user_id,
        name=_free_name(tx, name, language),
        language=language,
        native_language=native,
        created_at=tx.now,
    )
    return word_lists.add(tx.session, row).list_id


async def create_with(
    learner: Learner, name: str, language: str, native: str, words: Sequence[ListWord]
) -> int:
    list_id = await learner.write(create, name, language, native, len(words))
    await add_in_parts(learner, list_id, words)
    return list_id


def lacking(tx: Transaction, list_id: int, words: Sequence[ListWord]) -> list[ListWord]:
    """Those of the words that the list lacks, each once. Raises `LimitError` unless they fit."""
    find(tx, list_id)
    by_key: dict[str, ListWord] = {}
    for word in words:
        by_key.setdefault(word.key, word)
    there = list_entries.keys(tx.session, list_id, by_key if len(by_key) <= PART_SIZE else None)
    new = [word for key, word in by_key.items() if key not in there]
    if new:
        sizes = word_lists.sizes(tx.session, tx.user_id)
        check_size(sizes.get(list_id, 0) + len(new), sum(sizes.values()) + len(new))
    return new


def add(tx: Transaction, list_id: int, words: Sequence[ListWord]) -> int:
    """Add the words that the list lacks, and return how many."""
    new = lacking(tx, list_id, words)
    list_entries.add(tx.session, list_id, new)
    return len(new)


async def add_in_parts(learner: Learner, list_id: int, words: Sequence[ListWord]) -> int:
    """Like `add`, for any number of words. If they do not all fit, none is added."""
    new = await learner.read(lacking, list_id, words)
    return sum([await learner.write(add, list_id, part) for part in batches(new, PART_SIZE)])


def remove_word(tx: Transaction, list_id: int, entry_id: int) -> None:
    entry = list_entries.find(tx.session, find(tx, list_id).list_id, entry_id)
    if entry is None:
        raise StaleError
    list_entries.drop(tx.session, list_id, entry.key)


def rename(tx: Transaction, list_id: int, name: str) -> None:
    row = find(tx, list_id)
    if one_line(name) != row.name:
        row.name = _free_name(tx, name, row.language)


def delete(tx: Transaction, list_id: int) -> None:
    word_lists.drop(tx.session, find(tx, list_id).list_id)


def one_line(name: str) -> str:
    return " ".join(name.encode(errors="ignore").decode().split())


def _free_name(tx: Transaction, name: str, language: str) -> str:
    """The name, with a number after it if another list in that language has it."""
    taken = {one.name for one in owned(tx, language)}
    suffixes = (f" ({number})" if number > 1 else "" for number in count(1))
    names = (one_line(name)[: MAX_NAME - len(suffix)].rstrip() + suffix for suffix in suffixes)
    return next(one for one in names if one not in taken)


def _summary(row: WordList, size: int) -> ListSummary:
    is_shared = row.token is not None
    return ListSummary(row.list_id, row.name, row.language, row.native_language, size, is_shared)
