"""Finding words without a language model, and adding them to the learner's dictionary."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from enum import Enum
from zlib import crc32

from lexiloop.languages.spelling import search_key
from lexiloop.learning.shelf import Shelf
from lexiloop.learning.word_state import Status
from lexiloop.lexicon.index import MAX_SUGGESTIONS, Lexicon
from lexiloop.lexicon.pairs import own_sense, with_part_of_speech
from lexiloop.lexicon.search import TypedForm, typed_form, verb_form
from lexiloop.lexicon.sense import Sense
from lexiloop.llm.tasks.text import MAX_INPUT
from lexiloop.services.learners import transliteration
from lexiloop.services.runtime.errors import StaleError
from lexiloop.services.runtime.transaction import Transaction
from lexiloop.services.words.sources import MAX_MEANINGS, Sourced, Sources, pair_key
from lexiloop.services.words.vocabulary import Meaning, meaning_of
from lexiloop.storage.tables.words import UserWord, Word
from lexiloop.storage.vocabulary import user_words, words

MAX_WORD_LENGTH = MAX_INPUT
_MOST_RELATED = 4


class SearchSide(str, Enum):
    FOREIGN = "f"
    NATIVE = "n"


@dataclass(frozen=True)
class LookUpRequest:
    text: str
    only_dictionaries: bool = False


@dataclass(frozen=True)
class Found:
    meanings: list[Meaning]
    # The ids of those that the learner is learning, or will meet in the next lessons.
    added: frozenset[int] = frozenset()
    near_spellings: list[str] = field(default_factory=list)
    # The language that the word was typed in, when there is a source of more meanings.
    typed_in: SearchSide | None = None
    # The look-up that shows the same again. It is needed to add a sense that is not stored yet.
    request: LookUpRequest | None = None
    forms: list[TypedForm] = field(default_factory=list)
    # Other words that list the typed one as a synonym.
    related: list[Meaning] = field(default_factory=list)
    # Nothing was found, but the text is a Russian word in Latin letters.
    offer_latin: bool = False


def look_up(tx: Transaction, request: LookUpRequest) -> Found:
    """Every sense of a word typed in either language, in any form.

    The list is asked first. If there is a model, it is the caller who asks it, and then comes back
    for the dictionaries.
    """
    text, sources = request.text, _sources(tx)
    related: list[Sense] = []
    if request.only_dictionaries:
        found = _stored_or_not(tx, sources.in_dictionaries(text), also=[])
    else:
        offered, related = sources.look_up(text, with_dictionaries=tx.context.model is None)
        found = _stored_or_not(tx, offered, also=_unlisted_words(tx, text))
    if tx.user.types_in_latin and (in_cyrillic := _in_cyrillic(tx, request)):
        if not found:
            return replace(in_cyrillic, request=request)
        # A text such as "net" is a word of both languages.
        found = [*found[: MAX_MEANINGS // 2], *(one for one in in_cyrillic.meanings if one.word_id)]
        found = list({meaning_key(one): one for one in found}.values())[:MAX_MEANINGS]
    if not found:
        # A real word that the list lacks is left to the model.
        is_word = sources.foreign.is_word(text) or sources.native.is_word(text)
        # A beginner who types "privet" does not mean the English shrub.
        is_left = is_word and tx.context.model and not _is_beginner(tx)
        offer_latin = not is_left and _in_cyrillic(tx, request) is not None
        return Found([], near_spellings=_near_spellings(tx, text), offer_latin=offer_latin)
    found, forms = _with_forms(text, found, sources)
    has_more = tx.context.model or tx.context.dictionaries.sources
    return replace(
        _with_added(tx, found),
        typed_in=_side_typed(tx, text, found[0]) if has_more and not found[0].source else None,
        request=request,
        forms=forms,
        related=[_unstored(tx, Sourced(sense)) for sense in related[:_MOST_RELATED]],
    )


def matching_words(tx: Transaction, text: str) -> list[Word]:
    """The stored words of a text: built-in ones first, then the learner's own, then the model's."""
    offered, _ = _sources(tx).look_up(text, with_dictionaries=False)
    listed = words.of_senses(tx.session, [one.sense for one in offered], tx.pair.target)
    return [*listed, *_unlisted_words(tx, text)][:MAX_MEANINGS]


def meaning_key(meaning: Meaning) -> int:
    """A short number by which a button names one of a look-up's senses."""
    key = pair_key(meaning.sense, meaning.foreign, meaning.native)
    return crc32(f"{key} {meaning.sense.id}".encode()) % 36**3


def add_found(tx: Transaction, request: LookUpRequest, key: int | None) -> Found:
    """Add one of a look-up's senses, or all. Those not stored yet become the learner's own."""
    chosen = [one for one in look_up(tx, request).meanings if key in (None, meaning_key(one))]
    if not chosen:
        raise StaleError
    add_to_dictionary(tx, [one.word_id or _copy(tx, one) for one in chosen])
    return look_up(tx, request)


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
    sense = with_part_of_speech(sense, tx.lexicon(pair), pair.target, pair.native)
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
    user_words.add(tx.connection, profile_id, missing, tx.now, by_learner=True)


def present(tx: Transaction, found: Sequence[Word]) -> Found:
    return _with_added(tx, [meaning_of(tx, word) for word in found])


def _is_beginner(tx: Transaction) -> bool:
    return transliteration.is_offered(tx.pair.target, tx.profile.level)


def _with_forms(
    text: str, found: list[Meaning], sources: Sources
) -> tuple[list[Meaning], list[TypedForm]]:
    """The senses, and how the text is a form of their words.

    A word whose table lacks the text is only a guess, so it comes last: "levántate" is explained as
    a form of "levantarse", and not of "levantar".
    """

    def forms_of(word: Meaning) -> list[TypedForm]:
        if word.native != sources.native.language.code:
            return []
        foreign = typed_form(text, word.sense, sources.foreign)
        names = word.sense[word.foreign].keys | word.sense[word.native].keys
        if search_key(text) not in names and not (foreign and foreign.labels):
            foreign = verb_form(text, word.sense, sources.foreign) or foreign
        return list(filter(None, [foreign, typed_form(text, word.sense, sources.native)]))

    def is_guess(forms: list[TypedForm]) -> bool:
        return bool(forms) and not any(form.labels for form in forms)

    ranked = sorted(((word, forms_of(word)) for word in found), key=lambda one: is_guess(one[1]))
    only_guesses = is_guess(ranked[0][1])
    shown = {one.lemma: one for _, forms in ranked for one in forms if one.labels or only_guesses}
    # A noun's table has all its forms, so there the guess is wrong: "casa" is no form of "caso".
    kept = [
        word
        for word, forms in ranked
        if only_guesses or not (is_guess(forms) and word.sense.pos == "noun" and word.sense.id)
    ]
    return kept, list(shown.values())


def _in_cyrillic(tx: Transaction, request: LookUpRequest) -> Found | None:
    """What the text finds when it is read as Russian in Latin letters."""
    readings = transliteration.readings(tx, request.text)
    if not readings:
        return None
    # "Mat" may be мат or мать, so every reading that is a word of the list is shown.
    lexicon, languages = tx.lexicon(tx.pair), (tx.pair.target, tx.pair.native)
    listed = [one for one in readings if any(lexicon.named(one, code) for code in languages)]
    results = (look_up(tx, replace(request, text=one)) for one in listed or readings)
    if not (found := [one for one in results if one.meanings][: len(listed) or 1]):
        return None
    meanings = [meaning for one in found for meaning in one.meanings][:MAX_MEANINGS]
    added = frozenset().union(*(one.added for one in found))
    return replace(found[0], meanings=meanings, added=added)


def _with_added(tx: Transaction, meanings: list[Meaning]) -> Found:
    ids = [one.word_id for one in meanings if one.word_id]
    existing = user_words.by_word_id(tx.session, tx.profile_id, ids)
    return Found(
        meanings, frozenset(key for key, row in existing.items() if _is_being_learned(row))
    )


def _sources(tx: Transaction) -> Sources:
    context, pair = tx.context, tx.pair
    lexicon = context.lexicon if pair.built_in else Lexicon([])
    foreign, native = context.spelling(pair.target), context.spelling(pair.native)
    return Sources(lexicon, context.dictionaries, foreign, native)


def _unlisted_words(tx: Transaction, text: str) -> list[Word]:
    """The learner's own words with this spelling, then the model's."""
    session, pair = tx.session, tx.pair
    languages = (pair.target, pair.native)
    spellings = dict.fromkeys(one for code in languages for one in _spellings(tx, text, code))
    found: list[Word] = []
    for spelling in spellings:
        found += words.spelt(session, spelling, pair, tx.user_id)
        found += words.looked_up_and_added(session, spelling, pair, tx.profile_id)
    for spelling in spellings:
        found += words.spelt(session, spelling, pair, owner_id=None)
    return list(dict.fromkeys(found))


def _stored_or_not(tx: Transaction, offered: list[Sourced], also: list[Word]) -> list[Meaning]:
    """Each sense as its stored word if it has one, followed by the rest of `also`."""
    pair = tx.pair
    rows = words.of_senses(tx.session, [one.sense for one in offered], pair.target)
    listed = {word.sense_id: word for word in rows}
    meanings = []
    for one in offered:
        word = listed.get(one.sense.id) or _own_copy(tx, one.sense)
        meanings.append(meaning_of(tx, word) if word else _unstored(tx, one))
    shown = {one.word_id for one in meanings}
    rest = [meaning_of(tx, word) for word in also if word.word_id not in shown]
    # The learner's own words are never crowded out by the list's.
    return meanings[: max(1, MAX_MEANINGS - len(rest))] + rest[: MAX_MEANINGS - bool(meanings)]


def _own_copy(tx: Transaction, sense: Sense) -> Word | None:
    pair = tx.pair
    key = pair_key(sense, pair.target, pair.native)
    own = words.spelt(tx.session, sense[pair.target].lemma, pair, tx.user_id)
    return next((one for one in own if pair_key(one.sense, pair.target, pair.native) == key), None)


def _unstored(tx: Transaction, one: Sourced) -> Meaning:
    pair, to_latin = tx.pair, transliteration.shown(tx, tx.pair.target, tx.profile.level)
    return Meaning(None, one.sense, pair.target, pair.native, None, False, one.source, to_latin)


def _copy(tx: Transaction, meaning: Meaning) -> int:
    word = _own_copy(tx, meaning.sense) or words.create(
        tx.session, meaning.sense, tx.pair, tx.user_id
    )
    word.source = meaning.source
    return word.word_id


def _near_spellings(tx: Transaction, text: str) -> list[str]:
    lexicon, pair = tx.lexicon(tx.pair), tx.pair
    near = lexicon.near_spellings(text, pair.target) + lexicon.near_spellings(text, pair.native)
    for code in (pair.target, pair.native):
        # "Ghbdtn" is "привет", typed with the wrong keyboard on.
        retyped = tx.context.spelling(code).on_own_layout(text)
        near += [(0, one) for one in retyped if lexicon.named(one, code)]
    spellings = dict.fromkeys(word for _, word in sorted(near, key=lambda one: one[0]))
    return list(spellings)[:MAX_SUGGESTIONS]


def _spellings(tx: Transaction, text: str, language: str) -> list[str]:
    return tx.lexicon(tx.pair).spellings(text, language, tx.context.spelling(language))


def _side_typed(tx: Transaction, text: str, meaning: Meaning) -> SearchSide:
    typed = set(map(search_key, _spellings(tx, text, meaning.foreign)))
    return SearchSide.FOREIGN if meaning.sense[meaning.foreign].keys & typed else SearchSide.NATIVE


def _is_being_learned(row: UserWord) -> bool:
    return row.shelf is Shelf.ACTIVE and (row.added_by_learner or row.status is not Status.NEW)
