"""The order in which a level's words are taught: by frequency, but with a steady mix."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from enum import Flag, auto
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
_GAPS = {
    traits: [(one, gap) for one, gap in _SPACING.items() if one in traits]
    for traits in map(Trait, range(2 ** len(_SPACING)))
}


class NewWord(NamedTuple):
    id: str
    # The lower it is, the sooner the word should be taught.
    rank: int
    traits: Trait
    spellings: frozenset[object] = frozenset()


class _Queue:
    """Words with the same traits, in order of rank. They are read only as far as is needed."""

    def __init__(self, words: Iterable[NewWord]) -> None:
        self._unread = iter(words)
        self.read = list(islice(self._unread, 1))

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
    queues = {traits: _Queue(words) for traits, words in waiting.items()}
    last_words = deque(before, maxlen=twin_gap)
    # The place from which a trait may come again.
    free_from = {
        trait: place + gap
        for place, word in enumerate(before, -len(before))
        for trait, gap in _GAPS[word.traits]
    }
    for place in count():
        left = {traits: queue for traits, queue in queues.items() if queue.read}
        if not left:
            return
        allowed = [
            queue
            for traits, queue in left.items()
            if all(free_from.get(trait, 0) <= place for trait, _ in _GAPS[traits])
        ]
        word = _best(allowed or list(left.values()), last_words)
        queues[word.traits].remove(word)
        last_words.append(word)
        free_from.update({trait: place + gap for trait, gap in _GAPS[word.traits]})
        yield word


def _best(queues: Sequence[_Queue], last_words: Iterable[NewWord]) -> NewWord:
    taken = frozenset().union(*(word.spellings for word in last_words))
    untwinned = [queue.first(lambda word: taken.isdisjoint(word.spellings)) for queue in queues]
    heads = list(filter(None, untwinned)) or [queue.read[0] for queue in queues]
    # A phrase is rarer than its words, so by rank alone its turn would hardly ever come.
    return min(heads, key=lambda word: (Trait.PHRASE not in word.traits, word.rank))
