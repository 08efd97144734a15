"""What a look-up finds with no model and no database: in the list and in the dictionaries."""

from dataclasses import dataclass, replace

from lexiloop.dictionaries.installed import InstalledDictionaries
from lexiloop.languages.shorthand.marks import marks_of
from lexiloop.languages.spelling import Spelling, search_key
from lexiloop.lexicon.false_friends import is_false_friend
from lexiloop.lexicon.index import Lexicon
from lexiloop.lexicon.search import search, search_verb
from lexiloop.lexicon.sense import Sense

MAX_MEANINGS = 10
_MOST_FROM_DICTIONARIES = 5


@dataclass(frozen=True)
class Sourced:
    sense: Sense
    # A dictionary's name, or None for the word list.
    source: str | None = None


@dataclass(frozen=True)
class Sources:
    lexicon: Lexicon
    dictionaries: InstalledDictionaries
    foreign: Spelling
    native: Spelling

    def look_up(self, text: str, with_dictionaries: bool) -> tuple[list[Sourced], list[Sense]]:
        """The word's senses, and the senses of other words that list it as a synonym."""
        found = search(self.lexicon, text, self.foreign, self.native)
        if not found.senses and (phrase := self._without_pronouns(text)):
            found = search(self.lexicon, phrase, self.foreign, self.native)
        listed = found.senses or search_verb(self.lexicon, text, self.foreign, self.native)
        senses = [Sourced(sense) for sense in listed]
        if with_dictionaries and not senses:
            senses = self.in_dictionaries(text)
        elif with_dictionaries and not self._is_listed(text):
            # The list has it only as a form of another word, but it may be a word of its own.
            senses += self.entries(text, self.foreign, self.native)[:2]
        return senses[:MAX_MEANINGS], found.related

    def in_dictionaries(self, text: str) -> list[Sourced]:
        """The senses of the likeliest dictionary form that any dictionary has."""
        sides = ((self.foreign, self.native), (self.native, self.foreign))
        readings = [(text, *side) for side in sides] + [
            (word, one, other)
            for one, other in sides
            for word in self.lexicon.spellings(text, one.language.code, one)[1:]
        ]
        found = (self.entries(*reading) for reading in readings)
        return next(filter(None, found), [])[:_MOST_FROM_DICTIONARIES]

    def _without_pronouns(self, text: str) -> str | None:
        """A phrase as it is met in a text, "gave it up", or in a textbook, "look after sb"."""
        marks, words = marks_of(self.foreign.language), text.split()
        kept = [*words[:1], *(one for one in words[1:] if marks.kind_of(one) != "pronoun")]
        return " ".join(kept) if 1 < len(kept) < len(words) else None

    def _is_listed(self, text: str) -> bool:
        return any(
            self.lexicon.named(spelling, one.language.code)
            for one in (self.foreign, self.native)
            for spelling in (text, one.fold(text))
        )

    def entries(self, word: str, spelling: Spelling, into: Spelling) -> list[Sourced]:
        language, other = spelling.language.code, into.language.code
        return [
            Sourced(sense, entry.source)
            for entry in self.dictionaries.look_up(word, language, other)
            if (sense := _without_false_friends(entry.sense, language, other))
        ]


def pair_key(sense: Sense, foreign: str, native: str) -> str:
    """Equal for senses that have the same word and the same first translation."""
    return f"{search_key(sense[foreign].lemma)}={search_key(sense[native].lemma)}"


def _without_false_friends(sense: Sense, language: str, other: str) -> Sense | None:
    word, entry = sense[language].lemma, sense[other]
    names = [name for name in entry.names if not is_false_friend(word, language, name, other)]
    if len(names) == len(entry.names):
        return sense
    if not names:
        return None
    kept = replace(entry, lemma=names[0], synonyms=tuple(names[1:]), grammar=frozenset())
    return replace(sense, entries={**sense.entries, other: kept})
