"""The words and turns of phrase by which a question's shape is known, per language."""

import re
from dataclasses import dataclass, field
from functools import cache

import yaml

from lexiloop.tutor.phrases import LANGUAGES, TEXTS
from lexiloop.tutor.search.words import split_words


@dataclass(frozen=True)
class Cues:
    """One `cues.yaml`: two word lists, everyday synonyms, and named patterns over folded words.

    Function words carry grammar. Frame words ask, greet and thank. Neither names a topic.
    """

    function_words: frozenset[str] = frozenset()
    frame_words: frozenset[str] = frozenset()
    synonyms: dict[str, list[str]] = field(default_factory=dict)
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


@cache
def cues_for(language: str) -> Cues:
    """The cues of a language, or none where the tutor does not know it."""
    if language not in LANGUAGES:
        return Cues()
    fields = yaml.safe_load((TEXTS / language / "cues.yaml").read_bytes())
    groups = [split_words(group) for group in fields.pop("synonyms")]
    return Cues(
        frozenset(split_words(fields.pop("function_words"))),
        frozenset(split_words(fields.pop("frame_words"))),
        {word: group for group in groups for word in group},
        {
            name: re.compile(rf"\b(?:{pattern.replace('| ', '|')})\b")
            for name, pattern in fields.items()
        },
    )


def _plain(text: str) -> str:
    return " ".join(split_words(text))
