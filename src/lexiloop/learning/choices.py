"""The options of a multiple-choice question."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from random import Random
from typing import TypeVar

OPTIONS = 4

T = TypeVar("T")


def look_alikes_wanted(run: int) -> int:
    """How many wrong options should be spelt like the word, after this many right answers.

    A new word gets none, since words that are learnt side by side are easily mixed up.
    """
    return min(2 * run, OPTIONS - 1)


def pick_wrong_options(
    tiers: Iterable[Sequence[T]],
    meanings: Callable[[T], frozenset[object]],
    right: frozenset[object],
    rng: Random,
) -> list[T]:
    """Draw three wrong options from the nearest tiers.

    No option shares a meaning with the right answer, or with another option: two synonyms could
    both be ruled out without knowing the word.
    """
    taken = set(right)
    picked: list[T] = []
    for tier in tiers:
        for rival in _shuffled(tier, rng):
            if taken.isdisjoint(meanings(rival)):
                picked.append(rival)
                taken |= meanings(rival)
            if len(picked) == OPTIONS - 1:
                return picked
    return picked


def _shuffled(items: Sequence[T], rng: Random) -> Iterator[T]:
    """Shuffle lazily: a tier holds hundreds of words, and three usually do."""
    left = list(items)
    while left:
        yield left.pop(rng.randrange(len(left)))
