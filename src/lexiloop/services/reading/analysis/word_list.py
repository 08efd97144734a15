"""One language's side of the built-in list, indexed by word.

The full `Lexicon` takes seconds to build, which every pasted post would pay in its new process.
"""

import re
from functools import cache, cached_property
from operator import itemgetter
from typing import NamedTuple

from lexiloop.learning.levels import LEVELS
from lexiloop.lexicon.files import DATA_DIR
from lexiloop.lexicon.sense import Role

_SYNONYM_RANK = 6000
_EASIEST_SYNONYM = "B1"
_TRANSLATION = Role.TRANSLATION.value


class Row(NamedTuple):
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


class Listing(NamedTuple):
    """One name of one sense."""

    name: str
    row: Row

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


class WordList:
    """It is empty for a language that an operator has added."""

    def __init__(self, language: str) -> None:
        self.language = language
        # The keys are in lower case, and keep their ё.
        self.listings: dict[str, list[Listing]] = {}
        for row in _rows().get(language, {}).values():
            for name in row.names:
                self.listings.setdefault(name.lower(), []).append(Listing(name, row))

    def parts_of_speech(self, word: str) -> set[str]:
        return {one.row.pos for one in self.listings.get(word, ())}

    def is_headword(self, word: str) -> bool:
        return any(one.is_headword for one in self.listings.get(word, ()))

    def translations(self, sense: str) -> list[Row]:
        """The sense's rows in the other languages."""
        others = (rows for language, rows in _rows().items() if language != self.language)
        return [rows[sense] for rows in others if sense in rows]

    @cached_property
    def foreign_words(self) -> set[str]:
        """The words of the other languages' examples, which hold their common forms."""
        others = (rows for language, rows in _rows().items() if language != self.language)
        examples = " ".join(row.example for rows in others for row in rows.values())
        return set(re.findall(r"\w+", " ".join(set(examples.split())).lower()))


def names_of(sense: str, language: str) -> list[str]:
    row = _rows().get(language, {}).get(sense)
    return row.names if row else []


@cache
def word_list(language: str) -> WordList:
    return WordList(language)


@cache
def _rows() -> dict[str, dict[str, Row]]:
    """The rows by language and sense."""
    rows: dict[str, dict[str, Row]] = {}
    for path in sorted(DATA_DIR.glob("*/*.tsv")):
        header, *lines = path.read_text("utf-8").replace("\u0301", "").splitlines()
        columns = header.split("\t")
        pick = itemgetter(*map([*columns, "topic"].index, Row._fields))
        ending = f"\t{path.stem}"
        for line in lines:
            row = Row._make(pick((line + ending).split("\t")))
            rows.setdefault(row.language, {})[row.sense] = row
    return rows
