"""Finding words without a language model, and adding them to the learner's dictionary."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from enum import Enum

from lexiloop.languages.spelling import search_key
from lexiloop.learning.shelf import Shelf
from lexiloop.learning.word_state import Status
from lexiloop.lexicon.index import MAX_SUGGESTIONS
from lexiloop.lexicon.pairs import own_sense
from lexiloop.lexicon.sense import Sense
from lexiloop.llm.text import MAX_INPUT
from lexiloop.services.runtime.errors import StaleError
from lexiloop.services.runtime.transaction import Transaction
from lexiloop.services.words.vocabulary import Meaning, meaning_of
from lexiloop.storage.tables.words import UserWord, Word
from lexiloop.storage.vocabulary import user_words, words

MAX_WORD_LENGTH = MAX_INPUT
MAX_MEANINGS = 10


class SearchSide(str, Enum):
    FOREIGN = "f"
    NATIVE = "n"


@dataclass(frozen=True)
class Found:
    meanings: list[Meaning]
    # The ids of those that the learner is learning, or will meet in the next lessons.
    added: frozenset[int] = frozenset()
    near_spellings: list[str] = field(default_factory=list)
    # The language that the word was typed in, when the model could be asked for more meanings.
    typed_in: SearchSide | None = None


def look_up(tx: Transaction, text: str) -> Found:
    """Every sense of a word typed in either language, in any form."""
    if found := matching_words(tx, text):
        side = _side_typed(tx, text, found[0]) if tx.context.model else None
        return replace(present(tx, found), typed_in=side)
    lexicon, pair = tx.lexicon(tx.pair), tx.pair
    near = lexicon.near_spellings(text, pair.target) + lexicon.near_spellings(text, pair.native)
    spellings = dict.fromkeys(word for _, word in sorted(near, key=lambda one: one[0]))
    return Found([], near_spellings=list(spellings)[:MAX_SUGGESTIONS])


def matching_words(tx: Transaction, text: str) -> list[Word]:
    """Built-in senses first, then the learner's own, then the model's."""
    context, session, pair = tx.context, tx.session, tx.pair
    languages = (pair.target, pair.native)
    found: list[Word] = []
    if pair.built_in:
        senses = [
            s for one in languages for s in context.lexicon.find(text, one, context.spelling(one))
        ]
        found += words.of_senses(session, senses, pair.target)
    spellings = dict.fromkeys(one for code in languages for one in _spellings(tx, text, code))
    for spelling in spellings:
        found += words.spelt(session, spelling, pair, tx.user_id)
        found += words.looked_up_and_added(session, spelling, pair, tx.profile_id)
    for spelling in spellings:
        found += words.spelt(session, spelling, pair, owner_id=None)
    return list(dict.fromkeys(found))[:MAX_MEANINGS]


def known_as(tx: Transaction, sense: Sense) -> Word | None:
    """The word that we already have for a sense: the same lemma, and the sense's translation."""
    foreign, native = sense[tx.pair.target], sense[tx.pair.native]

    def is_same(word: Word) -> bool:
        known = {search_key(name) for name in word.translations[tx.pair.native].names}
        return word.word_key == search_key(foreign.lemma) and search_key(native.lemma) in known

    return next(filter(is_same, matching_words(tx, foreign.lemma)), None)


def add(tx: Transaction, shown: Sequence[int], chosen: Sequence[int]) -> Found:
    """Add the chosen among the words that a look-up showed, and show those again."""
    found = words.visible(tx.session, shown, tx.user_id, tx.profile.target_language)
    if len(found) != len(shown) or not set(chosen) <= set(shown):
        raise StaleError
    add_to_dictionary(tx, chosen)
    return present(tx, found)


def add_pair(tx: Transaction, one: str, other: str) -> Found:
    """Add a pair that the learner typed, in either order. It stays private to them."""
    context, pair = tx.context, tx.pair
    sense = own_sense(one, other, context.spelling(pair.target), context.spelling(pair.native))
    word = known_as(tx, sense) or words.create(tx.session, sense, pair, tx.user_id)
    add_to_dictionary(tx, [word.word_id])
    return present(tx, [word])


def add_to_dictionary(tx: Transaction, word_ids: Sequence[int]) -> None:
    """Put words first in line for the next lessons, bringing back any parked or removed."""
    profile_id = tx.profile_id
    existing = user_words.by_word_id(tx.session, profile_id, word_ids)
    for row in existing.values():
        row.shelf, row.added_by_learner, row.added_at = Shelf.ACTIVE, True, tx.now
    missing = [word_id for word_id in dict.fromkeys(word_ids) if word_id not in existing]
    user_words.add(tx.session, profile_id, missing, tx.now, by_learner=True)


def present(tx: Transaction, found: Sequence[Word]) -> Found:
    ids = [word.word_id for word in found]
    existing = user_words.by_word_id(tx.session, tx.profile_id, ids)
    added = frozenset(word_id for word_id, row in existing.items() if _is_being_learned(row))
    return Found([meaning_of(tx, word) for word in found], added)


def _spellings(tx: Transaction, text: str, language: str) -> list[str]:
    return tx.lexicon(tx.pair).spellings(text, language, tx.context.spelling(language))


def _side_typed(tx: Transaction, text: str, word: Word) -> SearchSide:
    names = set(map(search_key, word.translations[word.language].names))
    is_foreign = names & set(map(search_key, _spellings(tx, text, word.language)))
    return SearchSide.FOREIGN if is_foreign else SearchSide.NATIVE


def _is_being_learned(row: UserWord) -> bool:
    return row.shelf is Shelf.ACTIVE and (row.added_by_learner or row.status is not Status.NEW)
