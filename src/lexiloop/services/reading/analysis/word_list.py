"""One language's side of the built-in list, indexed by word.

The full `Lexicon` takes seconds to build, which every pasted post would pay in its new process.
"""

import re
from functools import cache, cached_property
from operator import itemgetter
from typing import NamedTuple

from lexiloop.languages.built_in import rules_of
from lexiloop.learning.levels import LEVELS
from lexiloop.lexicon.files import DATA_DIR
from lexiloop.lexicon.sense import Role

_STEM = 4
_SYNONYM_RANK = 6000
_EASIEST_SYNONYM = "B1"
_TRANSLATION = Role.TRANSLATION.value


class ListRow(NamedTuple):
    """A row of the list's files, without stress marks."""

    sense: str
    pos: str
    language: str
    level: str
    lemma: str
    grammar: str
    synonyms: str
    gloss: str
    example: str
    rank: str
    role: str
    varieties: str
    topic: str

    @property
    def names(self) -> list[str]:
        return [self.lemma, *self.synonyms.split("|")] if self.synonyms else [self.lemma]


class SenseName(NamedTuple):
    """One name of one sense."""

    name: str
    row: ListRow

    @property
    def is_lemma(self) -> bool:
        """True also of an aspect partner, which is listed first, and of a regional spelling."""
        row = self.row
        if self.name == row.lemma or f"|{self.name}=" in f"|{row.varieties}":
            return True
        is_partner = "pf" in row.grammar and row.synonyms.partition("|")[0] == self.name
        return is_partner and self.name.count(" ") == row.lemma.count(" ")

    @property
    def is_headword(self) -> bool:
        return self.row.role != _TRANSLATION and self.is_lemma

    @property
    def level(self) -> str:
        """A synonym is taken to be one level harder than its lemma."""
        if self.is_lemma:
            return self.row.level
        harder = LEVELS[min(LEVELS.index(self.row.level) + 1, len(LEVELS) - 1)]
        return max(harder, _EASIEST_SYNONYM)

    @property
    def rank(self) -> int:
        return int(self.row.rank) + (0 if self.is_lemma else _SYNONYM_RANK)


class BuiltInWords:
    """A language's built-in words. A language that an operator has added has none."""

    def __init__(self, language: str) -> None:
        self.language = language
        self._headwords: dict[str, bool] = {}
        self._stems: dict[str, set[str]] = {}
        # The keys are in lower case, and keep their ё.
        self.listings: dict[str, list[SenseName]] = {}
        for row in _rows().get(language, {}).values():
            for name in row.names:
                self.listings.setdefault(name.lower(), []).append(SenseName(name, row))

    def is_headword(self, word: str) -> bool:
        if word not in self._headwords:
            self._headwords[word] = any(one.is_headword for one in self.listings.get(word, ()))
        return self._headwords[word]

    def mean_alike(self, word: str, other: str) -> bool:
        """Whether any of their translations share a stem."""
        return not self._translated_stems(word).isdisjoint(self._translated_stems(other))

    def _translated_stems(self, word: str) -> set[str]:
        if word not in self._stems:
            listings = self.listings.get(word, [])
            own = [one for one in listings if one.is_lemma] or listings
            rows = (row for one in own for row in self.translations(one.row.sense))
            names = " ".join(name for row in rows for name in row.names)
            self._stems[word] = {one[:_STEM] for one in names.split() if len(one) >= _STEM}
        return self._stems[word]

    def translations(self, sense: str) -> list[ListRow]:
        """The sense's rows in the other languages."""
        others = (rows for language, rows in _rows().items() if language != self.language)
        return [rows[sense] for rows in others if sense in rows]

    @cached_property
    def foreign_words(self) -> set[str]:
        """The words in the examples of the other languages with this script."""
        script = rules_of(self.language).is_cyrillic
        others = (
            rows
            for language, rows in _rows().items()
            if language != self.language and rules_of(language).is_cyrillic == script
        )
        examples = " ".join(row.example for rows in others for row in rows.values())
        return set(re.findall(r"\w+", " ".join(set(examples.split())).lower()))


def names_of(sense: str, language: str) -> list[str]:
    row = _rows().get(language, {}).get(sense)
    return row.names if row else []


@cache
def word_list(language: str) -> BuiltInWords:
    return BuiltInWords(language)


@cache
def _rows() -> dict[str, dict[str, ListRow]]:
    """The rows by language and sense."""
    rows: dict[str, dict[str, ListRow]] = {}
    for path in sorted(DATA_DIR.glob("*/*.tsv")):
        header, *lines = path.read_text("utf-8").replace("\u0301", "").splitlines()
        columns = header.split("\t")
        pick = itemgetter(*map([*columns, "topic"].index, ListRow._fields))
        ending = f"\t{path.stem}"
        for line in lines:
            row = ListRow._make(pick((line + ending).split("\t")))
            rows.setdefault(row.language, {})[row.sense] = row
    return rows
