"""Which words of a text a learner probably knows, and which are worth learning."""

from collections.abc import Container, Iterable
from math import log
from typing import Protocol, TypeVar

from lexiloop.learning.levels import LEVELS

# The chance of knowing a word, by how many levels it lies above the learner's. A learner knows half
# of their own level's words, and these tend to be the commoner half.
_CHANCES = {-1: 0.92, 0: 0.6, 1: 0.2, 2: 0.05}
# Differences of rank matter little outside these bounds.
_COMMONEST, _RAREST = 300, 30_000


class WordInText(Protocol):
    @property
    def word(self) -> str: ...
    @property
    def running(self) -> int: ...
    @property
    def level(self) -> str | None: ...
    @property
    def is_offered(self) -> bool: ...


W = TypeVar("W", bound=WordInText)


def usefulness(count: int, rank: int) -> float:
    """Grows in step with the count in the text, and more slowly with frequency in the language."""
    return count / log(min(rank, _RAREST) + _COMMONEST)


def known_share(
    words: Iterable[WordInText],
    level: str,
    known: Container[str] = (),
    unknown: Container[str] = (),
) -> float:
    """The share of running words known. `known` and `unknown` overrule the guess by level."""
    total, understood = 0, 0.0
    for one in words:
        total += one.running
        if one.word in known:
            understood += one.running
        elif one.word not in unknown:
            understood += one.running * _chance(one, level)
    return understood / total if total else 0.0


def worth_learning(words: Iterable[W], level: str, known: Container[str] = ()) -> list[W]:
    """The words of this level and above, and those that the list lacks, in the same order."""
    return [
        one for one in words if one.is_offered and one.word not in known and _above(one, level) >= 0
    ]


def _above(word: WordInText, level: str) -> int:
    place = LEVELS.index(word.level) if word.level else len(LEVELS)
    return place - LEVELS.index(level)


def _chance(word: WordInText, level: str) -> float:
    # Words such as "the" are picked up without lessons, so they count as one level easier.
    above = _above(word, level) - (not word.is_offered)
    return _CHANCES.get(above, float(above < 0))
