"""The learner's dictionary: paging, cards, parking and removing."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import date
from math import ceil

from lexiloop.languages.inflection import form_table
from lexiloop.learning.shelf import Shelf
from lexiloop.learning.word_state import Status
from lexiloop.lexicon.sense import Sense
from lexiloop.services.learners import transliteration
from lexiloop.services.runtime.errors import StaleError
from lexiloop.services.runtime.transaction import Transaction
from lexiloop.storage.tables.words import FormTable, UserWord, Word
from lexiloop.storage.vocabulary import user_words

PAGE_SIZE = 8


@dataclass(frozen=True)
class Meaning:
    """A word as any card shows it."""

    # None for a sense that a look-up offers, but that is stored only once it is added.
    word_id: int | None
    sense: Sense
    foreign: str
    native: str
    stored_forms: FormTable | None
    is_own: bool
    # The dictionary that it comes from.
    source: str | None = None
    # Set for a beginner who is shown Russian words in Latin letters too.
    to_latin: Callable[[str], str] | None = None

    @property
    def forms(self) -> FormTable:
        entry = self.sense[self.foreign]
        generated = form_table(self.foreign, entry.lemma, self.sense.pos, entry.grammar)
        return generated or self.stored_forms or []


@dataclass(frozen=True)
class SavedWord:
    """A word in the learner's dictionary."""

    user_word_id: int
    meaning: Meaning
    status: Status
    shelf: Shelf
    run: int
    due_on: date | None


@dataclass(frozen=True)
class Card:
    saved: SavedWord
    right: int
    wrong: int


@dataclass(frozen=True)
class VocabularyPage:
    words: list[SavedWord]
    number: int
    pages: int
    total: int
    parked: int


def page(
    tx: Transaction, number: int, search: str = "", only_parked: bool = False
) -> VocabularyPage:
    """Pages count from 0; a number out of range gives the nearest page."""
    session, profile_id = tx.session, tx.profile_id
    shelves = (Shelf.PARKED,) if only_parked else user_words.VISIBLE
    total = user_words.count(session, profile_id, shelves, search)
    pages = max(1, ceil(total / PAGE_SIZE))
    number = min(max(number, 0), pages - 1)
    rows = user_words.page(session, profile_id, shelves, search, number * PAGE_SIZE, PAGE_SIZE)
    parked = user_words.count(session, profile_id, (Shelf.PARKED,))
    return VocabularyPage([_saved_word(tx, row) for row in rows], number, pages, total, parked)


def card(tx: Transaction, user_word_id: int) -> Card:
    row = _find(tx, user_word_id)
    return Card(
        _saved_word(tx, row),
        right=sum(statistic.total_correct for statistic in row.statistics),
        wrong=sum(statistic.total_errors for statistic in row.statistics),
    )


def shelve(tx: Transaction, user_word_id: int, shelf: Shelf) -> Card:
    """Park, remove or restore a word. Its progress stays in every case."""
    if shelf is Shelf.STAGED:
        raise StaleError
    _find(tx, user_word_id).shelf = shelf
    return card(tx, user_word_id)


def meaning_of(tx: Transaction, word: Word) -> Meaning:
    native = word.translated_into(tx.user.native_language)
    is_own = word.owner_id is not None
    sense = word.sense.led_by(native, tx.varieties)
    to_latin = transliteration.shown(tx, word.language, tx.profile.level)
    return Meaning(
        word.word_id, sense, word.language, native, word.word_forms, is_own, word.source, to_latin
    )


def _find(tx: Transaction, user_word_id: int) -> UserWord:
    row = user_words.find(tx.session, tx.profile_id, user_word_id)
    if row is None or row.shelf is Shelf.STAGED:
        raise StaleError
    return row


def _saved_word(tx: Transaction, row: UserWord) -> SavedWord:
    due = row.next_review_at and max(row.next_review_at.astimezone(tx.zone).date(), tx.today)
    meaning = meaning_of(tx, row.word)
    if row.example:
        meaning = replace(meaning, sense=row.sense.led_by(meaning.native, tx.varieties))
    return SavedWord(row.user_word_id, meaning, row.status, row.shelf, row.run, due)
