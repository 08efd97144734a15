"""A guess at the part of speech of a pair that the word list lacks."""

from collections import Counter
from collections.abc import Iterable, Mapping

from lexiloop.languages.letters import bare
from lexiloop.lexicon.sense import PARTS_OF_SPEECH, Sense

_ENDING = 3


class Endings:
    """How often each ending is each part of speech, which needs no rules of any language."""

    def __init__(self, senses: Iterable[Sense], language: str) -> None:
        self._counts = Counter(
            (_ending(sense[language].lemma), sense.pos)
            for sense in senses
            if language in sense.entries
        )

    def shares(self, lemma: str) -> dict[str, float]:
        counts = {pos: self._counts[_ending(lemma), pos] for pos in PARTS_OF_SPEECH}
        # The added one makes a rare ending count for less.
        return {pos: count / (sum(counts.values()) + 1) for pos, count in counts.items()}


def guess_part_of_speech(sense: Sense, endings: Mapping[str, Endings]) -> str:
    """The likeliest one by the endings in all these languages. A noun wins a tie."""
    shares = [one.shares(sense[language].lemma) for language, one in endings.items()]
    return max(PARTS_OF_SPEECH, key=lambda pos: sum(one[pos] for one in shares))


def _ending(lemma: str) -> str:
    """The first word's last letters, and the space after them if it is a phrase."""
    word, space, _ = bare(lemma).lower().partition(" ")
    return word[-_ENDING:] + space
