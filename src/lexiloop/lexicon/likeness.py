"""Whether two words look alike, even in different scripts."""

from anyascii import anyascii
from rapidfuzz.distance import Indel, Prefix

from lexiloop.lexicon.sense import Sense

# These are similarities of spellings in Latin letters: "liberty" and "libertad" score 0.8.
LOOK_ALIKE = 0.55
NEARLY_THE_SAME = 0.8
_SHORTEST_ROOT = 4
_LONGEST_ENDING = 3


def in_latin(word: str) -> str:
    """The word in small Latin letters, without accents or stress marks."""
    return anyascii(word).lower()


def share_a_root(one: str, other: str) -> bool:
    """Whether one word holds the other, or all of it but an ending: "economic", "economy"."""
    root = max(_SHORTEST_ROOT, min(len(one), len(other)) - _LONGEST_ENDING)
    return one in other or other in one or Prefix.similarity(one, other) >= root


def is_transparent(sense: Sense, foreign: str, native: str) -> bool:
    """Whether a speaker of `native` can guess the foreign word from its looks."""
    word = in_latin(sense[foreign].lemma)
    lemma, *synonyms = (
        Indel.normalized_similarity(word, in_latin(name)) for name in sense[native].names
    )
    # Among many synonyms, one is often a little like the word by chance.
    return lemma >= LOOK_ALIKE or max(synonyms, default=0) >= NEARLY_THE_SAME
