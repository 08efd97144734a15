"""Which of a level's senses a learner meets next."""

from collections.abc import Collection, Iterator, Sequence
from functools import lru_cache, partial

from lexiloop.learning.new_words import NewWord, Trait, teaching_order
from lexiloop.lexicon.index import Lexicon
from lexiloop.lexicon.likeness import is_transparent
from lexiloop.lexicon.sense import PARTS_OF_SPEECH, Role, Sense

# A beginner needs these on the first day, though texts seldom have them.
FIRST_PHRASES = ("hello.phr.1", "thank-you.phr.1", "please.phr.1", "goodbye.phr.1")

_FUNCTION_WORDS = ("pronoun", "preposition", "conjunction", "particle", "article")
# The commonest adverbs are words like "not", "so" and "when".
_LAST_FUNCTION_ADVERB = 200


def traits_of(sense: Sense, foreign: str, native: str) -> Trait:
    entry, traits = sense[foreign], Trait.PLAIN
    if is_transparent(sense, foreign, native):
        traits |= Trait.TRANSPARENT
    is_function_adverb = sense.pos == "adverb" and entry.rank <= _LAST_FUNCTION_ADVERB
    if sense.pos in _FUNCTION_WORDS or is_function_adverb:
        traits |= Trait.FUNCTION
    if sense.pos == "phrase" or (" " in entry.lemma and sense.pos != "noun"):
        traits |= Trait.PHRASE
    return traits


class Syllabus:
    """One level's senses, for one language to learn and one native language."""

    def __init__(self, lexicon: Lexicon, foreign: str, native: str, level: str) -> None:
        self._foreign, self._word = foreign, partial(_new_word, foreign, native)
        senses = (one for pos in PARTS_OF_SPEECH for one in lexicon.taught(foreign, level, pos))
        # Each group holds its senses by their ids, in order of rank.
        self._groups: dict[Trait, dict[str | None, Sense]] = {}
        for sense in sorted(senses, key=lambda one: _rank(one, foreign)):
            self._groups.setdefault(traits_of(sense, foreign, native), {})[sense.id] = sense

    def after(
        self, had: Sequence[str], topics: Collection[str], varieties: Collection[str], twin_gap: int
    ) -> Iterator[str]:
        """The ids of the senses to teach after those that a learner has had, in that order.

        No topics means all of them.
        """
        known = set(had)

        def is_waiting(sense: Sense) -> bool:
            if sense.id in known or (topics and sense.topic not in topics):
                return False
            entry = sense[self._foreign]
            return entry.role is Role.TAUGHT or entry.variety_of(entry.lemma) in (None, *varieties)

        waiting = {
            traits: map(partial(self._word, traits), filter(is_waiting, group.values()))
            for traits, group in self._groups.items()
        }
        order = teaching_order(waiting, self._words(had[-twin_gap:]), twin_gap)
        return (word.id for word in order)

    def _words(self, ids: Sequence[str]) -> list[NewWord]:
        return [
            self._word(traits, group[sense_id])
            for sense_id in dict.fromkeys(ids)
            for traits, group in self._groups.items()
            if sense_id in group
        ]


@lru_cache(maxsize=36)
def syllabus(lexicon: Lexicon, foreign: str, native: str, level: str) -> Syllabus:
    """It is made on first use. Three languages have 36 combinations of a pair and a level."""
    return Syllabus(lexicon, foreign, native, level)


@lru_cache(maxsize=4096)
def _new_word(foreign: str, native: str, traits: Trait, sense: Sense) -> NewWord:
    """It is remembered, since a level's learners meet the same words."""
    assert sense.id is not None
    spellings = frozenset((one, name) for one in (foreign, native) for name in sense[one].names)
    return NewWord(sense.id, _rank(sense, foreign), traits, spellings)


def _rank(sense: Sense, language: str) -> int:
    if sense.id in FIRST_PHRASES:
        return FIRST_PHRASES.index(sense.id) - len(FIRST_PHRASES)
    return sense[language].rank
