"""Orders a word's senses by how well each fits its sentence."""

import re
from collections import Counter
from collections.abc import Iterable

from lexiloop.learning.levels import LEVELS
from lexiloop.services.reading.analysis.grammar.base import Grammar
from lexiloop.services.reading.analysis.word_list import Listing

_WORD = re.compile(r"[^\W\d_]{3,}")
_STEM = 5
# Words of these topics turn up in any text, so they say nothing of its subject.
_GENERAL_TOPICS = frozenset({"actions", "qualities", "communication", "time", "everyday", "mind"})
_COMMON_RANK = 150
_TOPIC_WEIGHT = 1.2
_SHARED_WORD_WEIGHT = 1.3
_LEVEL_WEIGHT = 0.35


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
        self, lemma: str, pos: str | None, sentence: str, neighbours: Iterable[str]
    ) -> list[Listing]:
        """The likeliest first. `neighbours` are the dictionary forms of the sentence's words."""
        listings = self._grammar.words.listings.get(lemma, [])
        if any(one.is_lemma and one.row.pos == pos for one in listings):
            listings = [one for one in listings if one.is_lemma]
        if len(listings) < 2:
            return listings
        others = [one for one in neighbours if one != lemma]
        topics = Counter(map(self._topic, others))
        stems = (self._stems(sentence) | self._stems(" ".join(others))) - self._stems(lemma)

        def fit(listing: Listing) -> tuple[bool, float]:
            row = listing.row
            score = 1.5 * listing.is_lemma + 1.2 * listing.is_headword + 0.5 * (row.lemma == lemma)
            score -= _LEVEL_WEIGHT * LEVELS.index(row.level) + 0.1 * int(
                row.sense.rpartition(".")[2]
            )
            # "Polish" is not "polish".
            score -= 3 * (not listing.name.islower() and listing.name not in sentence)
            if row.pos == pos:
                shared = stems & self._stems(f"{row.gloss} {row.example} {row.synonyms}")
                score += _SHARED_WORD_WEIGHT * min(len(shared), 2)
                score += _TOPIC_WEIGHT * min(topics[row.topic], 3) / 3
            return row.pos == pos, score

        return sorted(listings, key=fit, reverse=True)

    def _stems(self, text: str) -> set[str]:
        return {word[:_STEM] for word in _WORD.findall(text.lower())} - self._common

    def _topic(self, lemma: str) -> str | None:
        """The topic of the word's easiest sense."""
        if lemma not in self._topics:
            rows = [one.row for one in self._grammar.words.listings.get(lemma, ()) if one.is_lemma]
            topic = min(rows, key=lambda row: row.level).topic if rows else None
            self._topics[lemma] = None if topic in _GENERAL_TOPICS else topic
        return self._topics[lemma]
