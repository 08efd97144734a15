"""Senses indexed for look-up and for lessons."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cache
from random import Random

from rapidfuzz import process
from rapidfuzz.distance import OSA

from lexiloop.languages.letters import without_accents
from lexiloop.languages.spelling import Spelling, bare, search_key
from lexiloop.learning.choices import pick_wrong_options
from lexiloop.learning.levels import LEVELS, distance
from lexiloop.lexicon.files import read_senses
from lexiloop.lexicon.sense import PARTS_OF_SPEECH, Sense

MAX_SUGGESTIONS = 4


class Lexicon:
    def __init__(self, senses: Iterable[Sense]) -> None:
        self.senses = list(senses)
        self._named: dict[str, dict[str, tuple[Sense, ...]]] = defaultdict(dict)
        self._peers: dict[tuple[str, str | None, str | None], list[Sense]] = {}
        key_of = cache(_shared_key)
        for sense in self.senses:
            for language, entry in sense.entries.items():
                if entry.is_taught:
                    self._peers.setdefault((language, sense.pos, entry.level), []).append(sense)
                named = self._named[language]
                for key in set(map(key_of, entry.names)):
                    named[key] = (*named.get(key, ()), sense)
        self.languages = frozenset(self._named)
        self._accented: dict[tuple[str, str], list[str]] = {}
        for language, keys in self._named.items():
            for key in keys:
                # A keyboard without accents has no ñ either, but every Russian one has й.
                if not key.isascii() and (plain := without_accents(key, "й")) != key:
                    self._accented.setdefault((language, plain), []).append(key)

    def named(self, text: str, language: str) -> list[Sense]:
        """The senses that have this lemma or synonym: headwords first, easier ones first."""
        key = search_key(text)
        return sorted(
            self._named[language].get(key, ()),
            key=lambda sense: (
                search_key(sense[language].lemma) != key,
                not sense[language].is_headword,
                sense[language].level or "",
            ),
        )

    def find(self, text: str, language: str, spelling: Spelling) -> list[Sense]:
        """The senses of a word as people type it: inflected, with an article or unaccented."""
        spellings = self.spellings(text, language, spelling)
        return list(dict.fromkeys(s for one in spellings for s in self.named(one, language)))

    def spellings(self, text: str, language: str, spelling: Spelling) -> list[str]:
        """The dictionary forms that a typed word may stand for, the likeliest first."""
        folded = spelling.fold(text)
        accented = self._accented.get((language, search_key(folded)), [])
        return list(dict.fromkeys([text, folded, *accented, *sorted(spelling.lemmas(folded))]))

    def near_spellings(self, text: str, language: str) -> list[tuple[int, str]]:
        """Words that the text may be a misspelling of, each after its edit distance."""
        key = search_key(text)
        near = process.extract(
            key,
            self._named[language].keys(),
            scorer=OSA.distance,
            score_cutoff=1 if len(key) < 5 else 2,
            limit=MAX_SUGGESTIONS,
        )
        return [(int(edits), self._spelt(found, language)) for found, edits, _ in near]

    def translations(self, sense: Sense, source: str, target: str) -> list[Sense]:
        """This sense, then every other that its `source` lemma could mean in `target`."""
        others = self.named(sense[source].lemma, source)
        if sense.id:  # The index's copy of this very sense may be older than a correction.
            others = [other for other in others if other.id != sense.id]
        return [sense, *(other for other in others if target in other.entries)]

    def taught(self, language: str, level: str, pos: str) -> list[Sense]:
        return self._peers.get((language, pos, level), [])

    def wrong_options(
        self, meanings: list[Sense], source: str, target: str, rng: Random
    ) -> list[str]:
        """Three `target` lemmas like the first of `meanings` that translate none of them."""

        def spellings(sense: Sense) -> frozenset[object]:
            return frozenset(
                (language, search_key(name))
                for language in (source, target)
                if language in sense.entries
                for name in sense[language].names
            )

        right = frozenset().union(*map(spellings, meanings))
        rivals = pick_wrong_options(self._tiers(meanings[0], target), spellings, right, rng)
        return [bare(rival[target].lemma) for rival in rivals]

    def _tiers(self, sense: Sense, language: str) -> Iterator[list[Sense]]:
        """Senses by how like this one they are: the same part of speech, then the same level."""
        level = sense[language].level or "B1"
        pos = sense.pos or ("phrase" if " " in sense[language].lemma else "noun")
        for other_pos in sorted(PARTS_OF_SPEECH, key=lambda other: other != pos):
            for other_level in sorted(LEVELS, key=lambda other: distance(level, other)):
                yield self.taught(language, other_level, other_pos)

    def _spelt(self, key: str, language: str) -> str:
        names = self._named[language][key][0][language].names
        return next(bare(name) for name in names if search_key(name) == key)


def _shared_key(name: str) -> str:
    """Most keys equal their name, and then need no string of their own."""
    key = search_key(name)
    return name if key == name else key


@cache
def built_in() -> Lexicon:
    return Lexicon(read_senses())
