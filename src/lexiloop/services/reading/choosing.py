"""Choosing among the words that a text offers: ticks, known words, senses, adding and undoing."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil

from lexiloop.languages.letters import search_key
from lexiloop.lexicon.sense import translated_into
from lexiloop.services.reading.offers import with_dictionaries
from lexiloop.services.reading.standing import update_shares
from lexiloop.services.runtime import dialogue
from lexiloop.services.runtime.errors import StaleError
from lexiloop.services.runtime.transaction import Transaction
from lexiloop.services.words import additions
from lexiloop.services.words.additions import WordToAdd
from lexiloop.services.words.vocabulary import Meaning
from lexiloop.storage.reading import familiar, texts
from lexiloop.storage.tables.reading import LearnerText, Mark, OfferedWord, PossibleSense
from lexiloop.storage.vocabulary import words

__all__ = ["Mark"]

PAGE_SIZE = 8
BEST = (20, 50)

_UNDECIDED = (Mark.OPEN, Mark.TICKED)


class ExpiredError(Exception):
    """The text is still there, but its offered words are no longer kept."""


@dataclass(frozen=True)
class WordOffer:
    number: int
    count: int
    mark: Mark
    sentence: str
    written: str
    meanings: list[Meaning]
    chosen: int

    @property
    def meaning(self) -> Meaning:
        return self.meanings[self.chosen]


@dataclass(frozen=True)
class TextPage:
    text_id: int
    title: str
    length: int
    known_share: float
    reachable_share: float
    offers: list[WordOffer]
    number: int
    pages: int
    # How many of all the text's offered words have each mark.
    marks: dict[Mark, int]
    untranslated: Sequence[str]
    can_ask_model: bool
    is_in_lesson: bool


@dataclass(frozen=True)
class AddedWords:
    text_id: int
    addition_id: int | None
    count: int
    meanings: list[Meaning]
    has_more: bool


def find_text(tx: Transaction, text_id: int) -> LearnerText:
    if (text := texts.find(tx.session, tx.profile_id, text_id)) is None:
        raise StaleError
    return text


def has_offers(tx: Transaction, text: LearnerText) -> bool:
    return text.offers_until is not None and text.offers_until > tx.now


def find_open_text(tx: Transaction, text_id: int) -> LearnerText:
    if not has_offers(tx, text := find_text(tx, text_id)):
        raise ExpiredError
    return text


def page(tx: Transaction, text_id: int, number: int = 0) -> TextPage:
    """Pages count from 0; a number out of range gives the nearest page."""
    session, text = tx.session, find_open_text(tx, text_id)
    session.flush()
    marks = texts.count_marks(session, text_id)
    pages = max(1, ceil(sum(marks.values()) / PAGE_SIZE))
    number = min(max(number, 0), pages - 1)
    rows = texts.shown(session, text_id, number * PAGE_SIZE, PAGE_SIZE)
    return TextPage(
        text_id,
        text.title,
        text.length,
        text.known_share,
        text.reachable_share,
        [_offer(tx, row) for row in rows],
        number,
        pages,
        marks,
        texts.untranslated_words(session, text_id),
        can_ask_model=tx.context.model is not None and bool(texts.unsettled(session, text_id, 1)),
        is_in_lesson=tx.open_lesson is not None and tx.user.awaiting == dialogue.ANSWER,
    )


def reopen(tx: Transaction, text_id: int) -> TextPage:
    """The page of the first word that is left to decide on, with the shares counted anew."""
    update_shares(tx, find_open_text(tx, text_id))
    marks = [row.mark for row in texts.shown(tx.session, text_id)]
    first = next((place for place, mark in enumerate(marks) if mark in _UNDECIDED), 0)
    return page(tx, text_id, first // PAGE_SIZE)


def open_senses(tx: Transaction, text_id: int, number: int) -> WordOffer:
    """The dictionaries are asked only now about a word that the list has."""
    row = _find_offer(tx, text_id, number)
    row.choices = with_dictionaries(tx.context, tx.pair, row)
    return _offer(tx, row)


def set_mark(tx: Transaction, text_id: int, number: int, mark: Mark) -> TextPage:
    """Tick a word, mark it as known, or take either back."""
    row = _find_offer(tx, text_id, number)
    if mark is Mark.ADDED:
        raise StaleError
    was_known, row.mark = row.mark is Mark.KNOWN, mark
    if was_known != (mark is Mark.KNOWN):
        if was_known:
            familiar.unmark(tx.session, tx.profile, search_key(row.word))
        else:
            familiar.mark(tx.session, tx.profile, search_key(row.word), tx.now)
        update_shares(tx, find_text(tx, text_id))
    return _page_of(tx, row)


def set_sense(tx: Transaction, text_id: int, number: int, chosen: int) -> TextPage:
    row = _find_offer(tx, text_id, number)
    if not 0 <= chosen < len(row.choices):
        raise StaleError
    row.chosen, row.is_settled = chosen, True
    return _page_of(tx, row)


def add(tx: Transaction, text_id: int, best: int | None, added_before: int) -> AddedWords:
    """Add the `best` few of the words that are left, or else the ticked ones.

    `added_before` is how many had been added when the button was drawn. Without it, a double tap
    would add twice as many.
    """
    text = find_open_text(tx, text_id)
    rows = texts.shown(tx.session, text_id)
    left = [row for row in rows if row.mark in _UNDECIDED]
    picked = left[:best] if best in BEST else [row for row in left if row.mark is Mark.TICKED]
    if not picked or added_before != sum(row.mark is Mark.ADDED for row in rows):
        raise StaleError
    choices = [row.choices[row.chosen or 0] for row in picked]
    new_words = [
        WordToAdd(choice.sense, choice.source, row.sentence)
        for row, choice in zip(picked, choices, strict=True)
    ]
    added = additions.add(tx, new_words)
    for row in picked:
        row.mark = Mark.ADDED
    text.last_addition_id = added.addition_id or text.last_addition_id
    meanings = [_meaning(tx, choice) for choice in choices]
    return AddedWords(text_id, added.addition_id, added.count, meanings, len(left) > len(picked))


def undo(tx: Transaction, text_id: int, addition_id: int) -> int:
    """Take an addition back, and offer its words again if their text is still there."""
    word_ids = additions.word_ids_of(tx, addition_id)
    rows = words.visible(tx.session, word_ids, tx.user_id, tx.profile.target_language)
    keys = {word.word_key for word in rows}
    if texts.find(tx.session, tx.profile_id, text_id):
        for row in texts.shown(tx.session, text_id):
            if row.mark is Mark.ADDED and search_key(row.word) in keys:
                row.mark = Mark.OPEN
    return additions.undo(tx, addition_id)


def _find_offer(tx: Transaction, text_id: int, number: int) -> OfferedWord:
    find_open_text(tx, text_id)
    row = texts.offer(tx.session, text_id, number)
    if row is None or row.chosen is None or row.mark is Mark.ADDED:
        raise StaleError
    return row


def _page_of(tx: Transaction, row: OfferedWord) -> TextPage:
    place = texts.shown_before(tx.session, row.text_id, row.number)
    return page(tx, row.text_id, place // PAGE_SIZE)


def _offer(tx: Transaction, row: OfferedWord) -> WordOffer:
    meanings = [_meaning(tx, choice) for choice in row.choices]
    return WordOffer(
        row.number, row.count, row.mark, row.sentence, row.written, meanings, row.chosen or 0
    )


def _meaning(tx: Transaction, choice: PossibleSense) -> Meaning:
    sense, foreign = choice.sense, tx.profile.target_language
    native = translated_into(sense.entries, foreign, tx.user.native_language)
    return Meaning(None, sense, foreign, native, None, sense.id is None, choice.source)
