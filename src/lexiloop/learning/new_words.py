"""The order in which a level's words are taught: by frequency, but with a steady mix."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from enum import Flag, auto
from functools import partial
from itertools import count, islice
from typing import NamedTuple

# One word in six leaves a lesson under a fifth, even when it passes over a few other words.
EASY_WORD_EVERY = 6
PHRASE_EVERY = 8


class Trait(Flag):
    PLAIN = 0
    # It looks like its translation, as "debut" does to a Spanish speaker.
    TRANSPARENT = auto()
    # It belongs to grammar more than to vocabulary, as "of" and "that" do.
    FUNCTION = auto()
    PHRASE = auto()


_SPACING = {
    Trait.TRANSPARENT: EASY_WORD_EVERY,
    Trait.FUNCTION: EASY_WORD_EVERY,
    Trait.PHRASE: PHRASE_EVERY,
}
_ALL_TRAITS = [Trait(bits) for bits in range(2 ** len(_SPACING))]
# How far apart two words must be, by the traits of each. Words that share none are left out.
_GAPS = {
    one: {
        other: max(gap for trait, gap in _SPACING.items() if trait in one & other)
        for other in _ALL_TRAITS
        if one & other
    }
    for one in _ALL_TRAITS
}


class NewWord(NamedTuple):
    id: str
    # The lower it is, the sooner the word should be taught.
    rank: int
    traits: Trait
    spellings: frozenset[object] = frozenset()


class _Queue:
    """Words with the same traits, in order of rank. They are read only as far as is needed."""

    def __init__(self, traits: Trait, words: Iterable[NewWord]) -> None:
        self._gaps, self._unread = _GAPS[traits], iter(words)
        self.read = list(islice(self._unread, 1))
        self.has_phrases = Trait.PHRASE in traits
        # The first place that its words may take.
        self.free_from = 0

    def keep_away_from(self, traits: Trait, place: int) -> None:
        """A word with these traits has taken the place."""
        self.free_from = max(self.free_from, place + self._gaps.get(traits, 0))

    def first(self, is_wanted: Callable[[NewWord], bool]) -> NewWord | None:
        if found := next(filter(is_wanted, self.read), None):
            return found
        for word in self._unread:
            self.read.append(word)
            if is_wanted(word):
                return word
        return None

    def remove(self, word: NewWord) -> None:
        self.read.remove(word)
        self.read = self.read or list(islice(self._unread, 1))


def teaching_order(
    waiting: Mapping[Trait, Iterable[NewWord]], before: Sequence[NewWord], twin_gap: int
) -> Iterator[NewWord]:
    """Yield every waiting word, as the continuation of the words `before`.

    `waiting` groups the words by their traits, each group in order of rank. Twins, which are words
    with a spelling in common, come more than `twin_gap` places apart. A rule gives way only when
    no word is left that keeps it.
    """
    queues = [_Queue(traits, words) for traits, words in waiting.items()]
    # The place from which a spelling may come again.
    free_from: dict[object, int] = {}

    def note(word: NewWord, place: int) -> None:
        free_from.update(dict.fromkeys(word.spellings, place + twin_gap + 1))
        if word.traits is not Trait.PLAIN:
            for queue in queues:
                queue.keep_away_from(word.traits, place)

    def has_no_twin(place: int, word: NewWord) -> bool:
        return all(free_from.get(spelling, 0) <= place for spelling in word.spellings)

    for place, word in enumerate(before, -len(before)):
        note(word, place)
    for place in count():
        if not (left := [queue for queue in queues if queue.read]):
            return
        allowed = [queue for queue in left if queue.free_from <= place]
        word, queue = _best(allowed or left, partial(has_no_twin, place))
        queue.remove(word)
        note(word, place)
        yield word


def _best(queues: Sequence[_Queue], is_wanted: Callable[[NewWord], bool]) -> tuple[NewWord, _Queue]:
    wanted = [(word, queue) for queue in queues if (word := queue.first(is_wanted))]
    heads = wanted or [(queue.read[0], queue) for queue in queues]
    # A phrase is rarer than its words, so by rank alone its turn would hardly ever come.
    return min(heads, key=lambda head: (not head[1].has_phrases, head[0].rank))
