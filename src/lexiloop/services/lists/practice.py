"""A lesson on one list's words alone."""

from dataclasses import dataclass

from lexiloop.services.learners import profiles
from lexiloop.services.lessons import focus
from lexiloop.services.lessons.focus import Focused
from lexiloop.services.lists import copying, entries, library
from lexiloop.services.runtime.transaction import Transaction
from lexiloop.storage.lists import list_entries, own_words
from lexiloop.storage.tables.lists import ListWord


@dataclass(frozen=True)
class Practice:
    language: str
    word_ids: list[int]
    # The list's next words that the learner's dictionary lacks, as many as one lesson can teach.
    missing: list[ListWord]


def prepare(tx: Transaction, list_id: int) -> Practice:
    """It reads the whole list, and so is kept out of the transaction that opens the lesson."""
    language = library.find(tx, list_id).language
    words = [entries.for_owner(row) for row in list_entries.in_order(tx.session, list_id)]
    ids = copying.word_ids(tx, language, words)
    with copying.in_language(tx, language):
        had = own_words.waiting(tx.session, tx.profile_id, ids.values())
    room = max(0, tx.lesson_size - sum(had.values()))
    missing = [one for one in words if ids.get(one.key) not in had]
    return Practice(language, list(had), missing[:room])


def begin(tx: Transaction, practice: Practice) -> Focused:
    """A word that the learner has parked or removed stays out."""
    if practice.language != tx.profile.target_language:
        profiles.switch(tx, practice.language)
    added = copying.add(tx, practice.language, practice.missing).word_ids
    return focus.on_words(tx, practice.language, [*practice.word_ids, *added.values()])
