"""The CEFR levels."""

from collections.abc import Sequence
from itertools import pairwise

LEVELS = ("A1", "A2", "B1", "B2", "C1", "C2")
# From this level on, a learner can read a short gloss in the language that they learn.
_READS_GLOSSES = "B1"

_NEARLY_ALL = 0.9
# Guessing among four options gets a quarter right.
_ALMOST_NONE = 0.3
_FEWEST_WORDS_TO_JUDGE = 10


def next_level(level: str) -> str | None:
    return dict(pairwise(LEVELS)).get(level)


def reads_glosses(level: str) -> bool:
    return LEVELS.index(level) >= LEVELS.index(_READS_GLOSSES)


def suggested_level(level: str, lessons: Sequence[Sequence[bool]]) -> str | None:
    """The level above or below, if the new words of the last two lessons both call for it.

    Each lesson says, for each of its new words, whether the learner knew it.
    """
    last_two = [lesson for lesson in lessons if lesson][-2:]
    if len(last_two) < 2 or sum(map(len, last_two)) < _FEWEST_WORDS_TO_JUDGE:
        return None
    shares = [sum(lesson) / len(lesson) for lesson in last_two]
    if min(shares) >= _NEARLY_ALL:
        return next_level(level)
    if max(shares) <= _ALMOST_NONE:
        return dict(pairwise(reversed(LEVELS))).get(level)
    return None


def distance(one: str, other: str) -> int:
    return abs(LEVELS.index(one) - LEVELS.index(other))
