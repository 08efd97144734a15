"""Turning the words that a text has into words to offer, each with the senses that it may have."""

from collections.abc import Sequence
from dataclasses import replace

from lexiloop.languages.letters import search_key
from lexiloop.lexicon.sense import Entry, Sense
from lexiloop.services.reading.analysis.results import FoundWord
from lexiloop.services.runtime.context import AppContext
from lexiloop.services.words.sources import Sources, pair_key
from lexiloop.storage.tables.reading import Mark, OfferedWord, PossibleSense
from lexiloop.storage.vocabulary.words import Pair

MAX_OFFERED = 200
MAX_CHOICES = 7
# These wait, hidden, for the model to translate them.
_MOST_UNTRANSLATED = 50


def offers_for(context: AppContext, pair: Pair, found: Sequence[FoundWord]) -> list[OfferedWord]:
    listed = {sense.id: sense for sense in context.lexicon.senses} if pair.built_in else {}
    offers: list[OfferedWord] = []
    untranslated = 0
    for word in found:
        choices = _choices(word, [listed[one] for one in word.senses if one in listed], pair)
        if not choices:
            entries = _from_dictionaries(context, pair, word.word)
            choices = tuple(sorted(entries, key=lambda one: one.sense.pos != word.pos))
        if not choices and untranslated == _MOST_UNTRANSLATED:
            continue
        untranslated += not choices
        offers.append(
            OfferedWord(
                number=len(offers),
                word=word.word,
                count=word.count,
                sentence=word.sentence,
                written=word.written,
                choices=choices[:MAX_CHOICES],
                chosen=0 if choices else None,
                mark=Mark.OPEN,
            )
        )
        if len(offers) - untranslated == MAX_OFFERED:
            break
    return offers


def with_dictionaries(
    context: AppContext, pair: Pair, row: OfferedWord
) -> tuple[PossibleSense, ...]:
    """The word's choices, and after them the dictionaries' senses with another translation."""
    entries = (one.sense.entries.get(pair.native) for one in row.choices)
    given = {key for entry in entries if entry for key in entry.keys}
    more = [
        one
        for one in _from_dictionaries(context, pair, row.word)
        if search_key(one.sense[pair.native].lemma) not in given
    ]
    return (*row.choices, *more[: max(0, MAX_CHOICES - len(row.choices))])


def _choices(word: FoundWord, senses: Sequence[Sense], pair: Pair) -> tuple[PossibleSense, ...]:
    """A sense that would look the same as an earlier one is left out."""
    distinct: dict[tuple[str | None, ...], PossibleSense] = {}
    for sense in (_headed_by(word.word, one, pair) for one in senses):
        key = (pair_key(sense, pair.target, pair.native), sense.pos, sense[pair.native].gloss)
        distinct.setdefault(key, PossibleSense(sense))
    return tuple(distinct.values())


def _from_dictionaries(context: AppContext, pair: Pair, word: str) -> list[PossibleSense]:
    spellings = context.spelling(pair.target), context.spelling(pair.native)
    entries = Sources(context.lexicon, context.dictionaries, *spellings).entries(word, *spellings)
    return [PossibleSense(_headed_by(word, one.sense, pair), one.source) for one in entries]


def _headed_by(word: str, sense: Sense, pair: Pair) -> Sense:
    """The sense as the text names it.

    Where the text has a synonym of the list's word, the learner must learn that synonym, so it
    becomes a word of their own.
    """
    sense = sense.led_by(pair.native, pair.varieties)
    foreign, native = (replace(sense[code], example="") for code in (pair.target, pair.native))
    key, sense_id = search_key(word), sense.id
    if search_key(foreign.lemma) != key:
        name = next((one for one in foreign.synonyms if search_key(one) == key), word)
        others = tuple(one for one in foreign.names if one != name)
        foreign, sense_id = Entry(name, synonyms=others, gloss=foreign.gloss), None
    return Sense({pair.target: foreign, pair.native: native}, sense.pos, sense.topic, sense_id)
