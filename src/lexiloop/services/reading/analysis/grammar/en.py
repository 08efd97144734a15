"""English forms and contractions."""

import re
from collections.abc import Iterable, Sequence

from breame.spelling import get_american_spelling

from lexiloop.languages.en.word_forms import inflections_of, lemmas_of
from lexiloop.services.reading.analysis.grammar.base import UNLISTED_WEIGHT, Grammar, Reading

_PARTS = {"NOUN": "noun", "VERB": "verb", "AUX": "verb", "ADJ": "adjective", "ADV": "adverb"}
_CONTRACTION = re.compile("(.+?)(n't|'(?:s|re|ve|ll|d|m))")
_PLACEHOLDERS = {"possessive": ("one's", "someone's", "your", "their")}


class English(Grammar):
    letters = "a-zéèïñçö"

    def parts(self, word: str) -> list[str]:
        contraction = _CONTRACTION.fullmatch(word)
        if (
            word.endswith("in")
            and word not in self.tags
            and not self.readings(word)
            and "VERB" in lemmas_of(word + "g")
        ):
            return [word + "g"]
        if not contraction or word in self.word_table("contractions"):
            return super().parts(word)
        host, ending = contraction.groups()
        if ending == "'s":
            return [*self.parts(host), "is" if host in self.word_set("take-is") else ending]
        return [*self.parts(host), *self.word_table("endings")[ending]]

    def look_up(self, word: str) -> list[Reading]:
        found = self.listed(word)
        unlisted = []
        for part, lemmas in lemmas_of(word).items():
            pos = _PARTS.get(part)
            for place, lemma in enumerate(lemmas if pos else ()):
                weight = self.weights(lemma).get(pos or "")
                if weight is None:
                    # The list may have the word as another part of speech, or spelt otherwise.
                    weight = self.weights(american := get_american_spelling(lemma)).get(pos or "")
                    lemma = lemma if weight is None else american
                if weight is None:
                    weight = UNLISTED_WEIGHT + 2 * (lemma in self.words.listings)
                    unlisted += self._inflected(word, lemma, pos, weight - place)
                elif lemma != word:
                    # "Leaves" and "halves" are seldom the plurals of anything else.
                    bonus = 2.0 if word.endswith("ves") and lemma.endswith("f") else -0.5 - place
                    found += self._inflected(word, lemma, pos, weight + bonus)
                elif (
                    pos == "verb"
                    and word[-1] in "dt"
                    and word in inflections_of(word).get("VBD", ())
                ):
                    found += self._inflected(word, lemma, pos, weight - 0.5, is_past=True)
        if not found and word.endswith("s"):
            plural = self.listed(_singular(word), "noun")
            found = [one._replace(role="plural") for one in plural]
        return found + unlisted or super().look_up(word)

    def _inflected(
        self, word: str, lemma: str, pos: str | None, weight: float, is_past: bool = False
    ) -> list[Reading]:
        roles = [pos or "noun"]
        if pos == "noun" and word != lemma and word != lemma.replace("or", "our"):
            roles = ["plural"]
        elif pos == "verb" and word.endswith("ing") and word != lemma:
            roles = ["gerund"]
        elif pos == "verb" and (word != lemma or is_past):
            roles = ["finite"] if word.endswith("s") else ["finite", "participle"]
        return [Reading(lemma, pos, role, weight) for role in roles]

    def guess(self, word: str) -> Reading | None:
        return super().guess(_singular(word))

    def phrase_forms(self, word: str, readings: Sequence[Reading]) -> Iterable[str]:
        reflexive = ("oneself", "yourself") if word.endswith(("self", "selves")) else ()
        placeholders = _PLACEHOLDERS.get(self.tags.get(word, ""), reflexive)
        return [*super().phrase_forms(word, readings), *placeholders]


def _singular(word: str) -> str:
    return re.sub("(?:(?<=[cs]h)|(?<=x)|(?<=ss))es$|(?<![sui])s$", "", re.sub("ies$", "y", word))


GRAMMAR = English
