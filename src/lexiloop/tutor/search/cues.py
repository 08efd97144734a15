"""The words and turns of phrase by which a question's shape is known, per language."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cache

import yaml

from lexiloop.tutor.phrases import LANGUAGES, TEXTS
from lexiloop.tutor.search.words import split_words


@dataclass(frozen=True)
class Cues:
    """A language's word lists, everyday synonyms, and named patterns over folded words.

    Function words carry grammar. Frame words ask, greet and thank. Neither names a topic.
    """

    function_words: frozenset[str] = frozenset()
    frame_words: frozenset[str] = frozenset()
    synonyms: dict[str, list[str]] = field(default_factory=dict)
    often_mistyped: tuple[str, ...] = ()
    formula_words: tuple[str, ...] = ()
    patterns: dict[str, re.Pattern[str]] = field(default_factory=dict)

    def is_topical(self, word: str) -> bool:
        """Whether a word can say what a question is about."""
        return word not in self.function_words and word not in self.frame_words

    def finds(self, cue: str, text: str) -> bool:
        """Whether the text holds the cue anywhere."""
        return cue in self.patterns and bool(self.patterns[cue].search(_plain(text)))

    def starts(self, cue: str, text: str) -> bool:
        """Whether the text begins with the cue."""
        return cue in self.patterns and bool(self.patterns[cue].match(_plain(text)))

    def is_word(self, cue: str, word: str) -> bool:
        """Whether a folded word is the cue, whole."""
        return cue in self.patterns and bool(self.patterns[cue].fullmatch(word))

    def positions(self, cue: str, words: Sequence[str]) -> list[int]:
        """Which of these folded words the cue covers."""
        text = " ".join(words)
        return [
            position
            for found in (self.patterns[cue].finditer(text) if cue in self.patterns else ())
            for position in range(
                text.count(" ", 0, found.start()), text.count(" ", 0, found.end()) + 1
            )
        ]

    def without(self, cue: str, words: Sequence[str]) -> list[str]:
        """These folded words, less those that the cue covers."""
        covered = set(self.positions(cue, words))
        return [word for position, word in enumerate(words) if position not in covered]


@cache
def cues_for(language: str) -> Cues:
    """The cues of a language, or none where the tutor does not know it."""
    if language not in LANGUAGES:
        return Cues()
    fields = {
        name: value
        for file in ("cues.yaml", "conversation.yaml")
        for name, value in yaml.safe_load((TEXTS / language / file).read_bytes()).items()
    }
    groups = [split_words(group) for group in fields.pop("synonyms")]
    return Cues(
        frozenset(split_words(fields.pop("function_words"))),
        frozenset(split_words(fields.pop("frame_words"))),
        {word: group for group in groups for word in group},
        tuple(split_words(fields.pop("often_mistyped"))),
        tuple(split_words(fields.pop("formula_words"))),
        {
            name: re.compile(rf"\b(?:{pattern.replace('| ', '|')})\b")
            for name, pattern in fields.items()
        },
    )


def _plain(text: str) -> str:
    return " ".join(split_words(text))
