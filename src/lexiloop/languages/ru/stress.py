"""The stress of Russian forms, from a table that `scripts/pronunciation/russian.py` builds.

The data is Wiktionary's; see `data/NOTICE`. A form that is always stressed alike has one cell, the
number of its stressed vowel. Any other has a cell for each reading, with its lemma and grammar, as
in `2 рука genitive singular`. Where that does not decide, the form gets no mark.
"""

import re
from collections.abc import Collection
from dataclasses import dataclass
from pathlib import Path

from lexiloop.languages.letters import bare
from lexiloop.languages.packed_table import look_up

TABLE = Path(__file__).parent / "data" / "stresses.zip"
MARK = "\N{COMBINING ACUTE ACCENT}"
WORD = re.compile(f"[а-яё{MARK}]+(?:-[а-яё{MARK}]+)*", re.IGNORECASE)

# A form's label names at most one value of each of these.
CATEGORIES = (
    {"nominative", "genitive", "dative", "accusative", "instrumental", "prepositional", "short"},
    {"singular", "plural"},
    {"masculine", "feminine", "neuter", "plural"},
    {"present", "future", "past", "imperative"},
)

_VOWEL = re.compile("[аеёиоуыэюя]", re.IGNORECASE)


@dataclass(frozen=True)
class Stress:
    vowel: int
    lemma: str = ""
    grammar: frozenset[str] = frozenset()


def stressed_form(lemma: str, label: str, form: str) -> str:
    """A form of the lemma with its marks. `label` is as in "genitive singular"."""
    lemmas = WORD.findall(lemma)

    def stressed(match: re.Match[str]) -> str:
        word = match[0]
        same = next((one for one in lemmas if bare(one).lower() == word.lower()), word)
        # The word is the dictionary form, or a part of a phrase that does not change.
        if MARK in same:
            return with_mark(word, stressed_vowel(same))
        vowel = vowel_of(word, lemmas, label.split())
        return with_mark(word, vowel or _of_adjective(word, lemmas, label))

    return WORD.sub(stressed, form)


def vowel_of(word: str, lemmas: Collection[str] = (), grammar: Collection[str] = ()) -> int | None:
    """The number of the stressed vowel, if these lemmas and this grammar leave only one."""
    found = readings(word)
    by_spelling = {bare(lemma).lower(): lemma for lemma in lemmas}
    found = [one for one in found if one.lemma in by_spelling] or found
    found = [one for one in found if _fits(one, grammar)] or found
    vowels = {one.vowel for one in found}
    if len(vowels) > 1 and (lemma := by_spelling.get(found[0].lemma)):
        vowels = _of_homograph(lemma, vowels)
    return vowels.pop() if len(vowels) == 1 else None


def readings(word: str) -> list[Stress]:
    rows = (cell.split() for cell in look_up(TABLE, word.lower()))
    return [Stress(int(row[0]), "".join(row[1:2]), frozenset(row[2:])) for row in rows]


def stressed_vowel(word: str) -> int | None:
    """The number of the vowel that carries the word's mark, counted from 1."""
    return count_vowels(word.rpartition(MARK)[0]) or None


def count_vowels(text: str) -> int:
    return len(_VOWEL.findall(text))


def with_mark(word: str, vowel: int | None) -> str:
    """The letter ё is always stressed, and a word of one syllable needs no mark."""
    ends = [match.end() for match in _VOWEL.finditer(word)]
    if vowel is None or len(ends) < 2 or word[ends[vowel - 1] - 1] in "ёЁ":
        return word
    return word[: ends[vowel - 1]] + MARK + word[ends[vowel - 1] :]


def _fits(reading: Stress, grammar: Collection[str]) -> bool:
    for values in CATEGORIES:
        wanted, has = values.intersection(grammar), values & reading.grammar
        if wanted and has and not wanted & has:
            return False
    return True


def _of_adjective(word: str, lemmas: Collection[str], label: str) -> int | None:
    """An adjective that the table lacks keeps the stress of its stem in every case."""
    if label.startswith(("short", "comparative")):
        return None
    stems = (lemma[:-2] for lemma in lemmas if lemma.endswith(("ый", "кий")))
    return next((stressed_vowel(stem) for stem in stems if word.startswith(bare(stem))), None)


def _of_homograph(lemma: str, vowels: set[int]) -> set[int]:
    """Tell the forms of за́мок from those of замо́к, which the table lists under one lemma.

    The word that is stressed earlier in its lemma is stressed earlier in its forms too.
    """
    plain = bare(lemma).lower()
    twins = sorted({one.vowel for one in readings(plain) if one.lemma == plain})
    own = stressed_vowel(lemma)
    if own in twins and len(twins) == len(vowels):
        return {sorted(vowels)[twins.index(own)]}
    return vowels
