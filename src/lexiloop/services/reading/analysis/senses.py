"""Orders a word's senses by how well each fits its sentence.

The weights were set on parallel texts, as `benchmarks/reading.md` describes.
"""

import re
from collections import Counter
from collections.abc import Iterable
from math import log

from lexiloop.learning.levels import LEVELS
from lexiloop.services.reading.analysis.grammar.base import Grammar
from lexiloop.services.reading.analysis.word_list import SenseName

_WORD = re.compile(r"[^\W\d_]{3,}")
_STEM = 5
# Words of these topics turn up in any text, so they say nothing of its subject.
_GENERAL_TOPICS = frozenset({"actions", "qualities", "communication", "time", "everyday", "mind"})
_COMMON_RANK = 150


class SenseChooser:
    def __init__(self, grammar: Grammar) -> None:
        self._grammar = grammar
        self._topics: dict[str, str | None] = {}
        self._common = {
            word[:_STEM]
            for word, listings in grammar.words.listings.items()
            if int(listings[0].row.rank) < _COMMON_RANK
            and listings[0].name == listings[0].row.lemma
        } | {word[:_STEM] for word in grammar.tags}

    def order(
        self, lemma: str, pos: str | None, sentence: str, written: str, neighbours: Iterable[str]
    ) -> list[SenseName]:
        """The likeliest first. `neighbours` are the dictionary forms of the sentence's words."""
        listings = self._grammar.words.listings.get(lemma, [])
        if any(one.is_lemma and one.row.pos == pos for one in listings):
            listings = [one for one in listings if one.is_lemma]
        if len(listings) < 2:
            return listings
        others = [one for one in neighbours if one != lemma]
        topics = Counter(map(self._topic, others))
        stems = self._stems(" ".join([sentence, *others])) - self._stems(lemma)
        following = _word_after(written.lower(), sentence.lower())

        def fit(listing: SenseName) -> tuple[bool, float]:
            row = listing.row
            score = self._commonness(listing)
            # "Polish" is not "polish".
            score -= 3 * (not listing.name.islower() and listing.name not in sentence)
            if row.pos == pos:
                shared = stems & self._stems(f"{row.gloss} {row.example} {row.synonyms}")
                score += 0.8 * min(len(shared), 2) + min(topics[row.topic], 3) / 3
                stem = lemma[: max(len(lemma) - 2, 3)]
                score += 0.8 * (
                    bool(following) and _word_after(stem, row.example.lower()) == following
                )
            return row.pos == pos, score

        return sorted(listings, key=fit, reverse=True)

    def _commonness(self, listing: SenseName) -> float:
        """The list has no counts by sense, but a common sense tends to have common translations."""
        row = listing.row
        score = (
            1.5 * listing.is_lemma + 0.6 * listing.is_headword + 0.6 * (row.lemma == listing.name)
        )
        # The sentence says little about a function word, so its level and translations count more.
        is_small = listing.name in self._grammar.tags
        per_level, weight, offset = (5.0, 1.0, 5) if is_small else (0.2, 0.35, 50)
        score += 0.4 * (not row.gloss) - per_level * LEVELS.index(row.level)
        for other in self._grammar.words.translations(row.sense):
            score -= weight * log(min(int(other.rank), 30_000) + offset)
            score += 0.3 * SenseName(other.lemma, other).is_headword
            score += 0.3 * (other.lemma[:4] == listing.name[:4])
        return score

    def _stems(self, text: str) -> set[str]:
        return {word[:_STEM] for word in _WORD.findall(text.lower())} - self._common

    def _topic(self, lemma: str) -> str | None:
        """The topic of the word's easiest sense."""
        if lemma not in self._topics:
            rows = [one.row for one in self._grammar.words.listings.get(lemma, ()) if one.is_lemma]
            topic = min(rows, key=lambda row: row.level).topic if rows else None
            self._topics[lemma] = None if topic in _GENERAL_TOPICS else topic
        return self._topics[lemma]


def _word_after(start: str, sentence: str) -> str:
    """The word that follows the one with this start."""
    return "".join(sentence.partition(start)[2].split(" ", 2)[1:2]).strip(".,!?")
