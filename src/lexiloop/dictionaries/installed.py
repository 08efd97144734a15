"""Looking a word up in the installed dictionaries."""

import logging
from contextlib import AbstractContextManager
from dataclasses import dataclass
from functools import cache, partial

from lexiloop.dictionaries.articles import ArticleSense
from lexiloop.dictionaries.files import DictionaryFiles, find_dictionaries
from lexiloop.dictionaries.index import DictionaryIndex, IndexedDictionary, loose_key
from lexiloop.dictionaries.indexing import updated_index
from lexiloop.dictionaries.ranking import MAX_SENSES, Found, rank_direct, rank_reversed
from lexiloop.errors import LexiloopError
from lexiloop.languages.catalog import load_languages
from lexiloop.languages.letters import search_key
from lexiloop.lexicon.sense import Entry, Sense
from lexiloop.settings import Settings

# Until logs are set up, structlog would print into a command's output; this prints to stderr.
log = logging.getLogger(__name__)


@dataclass(frozen=True)
class DictionaryEntry:
    sense: Sense
    source: str


class InstalledDictionaries(AbstractContextManager["InstalledDictionaries"]):
    """Every usable dictionary; none without an index. Safe to share between threads."""

    def __init__(self, index: DictionaryIndex | None = None) -> None:
        self._index = index
        indexed = index.sources() if index else []
        self.sources = [source for source in indexed if not source.problem]
        self.problems = [f"{s.name} is skipped: {s.problem}" for s in indexed if s.problem]
        self._by_pair = {(source.language, source.into): source for source in self.sources}

    def __exit__(self, *exception: object) -> None:
        if self._index:
            self._index.close()

    def credit(self, source: str) -> str:
        """The authors and licence. A dictionary that has since been removed has only its name."""
        return next((s.credit for s in self.sources if s.name == source and s.credit), source)

    def look_up(self, word: str, language: str, into: str) -> list[DictionaryEntry]:
        """The senses of a dictionary form, commonest first."""
        if not self._index:
            return []
        own, opposite = self._by_pair.get((language, into)), self._by_pair.get((into, language))
        direct = self._index.with_headword(own, word) if own else []
        reverse = self._index.with_translation(opposite, word) if opposite else []
        uses = cache(partial(self._index.uses, into))
        entries: list[DictionaryEntry] = []
        for spelling in _spellings(word, direct, reverse):
            key = search_key(spelling)
            if own and (found := [(p, m) for p, m in direct if search_key(m.headword.text) == key]):
                confirmed = {search_key(meaning.headword.text) for _, meaning in reverse}
                meanings = rank_direct(spelling, found, confirmed, uses)
                entries += [_entry(meaning, language, into, own) for meaning in meanings]
            elif opposite:
                meanings = rank_reversed(spelling, reverse, uses)
                entries += [_entry(meaning, language, into, opposite) for meaning in meanings]
        return entries[:MAX_SENSES]


def installed_files(settings: Settings) -> list[DictionaryFiles]:
    return find_dictionaries(settings.dictionaries_folder, load_languages(settings.languages_dir))


def open_dictionaries(settings: Settings) -> InstalledDictionaries:
    """Index the dictionaries if they have changed. What cannot be used is logged and left out."""
    try:
        files = installed_files(settings)
        index = updated_index(settings.data_dir, files) if files else None
    except LexiloopError as error:
        log.warning("No dictionaries are in use. %s", error)
        return InstalledDictionaries()
    dictionaries = InstalledDictionaries(index)
    for problem in dictionaries.problems:
        log.warning("%s", problem)
    return dictionaries


def _spellings(word: str, direct: Found, reverse: Found) -> list[str]:
    """The word itself if it is known, or else the words that it spells without their accents."""
    known = [meaning.headword.text for _, meaning in direct]
    known += [translation.text for _, meaning in reverse for translation in meaning.translations]
    key, loose = search_key(word), loose_key(word)
    spellings = {search_key(text): text for text in known if loose_key(text) == loose}
    if key in spellings:
        return [word]
    # A typed accent is meant: "papá" must not find "papa".
    accents = {letter for letter in key if letter.isalpha()} - set(loose)
    return [text for spelling, text in spellings.items() if accents <= set(spelling)]


def _entry(
    meaning: ArticleSense, language: str, into: str, source: IndexedDictionary
) -> DictionaryEntry:
    # A gloss is written in the language of its file's headwords.
    glosses = {language: "", into: ""} | {source.language: meaning.gloss}
    word, (best, *others) = meaning.headword, meaning.translations
    synonyms = tuple(other.text for other in others)
    entries = {
        language: Entry(word.text, grammar=word.grammar, gloss=glosses[language]),
        into: Entry(best.text, grammar=best.grammar, synonyms=synonyms, gloss=glosses[into]),
    }
    return DictionaryEntry(Sense(entries, meaning.pos), source.name)
