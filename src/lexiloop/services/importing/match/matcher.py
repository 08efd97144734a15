"""Which word a file's row means: one of the learner's, one from the word list, or a new one."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache

from lexiloop.exchange import cells
from lexiloop.exchange.exported_word import ExportedWord
from lexiloop.exchange.listing import Item, Languages, Side
from lexiloop.exchange.names import bare_key, name_key, split_gloss, split_note
from lexiloop.languages.catalog import Language
from lexiloop.languages.spelling import spelling_of
from lexiloop.lexicon.index import Lexicon
from lexiloop.lexicon.pairs import with_part_of_speech
from lexiloop.lexicon.search import search
from lexiloop.lexicon.sense import Entry, Sense
from lexiloop.storage.tables.words import UserWord
from lexiloop.storage.vocabulary.user_words import VISIBLE


class Matcher:
    def __init__(
        self, existing: Iterable[UserWord], lexicon: Lexicon, languages: Languages
    ) -> None:
        self._lexicon, self._languages = lexicon, languages
        self._foreign, self._native = languages.foreign, languages.native
        self._by_word: dict[str, list[UserWord]] = defaultdict(list)
        self._by_pair: dict[tuple[str, str], UserWord] = {}
        self._by_identity: dict[tuple[str, ...], UserWord] = {}
        self._listed = _by_lemma(lexicon, self._foreign)
        # Visible words come first, so that a removed duplicate does not hide them.
        for row in sorted(existing, key=lambda row: row.shelf not in VISIBLE):
            if row.word.language == self._foreign.code:
                self._index(row)
        for rows in self._by_word.values():
            for row in rows:
                self._index_as_exported(row)

    def match(self, item: Item) -> tuple[Sense, UserWord | None] | None:
        """The sense, and the learner's row for it. None for a bare word that nobody knows."""
        words = _keys(item.foreign.names, self._foreign, every=False)
        if not item.native.names:
            existing = next((row for word in words for row in self._by_word.get(word, ())), None)
            sense = self._looked_up(item.foreign.names[0], words)
        else:
            firsts = _keys(item.native.names, self._native, every=False)
            pairs = (self._by_pair.get((word, first)) for word in words for first in firsts)
            existing = next(filter(None, pairs), None)
            sense = self._translated(item, words)
        if existing is not None:
            return existing.word.sense, existing
        if sense is None:
            return None
        return sense, self._by_identity.get(identity(sense, self._foreign.code, self._native.code))

    def other_answers(self, item: Item, sense: Sense) -> tuple[tuple[str, str], ...]:
        """The row's names that the sense lacks, which lessons will accept too."""
        if not item.native.names or self._native.code not in sense.entries:
            return ()
        sides = ((self._native, item.native), (self._foreign, item.foreign))
        return tuple(
            (language.code, name)
            for language, side in sides
            for name in _lacking(side.names, sense[language.code], language)
        )

    def _index(self, row: UserWord) -> None:
        word = bare_key(row.word.word, self._foreign)
        self._by_word[word].append(row)
        into = row.word.translated_into(self._native.code)
        self._by_identity.setdefault(identity(row.word.sense, self._foreign.code, into), row)
        entry = row.word.translations[into]
        claimed = (text for language, text in row.own_answers if language == self._native.code)
        for name in (*entry.names, *claimed):
            self._by_pair.setdefault((word, bare_key(name, self._native)), row)

    def _index_as_exported(self, row: UserWord) -> None:
        """Reading a file drops numbering, transcriptions and markup that a stored word may have.

        The word is indexed in that form too, so that the learner's own export adds nothing.
        """
        if row.word.sense_id:
            return
        entries, into = row.word.translations, row.word.translated_into(self._native.code)
        exported = ExportedWord("", entries[self._foreign.code], entries[into])
        foreign, native = cells.sides(
            cells.clean(exported.word), cells.clean(exported.translations), self._languages
        )
        if foreign.names and native.names:
            key = bare_key(foreign.names[0], self._foreign), bare_key(native.names[0], self._native)
            self._by_pair.setdefault(key, row)

    def _looked_up(self, text: str, words: Sequence[str]) -> Sense | None:
        """The easiest sense of a bare word, which may be inflected or in the native language."""
        if listed := [sense for word in words for sense in self._listed.get(word, ())]:
            return listed[0]
        if not self._lexicon.senses:
            return None
        spellings = spelling_of(self._foreign), spelling_of(self._native)
        return next(iter(search(self._lexicon, split_note(text)[0], *spellings).senses), None)

    def _translated(self, item: Item, words: Sequence[str]) -> Sense:
        foreign, native = self._foreign, self._native

        def meant(senses: Sequence[Sense]) -> Sense | None:
            fitting = (
                sense
                for translation in _keys(item.native.names, native, every=True)
                for sense in senses
                if any(bare_key(name, native) == translation for name in sense[native.code].names)
            )
            return next(fitting, None) if senses else None

        if listed := meant([sense for word in words for sense in self._listed.get(word, ())]):
            return listed
        own = Sense(
            {foreign.code: _entry(item.foreign, foreign), native.code: _entry(item.native, native)}
        )
        # The list knows the word as another's synonym, so its example is about that other word.
        related = meant(self._lexicon.named(words[-1], foreign.code))
        return (
            replace(own, pos=related.pos, topic=related.topic)
            if related
            else with_part_of_speech(own, self._lexicon, foreign.code, native.code)
        )


def identity(sense: Sense, language: str, native: str) -> tuple[str, ...]:
    """Equal for senses that are one word in a dictionary."""
    if sense.id:
        return language, sense.id
    return language, native, name_key(sense[language].lemma), name_key(sense[native].lemma)


def _keys(names: Sequence[str], language: Language, every: bool) -> list[str]:
    """Keys to search by. Joined names come first, since commas may have split a phrase."""
    phrases = [", ".join(names[:count]) for count in range(min(len(names), 3), 1, -1)]
    return [bare_key(name, language) for name in (*phrases, *(names if every else names[:1]))]


def _lacking(names: Sequence[str], entry: Entry, language: Language) -> list[str]:
    known = {bare_key(name, language) for name in entry.names}
    if len(names) > 1 and bare_key(", ".join(names), language) in known:
        return []
    names = [split_gloss(name, language)[0] for name in names]
    # The keys leave out a bracket, but "depend (on)" has an answer that "depend" lacks.
    return [
        name
        for name in names
        if name not in entry.names and (bare_key(name, language) not in known or "(" in name)
    ]


def _entry(side: Side, language: Language) -> Entry:
    lemma, note = split_gloss(side.names[0], language)
    synonyms = tuple(split_gloss(name, language)[0] for name in side.names[1:])
    return Entry(lemma, synonyms=synonyms, gloss=note, example=side.example)


@lru_cache(maxsize=4)
def _by_lemma(lexicon: Lexicon, language: Language) -> Mapping[str, list[Sense]]:
    """Headwords come first, and then the easier senses."""
    code, found = language.code, defaultdict(list)
    for sense in sorted(
        lexicon.senses, key=lambda one: (not one[code].is_headword, one[code].level or "")
    ):
        found[bare_key(sense[code].lemma, language)].append(sense)
    return found
