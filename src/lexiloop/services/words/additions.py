"""Adding a set of senses to a learner's dictionary in one transaction, and undoing that.

It suits a few hundred words. An import, which may have thousands, is written in parts instead.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import timedelta

from lexiloop.learning.shelf import Shelf
from lexiloop.learning.word_state import Status
from lexiloop.lexicon.sense import Sense, translated_into
from lexiloop.services.runtime.errors import StaleError
from lexiloop.services.runtime.transaction import Transaction
from lexiloop.services.words.sources import pair_key
from lexiloop.storage.imports import imported_words
from lexiloop.storage.tables.additions import BeforeAdding
from lexiloop.storage.tables.words import UserWord
from lexiloop.storage.vocabulary import additions, user_words, words

UNDOABLE_FOR = timedelta(days=30)


@dataclass(frozen=True)
class WordToAdd:
    """A sense with no id becomes the learner's own word."""

    sense: Sense
    # The dictionary that it comes from.
    source: str | None = None
    # The learner's own sentence, which takes the place of the sense's example for them alone.
    example: str | None = None


@dataclass(frozen=True)
class Added:
    # None if the learner was learning them all already.
    addition_id: int | None
    # Of all the words given, in their order.
    word_ids: list[int]
    count: int


def add(tx: Transaction, new_words: Sequence[WordToAdd]) -> Added:
    """Put words of the active language first in line. Those being learned stay as they are."""
    session, profile_id = tx.session, tx.profile_id
    word_ids = _word_ids(tx, new_words)
    examples = {word_id: one.example for word_id, one in zip(word_ids, new_words, strict=True)}
    existing = user_words.by_word_id(session, profile_id, word_ids)
    missing = [word_id for word_id in examples if word_id not in existing]
    user_words.add(tx.connection, profile_id, missing, tx.now, by_learner=True)

    before: dict[int, BeforeAdding | None] = {}
    for word_id, row in user_words.by_word_id(session, profile_id, word_ids).items():
        if word_id not in existing:
            before[row.user_word_id] = None
        elif _is_left_alone(row):
            continue
        else:
            before[row.user_word_id] = BeforeAdding(
                row.shelf, row.added_by_learner, row.added_at, row.example
            )
        row.shelf, row.added_by_learner, row.added_at = Shelf.ACTIVE, True, tx.now
        row.example = examples[word_id] or row.example
    addition_id = additions.record(session, profile_id, tx.now, before) if before else None
    return Added(addition_id, word_ids, len(before))


def word_ids_of(tx: Transaction, addition_id: int) -> list[int]:
    """The words that an addition brought; none once it is undone or too old."""
    return [row.word_id for row, _ in additions.words_of(tx.session, tx.profile_id, addition_id)]


def undo(tx: Transaction, addition_id: int) -> int:
    """Take the words back, and return how many. Answers given since stay counted."""
    added = additions.words_of(tx.session, tx.profile_id, addition_id)
    if not added:
        raise StaleError
    asked = tx.open_lesson and tx.open_lesson.question
    unwanted = []
    for row, before in added:
        if before is not None:
            row.shelf, row.added_by_learner = before.shelf, before.added_by_learner
            row.added_at, row.example = before.added_at, before.example
        elif row.last_reviewed_at or (asked and asked.user_word_id == row.user_word_id):
            row.shelf, row.example = Shelf.REMOVED, None
        else:
            unwanted.append(row)
    additions.drop(tx.session, addition_id)
    imported_words.erase(tx.session, tx.user_id, unwanted)
    return len(added)


def _is_left_alone(row: UserWord) -> bool:
    """Whether the word is being learned, or an import is about to bring it."""
    is_begun = row.added_by_learner or row.status is not Status.NEW
    return row.shelf is Shelf.STAGED or (row.shelf is Shelf.ACTIVE and is_begun)


def _word_ids(tx: Transaction, new_words: Sequence[WordToAdd]) -> list[int]:
    ids = [one.sense.id for one in new_words if one.sense.id]
    listed = imported_words.built_in_ids(tx.session, ids, tx.profile.target_language)
    return [listed.get(one.sense.id) or _own_word_id(tx, one) for one in new_words]


def _own_word_id(tx: Transaction, new: WordToAdd) -> int:
    sense, foreign = new.sense, tx.profile.target_language
    native = translated_into(sense.entries, foreign, tx.user.native_language)
    pair, key = tx.context.pair(foreign, native), pair_key(sense, foreign, native)
    for word in words.spelt(tx.session, sense[foreign].lemma, pair, tx.user_id):
        if pair_key(word.sense, foreign, native) == key:
            return word.word_id
    two_sided = Sense({code: sense[code] for code in (foreign, native)}, sense.pos, sense.topic)
    word = words.create(tx.session, two_sided, pair, tx.user_id)
    word.source = new.source
    return word.word_id
