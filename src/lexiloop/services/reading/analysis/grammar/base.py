"""What a word may be a form of. The built-in languages refine this class."""

import re
from collections.abc import Iterable, Sequence
from math import log
from typing import NamedTuple

from lexiloop.languages.dictionaries import simplemma_words
from lexiloop.languages.letters import in_script_of
from lexiloop.services.reading.analysis.grammar import tables
from lexiloop.services.reading.analysis.word_list import word_list

VERB_ROLES = frozenset({"verb", "finite", "participle", "gerund"})
UNLISTED_WEIGHT = -14.0
_LEVEL_WEIGHTS = {"A1": 0.0, "A2": -0.5, "B1": -1.0, "B2": -1.5, "C1": -2.0, "C2": -2.5}


class Reading(NamedTuple):
    """One way to read a word."""

    # It is in lower case, unless it is a German noun.
    lemma: str
    pos: str | None
    # The part of speech, or the kind of verb form: one of `VERB_ROLES`, where "verb" is the base.
    role: str
    # The logarithm of how likely the reading is before the sentence is considered.
    weight: float


def fold(word: str) -> str:
    return word.replace("ё", "е")


class Grammar:
    """Any language, through simplemma and with no parts of speech."""

    # The letters of the language's words. Empty means any letters.
    letters = ""
    capitalises_nouns = False

    def __init__(self, language: str) -> None:
        self.language = language
        self.words = word_list(language)
        self.tags = tables.tags_of(language)
        self._own_word = re.compile(f"[{self.letters}'-]+" if self.letters else ".+", re.IGNORECASE)
        self._plain_word = re.compile(f"[{self.letters or 'a-z'}]{{1,30}}")
        self._weights: dict[str, dict[str, float]] = {}

    def word_set(self, name: str) -> frozenset[str]:
        return tables.word_set(self.language, name)

    def word_table(self, name: str) -> dict[str, list[str]]:
        return tables.word_table(self.language, name)

    def is_plain(self, word: str) -> bool:
        """Whether it is only the language's lower-case letters, as most words are."""
        return bool(self._plain_word.fullmatch(word))

    def is_own_script(self, word: str) -> bool:
        return bool(self._own_word.fullmatch(word))

    def in_own_script(self, word: str) -> str:
        """Mends a word in which a few letters were typed in the other alphabet."""
        if self.is_own_script(word) or not self._own_word.search(word.replace("-", "")):
            return word
        return in_script_of(self.letters, word)

    def parts(self, word: str) -> list[str]:
        """The words that a contraction or an unlisted compound is made of."""
        if word in self.word_table("contractions"):
            return self.word_table("contractions")[word]
        if "-" not in word or self.is_one_word(word):
            return [word]
        if any(map(self.is_listed, self.readings(joined := word.replace("-", "")))):
            return [joined]
        *first, last = word.split("-")
        pieces = (*(one for one in first if one not in self.word_set("prefixes")), last)
        return [part for piece in pieces for part in self.parts(piece)]

    def is_one_word(self, hyphenated: str) -> bool:
        return any(map(self.is_listed, self.readings(hyphenated)))

    def readings(self, word: str) -> list[Reading]:
        """All that a lower-case word may be; nothing if no dictionary has it."""
        lemmas = self.word_table("forms").get(word, ())
        found = [one for lemma in lemmas for one in self.listed(lemma)]
        found = found or self.look_up(word)
        if word not in self.words.listings or len(found) < 2:
            return found
        return [one for one in found if one.lemma != word or not self._is_mere_form(one, found)]

    def _is_mere_form(self, own: Reading, readings: Sequence[Reading]) -> bool:
        """The list has "children" and "glasses", but only the second is a word of its own."""
        words = self.words
        lemmas = [
            one.lemma
            for one in readings
            if one.pos == own.pos and one.lemma != own.lemma and words.is_headword(one.lemma)
        ]
        if not words.is_headword(own.lemma):
            return bool(lemmas)
        is_plural = any("pl" in one.row.grammar.split() for one in words.listings[own.lemma])
        return is_plural and any(words.mean_alike(own.lemma, lemma) for lemma in lemmas)

    def look_up(self, word: str) -> list[Reading]:
        lemma = simplemma_words(self.language).get(word)
        if not lemma:
            return []
        return self.listed(lemma.lower()) or [Reading(lemma.lower(), None, "noun", UNLISTED_WEIGHT)]

    def listed(self, lemma: str, *parts: str, bonus: float = 0.0) -> list[Reading]:
        """A reading for each part of speech in which the list has the lemma, or for `parts`."""
        return [
            Reading(lemma, pos, pos, weight + bonus)
            for pos, weight in self.weights(lemma).items()
            if not parts or pos in parts
        ]

    def weights(self, lemma: str) -> dict[str, float]:
        """How common the lemma is as each part of speech, judged by its ranks and levels."""
        if lemma not in self._weights:
            weights = self._weights.setdefault(lemma, {})
            for one in self.words.listings.get(lemma, ()):
                weight = _LEVEL_WEIGHTS[one.level] - 0.8 * log(min(one.rank, 30_000) + 20)
                weight -= (not one.is_headword) * 0.7 + (one.name != lemma) * 0.5
                weights[one.row.pos] = max(weight, weights.get(one.row.pos, weight))
        return self._weights[lemma]

    def is_listed(self, reading: Reading) -> bool:
        """For a language with no list, its dictionary stands in."""
        return reading.lemma in self.words.listings or not self.words.listings

    def guess(self, word: str) -> Reading | None:
        """The likely dictionary form of a word that no dictionary has."""
        return Reading(word, None, "noun", UNLISTED_WEIGHT)

    def may_be_name(self, word: str) -> bool:
        """Whether an ordinary word is also a common name."""
        return word in self.word_set("given-names")

    def is_common_noun(self, lemma: str, before: Sequence[str]) -> bool:
        """Where all nouns have capitals, whether this one is no name. `before` may describe it."""
        return False

    def is_proper_noun(self, word: str) -> bool:
        """Whether the dictionary also has the word with a capital."""
        return word.capitalize() in simplemma_words(self.language)

    def phrase_forms(self, word: str, readings: Sequence[Reading]) -> Iterable[str]:
        """How the word may be spelt in the dictionary form of a phrase."""
        return [one.lemma for one in readings]

    def revise(self, words: Sequence[str], readings: list[Reading | None]) -> None:
        """Corrects a sentence's readings where one word's dictionary form depends on another."""
