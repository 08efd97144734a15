"""Senses indexed for look-up and for lessons."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, partial
from itertools import chain, islice
from random import Random

from rapidfuzz import fuzz, process
from rapidfuzz.distance import OSA

from lexiloop.languages.letters import without_accents
from lexiloop.languages.spelling import Spelling, bare, search_key
from lexiloop.learning.choices import pick_wrong_options
from lexiloop.learning.levels import LEVELS, distance
from lexiloop.lexicon.files import read_senses
from lexiloop.lexicon.likeness import LOOK_ALIKE, share_a_root
from lexiloop.lexicon.parts_of_speech import Endings, guess_part_of_speech
from lexiloop.lexicon.sense import PARTS_OF_SPEECH, Sense

MAX_SUGGESTIONS = 4
# The best matches of a word are often its own senses.
_SPARES = 6


class Lexicon:
    def __init__(self, senses: Iterable[Sense]) -> None:
        self.senses = list(senses)
        self._named: dict[str, dict[str, tuple[Sense, ...]]] = defaultdict(dict)
        self._peers: dict[tuple[str, str | None, str | None], list[Sense]] = {}
        self._on_topic: dict[tuple[str, str | None, str | None, str | None], list[Sense]] = {}
        # These two are filled on first use.
        self._by_initial = cache(self._group_by_initial)
        self._endings = cache(partial(Endings, self.senses))
        key_of = cache(_shared_key)
        for sense in self.senses:
            for language, entry in sense.entries.items():
                if entry.is_taught:
                    kind = (language, sense.pos, entry.level)
                    self._peers.setdefault(kind, []).append(sense)
                    self._on_topic.setdefault((*kind, sense.topic), []).append(sense)
                named = self._named[language]
                for key in set(map(key_of, entry.names)):
                    named[key] = (*named.get(key, ()), sense)
        # A language that only some senses have cannot be taught from the list.
        self.languages = frozenset(
            language
            for language in self._named
            if all(language in sense.entries for sense in self.senses)
        )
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

    def named_in_any_order(self, text: str, language: str) -> Sequence[Sense]:
        """As `named`, without the sorting, which is most of its cost."""
        return self._named[language].get(search_key(text), ())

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
        self,
        meanings: list[Sense],
        source: str,
        target: str,
        rng: Random,
        look_alikes: Sequence[Sense] = (),
    ) -> list[str]:
        """Three `target` lemmas like the first of `meanings` that translate none of them.

        `look_alikes` are tried first, and then words of the same topic.
        """
        asked = meanings[0]

        @cache
        def spellings(sense: Sense) -> frozenset[object]:
            languages = {source, target} & sense.entries.keys()
            return frozenset((one, key) for one in languages for key in sense[one].keys)

        # Two senses that share a word in any language are too close for one to be plainly wrong.
        twins = {
            twin
            for language, entry in asked.entries.items()
            for key in entry.keys
            for twin in self._named.get(language, {}).get(key, ())
        }

        def meanings_of(rival: Sense) -> frozenset[object]:
            # An option shows only its lemma, which the learner may take in any of its senses.
            return spellings(rival).union(self._named[target][search_key(rival[target].lemma)])

        right = frozenset().union(twins, *map(spellings, meanings))
        tiers = chain([look_alikes], self._tiers(asked, source, target))
        rivals = pick_wrong_options(tiers, meanings_of, right, rng)
        return [bare(rival[target].lemma) for rival in rivals]

    def look_alikes(self, sense: Sense, language: str, other: str, count: int) -> list[Sense]:
        """The senses spelt most like this one, of the same initial, level and part of speech."""
        if not count:
            return []
        pos, level, _ = self._kind_of(sense, language, other)
        word = bare(sense[language].lemma)
        peers = self._by_initial(language, level, pos).get(word[:1], [])
        lemmas = [bare(one[language].lemma) for one in peers]
        found = process.extract(
            word, lemmas, scorer=fuzz.ratio, score_cutoff=100 * LOOK_ALIKE, limit=count + _SPARES
        )
        unrelated = (peers[place] for lemma, _, place in found if not share_a_root(word, lemma))
        return list(islice(unrelated, count))

    def _group_by_initial(self, language: str, level: str, pos: str) -> dict[str, list[Sense]]:
        groups: dict[str, list[Sense]] = {}
        for sense in self.taught(language, level, pos):
            groups.setdefault(sense[language].lemma[:1], []).append(sense)
        return groups

    def _tiers(self, sense: Sense, source: str, target: str) -> Iterator[list[Sense]]:
        """Senses by how like this one they are: by part of speech, then topic, then level."""
        pos, level, topic = self._kind_of(sense, target, source)
        levels = sorted(LEVELS, key=lambda other: distance(level, other))
        for other_level in levels:
            yield self._on_topic.get((target, pos, other_level, topic), [])
        for other_pos in sorted(PARTS_OF_SPEECH, key=lambda other: other != pos):
            for other_level in levels:
                yield self.taught(target, other_level, other_pos)

    def _kind_of(self, sense: Sense, language: str, other: str) -> tuple[str, str, str | None]:
        """The part of speech, level and topic. An own word takes those of a listed namesake."""
        like = sense
        if not (sense.pos and sense.topic):
            listed = [self.named(sense[one].lemma, one) for one in (language, other)]
            namesakes = [one for one in chain(*listed) if sense.pos in (None, one.pos)]
            like = min(namesakes, key=lambda one: one not in listed[1], default=sense)
        pos = like.pos or guess_part_of_speech(
            sense, {one: self._endings(one) for one in (language, other)}
        )
        return pos, like[language].level or "B1", like.topic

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
