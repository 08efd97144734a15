"""Russian forms, from pymorphy3."""

import re
from collections.abc import Iterable, Sequence
from functools import cache, cached_property
from math import log
from typing import Any

from lexiloop.languages.ru.analyzer import russian_analyzer
from lexiloop.services.reading.analysis.grammar.base import UNLISTED_WEIGHT, Grammar, Reading, fold

# The parts of speech under which the list may have each of pymorphy3's, the usual one first.
_PARTS = {
    "NOUN": ("noun", "numeral", "pronoun"),
    "ADJF": ("adjective", "pronoun", "numeral", "noun"),
    "ADJS": ("adjective",),
    "COMP": ("adjective",),
    "NUMR": ("numeral",),
    "NPRO": ("pronoun",),
    "ADVB": ("adverb",),
    "PRED": ("adverb",),
    "PREP": ("preposition",),
    "CONJ": ("conjunction",),
    "PRCL": ("particle",),
    "INTJ": ("phrase",),
}
_VERB_ROLES = {
    "INFN": "verb", "VERB": "finite", "GRND": "gerund", "PRTF": "participle", "PRTS": "participle",
}  # fmt: skip
_NAMES = frozenset({"Name", "Surn", "Patr", "Geox", "Orgn", "Trad"})
_NOT_WORDS = _NAMES | {"Init", "Abbr"}
_ADJECTIVE_ENDING = re.compile("(?:[ыиое]й|ая|яя|[оеыи]е|[ое](?:го|му|м)|[ыи](?:х|ми?)|ую|юю)$")


class Russian(Grammar):
    letters = "а-яё"

    def __init__(self, language: str) -> None:
        super().__init__(language)
        self._with_yo = {fold(word): word for word in self.words.listings if "ё" in word}
        self._names: set[str] = set()
        self._in_phrases = set(" ".join(one for one in self.words.listings if " " in one).split())

    def is_one_word(self, hyphenated: str) -> bool:
        return bool(self.readings(hyphenated)) or hyphenated.startswith("по-")

    def look_up(self, word: str) -> list[Reading]:
        # Most of a word's parses differ only in case or number, and are taken together.
        parses: dict[tuple[str, str], Any] = {}
        scores: dict[tuple[str, str], float] = {}
        for parse in russian_analyzer().parse(word):
            kind, is_name, is_word = _describe(parse.tag)
            if is_name and parse.score >= 0.2:
                self._names.add(word)
            if is_word or parse.normal_form in self.words.listings:
                parses.setdefault(group := (parse.normal_form, kind), parse)
                scores[group] = scores.get(group, 0.0) + parse.score
        chances: dict[tuple[str, str, str], float] = {}
        for group, parse in parses.items():
            for key, share in self._meanings(word, group[1], parse):
                chances[key] = chances.get(key, 0.0) + scores[group] * share
        found = [
            # The analyzer's chances come from a corpus, so the list's ranks only break ties.
            Reading(lemma, pos, role, log(chance + 1e-4) + self._weight(lemma, pos) / 2)
            for (lemma, pos, role), chance in chances.items()
        ]
        # The list has words that the analyzer takes for forms of others: деньги, лучше.
        spelling = self._spelling(word)
        if spelling not in self.words.listings:
            return found
        best = max((one.weight for one in found), default=0.0)
        have = {one.pos for one in found if one.lemma == spelling}
        is_new = self.words.is_headword(spelling) and not have
        for one in self.listed(spelling):
            if one.pos not in have:
                is_likelier = is_new and one.pos not in ("noun", "phrase")
                found.append(one._replace(weight=best + (0.3 if is_likelier else -1.5)))
        return found

    def _meanings(
        self, word: str, kind: str, parse: Any
    ) -> Iterable[tuple[tuple[str, str, str], float]]:
        """Each lemma, part of speech and role that a parse allows, with its share of the chance."""
        lemma = self._spelling(parse.normal_form)
        if kind in _VERB_ROLES:
            yield (lemma, "verb", _VERB_ROLES[kind]), 1.0
        else:
            parts = _PARTS.get(kind, ("particle",))
            listed = [pos for pos in parts if pos in self.weights(lemma)]
            for pos in listed or parts[:1]:
                yield (lemma, pos, pos), 1.0
        if kind in ("ADJF", "PRTF"):
            # A participle or a superlative may be a word in its own right: бывший, лучший.
            stem = _ADJECTIVE_ENDING.sub("", word)
            for own in (self._spelling(stem + ending) for ending in ("ый", "ий")):
                if own != lemma and self.words.is_headword(own):
                    for one in self.listed(own, "adjective", "noun"):
                        yield (own, one.role, one.role), 2.0
        elif kind == "NOUN" and "plur" in parse.tag.grammemes and not self.words.is_headword(lemma):
            plural = parse.inflect({"nomn"})
            if plural and "noun" in self.weights(own := self._spelling(plural.word)):
                yield (own, "noun", "noun"), 1.0

    def _weight(self, lemma: str, pos: str) -> float:
        weights = self.weights(lemma)
        return weights.get(pos) or max(weights.values(), default=UNLISTED_WEIGHT + 1) - 1

    def _spelling(self, word: str) -> str:
        """The list's spelling, if the two differ only in ё."""
        if word in self.words.listings:
            return word
        plain = fold(word)
        return plain if plain in self.words.listings else self._with_yo.get(plain, word)

    def may_be_name(self, word: str) -> bool:
        return word in self._names or super().may_be_name(word)

    def guess(self, word: str) -> Reading | None:
        if word in self._names:
            return None
        parses = self._guesser.parse(word)
        return super().guess(parses[0].normal_form if parses else word)

    @cached_property
    def _guesser(self) -> Any:
        from pymorphy3 import MorphAnalyzer
        from pymorphy3.units import KnownSuffixAnalyzer

        return MorphAnalyzer(units=[KnownSuffixAnalyzer()], probability_estimator_cls=None)

    def phrase_forms(self, word: str, readings: Sequence[Reading]) -> Iterable[str]:
        forms = []
        for one in readings:
            # A phrase has its adjective in the noun's gender, and may have its noun in the plural.
            if one.pos == "adjective" or one.role == "participle":
                stem = _ADJECTIVE_ENDING.sub("", word)
                forms += [stem + end for end in ("ая", "яя", "ое", "ее", "ые", "ие", "ый", "ий")]
            elif one.pos == "noun":
                stem = one.lemma.rstrip("аяоеьй")
                forms += [stem + end for end in "ыиая"]
        return [*super().phrase_forms(word, readings), *self._in_phrases.intersection(forms)]


@cache
def _describe(tag: Any) -> tuple[str, bool, bool]:
    """Its part of speech, whether it marks a name, and whether it marks an ordinary word."""
    return str(tag.POS), not tag.grammemes.isdisjoint(_NAMES), tag.grammemes.isdisjoint(_NOT_WORDS)


GRAMMAR = Russian
