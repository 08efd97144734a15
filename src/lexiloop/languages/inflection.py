"""Inflected forms of English, Spanish and Russian words. A doubtful form is left out."""

import unicodedata
from dataclasses import dataclass
from functools import lru_cache

from lexiloop.languages.built_in import rules_of
from lexiloop.languages.letters import bare
from lexiloop.languages.paradigm import FormRow

ROW_KEYS = (
    "plural",
    "feminine",
    "third-person",
    "present",
    "perfect",
    "past",
    "preterite",
    "imperfect",
    "future",
    "conditional",
    "subjunctive",
    "imperfect-subjunctive",
    "imperative",
    "gerund",
    "participle",
    "short",
    "comparative",
    "superlative",
    "nominative",
    "genitive",
    "dative",
    "accusative",
    "instrumental",
    "prepositional",
)
DICTIONARY_FORM = "dictionary"
# A card shows at most this many rows of the forms that a model wrote.
MAX_ROWS = 8
MAX_LEMMA_LENGTH = 100


@dataclass(frozen=True)
class LabelledForm:
    """One form of a word, labelled by its row and column: "present 1sg", "plural"."""

    label: str
    text: str


def inflect(
    language: str, lemma: str, pos: str | None = None, grammar: frozenset[str] = frozenset()
) -> list[LabelledForm]:
    """The dictionary form, then every other; with no `pos`, of each part of speech it can be."""
    forms = [LabelledForm(DICTIONARY_FORM, _plain(lemma))]
    for paradigm in _paradigms(language, lemma, pos, grammar):
        for row in paradigm:
            labels = [f"{row.key} {column}" for column in row.columns] or [row.key] * len(row.forms)
            forms += map(LabelledForm, labels, row.forms)
    return list(dict.fromkeys(forms))


def form_table(
    language: str, lemma: str, pos: str | None = None, grammar: frozenset[str] = frozenset()
) -> list[tuple[str, list[str]]]:
    """The rows for a word's card; with no `pos`, those of the first part of speech that fits."""
    table: dict[str, list[str]] = {}
    for row in next(iter(_paradigms(language, lemma, pos, grammar)), []):
        # A second row with the same key has rarer variants, such as "hablase" beside "hablara".
        table.setdefault(row.key, list(row.forms))
    return list(table.items())


def _plain(lemma: str) -> str:
    return " ".join(unicodedata.normalize("NFC", bare(lemma)).split())


@lru_cache(maxsize=512)
def _paradigms(
    language: str, lemma: str, pos: str | None, grammar: frozenset[str]
) -> list[list[FormRow]]:
    plain = _plain(lemma)
    paradigms = rules_of(language).paradigms
    if paradigms is None or not 0 < len(plain) <= MAX_LEMMA_LENGTH:
        return []
    return [rows for rows in paradigms(plain, pos, grammar) if rows]
