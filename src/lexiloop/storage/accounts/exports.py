"""All that is stored about one learner, found by following the tables' references."""

from collections.abc import Sequence
from typing import Any

from pydantic_core import to_jsonable_python
from sqlalchemy import ColumnElement, Table, func, or_, select
from sqlalchemy.orm import Session

from lexiloop.storage.tables import all_tables
from lexiloop.storage.tables.base import ANOTHER_OWNER
from lexiloop.storage.tables.learners import Profile
from lexiloop.storage.tables.lessons import Lesson
from lexiloop.storage.tables.lists import ListEntry, WordList
from lexiloop.storage.tables.words import UserWord, Word
from lexiloop.storage.vocabulary.user_words import VISIBLE, on_shelves

# Columns that are computed from the others in their row, that only track a message's delivery, or
# that would let a reader of the file into a class or a shared list.
DERIVED = {
    "classes": ("token",),
    "imports": ("unchanged_word_ids",),
    "list_entries": ("key", "shares_sentence"),
    "pending_links": ("token",),
    "word_lists": ("token", "copied_from", "addition_ids"),
    "voice_clips": ("audio", "file_id"),
    "words": ("word_key", "translation_key", "search_text"),
    "lessons": ("unsent_since", "message_id", "edit_date", "first_possible_id", "last_possible_id"),
}


def learner_tables() -> list[Table]:
    """The tables that refer to a learner, directly or through others; parents come first."""
    return [table for table in all_tables().sorted_tables if _owned(table, 0) is not None]


def all_rows(session: Session, user_id: int) -> dict[str, list[dict[str, Any]]]:
    """The learner's rows as JSON values. Empty cells are left out."""
    found = {}
    for table in learner_tables():
        theirs = _owned(table, user_id)
        assert theirs is not None
        # Shared words are included, or the file would have only their ids.
        if table.name == Word.__tablename__:
            owned = _owned(all_tables().tables[UserWord.__tablename__], user_id)
            assert owned is not None
            theirs |= Word.word_id.in_(select(UserWord.word_id).where(owned))
        columns = [
            column for column in table.columns if column.name not in DERIVED.get(table.name, ())
        ]
        rows = session.execute(select(*columns).where(theirs).order_by(*table.primary_key))
        found[table.name] = [
            to_jsonable_python({name: value for name, value in row.items() if value is not None})
            for row in rows.mappings()
        ]
    return found


def visible_words(session: Session, profile_id: int) -> Sequence[UserWord]:
    query = select(UserWord).where(on_shelves(profile_id, *VISIBLE))
    return sorted(session.scalars(query), key=lambda row: (row.word.word_key, row.user_word_id))


def rough_size(session: Session, user_id: int) -> int:
    """Count the learner's words and answers, which are most of their rows."""
    theirs = select(Profile.profile_id).where(Profile.user_id == user_id)
    words = select(func.count()).where(UserWord.profile_id.in_(theirs))
    answers = select(func.sum(Lesson.words_count)).where(Lesson.profile_id.in_(theirs))
    listed = select(func.count(ListEntry.entry_id)).join(WordList)
    queries = (words, answers, listed.where(WordList.user_id == user_id))
    return sum(int(session.scalar(query) or 0) for query in queries)


def _owned(table: Table, user_id: int) -> ColumnElement[bool] | None:
    """The condition that selects a learner's rows. None if the table has no learner's data."""
    if table.name == "users":
        return table.c.user_id == user_id
    conditions = [
        key.parent.in_(select(key.column).where(parent_owned))
        for key in table.foreign_keys
        if key.column.table is not table
        and not key.info.get(ANOTHER_OWNER)
        and (parent_owned := _owned(key.column.table, user_id)) is not None
    ]
    return or_(*conditions) if conditions else None
