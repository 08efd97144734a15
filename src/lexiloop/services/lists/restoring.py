"""Bringing lists back from a JSON export. They come back unshared."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from datetime import datetime
from typing import Any

from pydantic import TypeAdapter
from sqlalchemy.orm import Session

from lexiloop.exchange.limits import Problem, RefusedError
from lexiloop.services.importing.match.plan import batches
from lexiloop.services.lists import entries
from lexiloop.services.lists.library import one_line
from lexiloop.services.lists.limits import (
    MAX_LISTS,
    MAX_NAME,
    MAX_WORDS,
    MAX_WORDS_IN_ALL,
    PART_SIZE,
)
from lexiloop.services.runtime.transaction import Transaction
from lexiloop.storage.imports.imported_records import restore
from lexiloop.storage.lists import list_entries, word_lists
from lexiloop.storage.tables.imports import Import
from lexiloop.storage.tables.lists import ListEntry, ListWord, WordList

Row = dict[str, Any]
# The keys of each list's words, by its language and name.
Contents = Mapping[tuple[str, str], set[str]]

# A list can be passed on to others, so a forged export must not make its words any size it likes.
_MOST_ANSWERS = 30
_LONGEST_TEXT = 1000


@dataclass(frozen=True)
class ExportedList:
    name: str
    language: str
    native_language: str
    created_at: datetime
    words: list[ListWord]


PART = TypeAdapter(ExportedList)


def contents(session: Session, user_id: int) -> Contents:
    rows = word_lists.of_user(session, user_id)
    return {(row.language, row.name): list_entries.keys(session, row.list_id) for row in rows}


def is_list(row: Row) -> bool:
    codes = {row["language"], row["native_language"]}
    is_named = 0 < len(row["name"]) <= MAX_NAME and row["name"] == one_line(row["name"])
    return is_named and len(codes) == 2 and all(re.fullmatch("[a-z]{2,3}", one) for one in codes)


def plan(
    lists: Iterable[Row], entries_of: Mapping[int, list[Row]], here: Contents
) -> list[ExportedList]:
    """What the learner lacks. A list with the name of one of theirs only adds its words to it."""
    after, parts = {name: set(keys) for name, keys in here.items()}, []
    for row in lists:
        name = row["language"], row["name"]
        is_new, there = name not in after, after.setdefault(name, set())
        words = (_word(one, row["language"]) for one in entries_of.get(row["list_id"], ()))
        missing = {word.key: word for word in words if word.key not in there}
        there.update(missing)
        head = ExportedList(
            row["name"], row["language"], row["native_language"], row["created_at"], []
        )
        parts += [replace(head, words=one) for one in batches(list(missing.values()), PART_SIZE)]
        if is_new and not missing:
            parts.append(head)
        if len(after) > MAX_LISTS or len(there) > MAX_WORDS:
            raise _too_many()
    if sum(map(len, after.values())) > MAX_WORDS_IN_ALL:
        raise _too_many()
    return parts


def restore_part(tx: Transaction, row: Import, saved: Row) -> None:
    part, session = PART.validate_python(saved), tx.session
    head = {"user_id": tx.user_id, "name": part.name, "language": part.language}
    more = {"native_language": part.native_language, "created_at": part.created_at}
    restore(session, row.import_id, WordList.__tablename__, head | more)
    own = word_lists.of_user(session, tx.user_id)
    list_id = next(
        one.list_id for one in own if (one.language, one.name) == (part.language, part.name)
    )
    for word in part.words:
        columns = list_entries.columns(list_id, word)
        restore(session, row.import_id, ListEntry.__tablename__, columns)


def _word(entry: Row, language: str) -> ListWord:
    saved: ListWord = entry["word"]
    return replace(
        entries.from_sense(saved.sense, language, saved.source and saved.source[:_LONGEST_TEXT]),
        sentence=(entry["sentence"] or "")[:_LONGEST_TEXT] or None,
        answers=tuple(
            one for one in saved.answers[:_MOST_ANSWERS] if len("".join(one)) <= _LONGEST_TEXT
        ),
    )


def _too_many() -> RefusedError:
    limits = {"lists": MAX_LISTS, "words": MAX_WORDS, "total": MAX_WORDS_IN_ALL}
    return RefusedError(Problem.TOO_MANY_LISTS, dict(limits))
