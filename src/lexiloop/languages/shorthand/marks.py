"""The small words and endings by which a language's shorthand is read."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cache, cached_property
from pathlib import Path

import yaml

from lexiloop.languages.catalog import Language
from lexiloop.languages.letters import search_key, split_words

Words = frozenset[str]


@dataclass(frozen=True)
class Placeholder:
    """One thing that a phrase leaves open, such as "somebody"."""

    # The spellings that mark it in a stored phrase, the commonest first.
    spellings: tuple[str, ...]
    # What else a learner may put in its place, such as "my" for "one's".
    stand_ins: tuple[str, ...] = ()


@dataclass(frozen=True, eq=False)
class Marks:
    """Each list is explained in `en/shorthand.yaml`. A language without that file has none."""

    code: str = ""
    articles: Words = frozenset()
    infinitive_marker: str | None = None
    endings: Words = frozenset()
    suffixes: Words = frozenset()
    prefixes: Words = frozenset()
    infinitive_endings: Words = frozenset()
    prepositions: Words = frozenset()
    place_prepositions: Words = frozenset()
    place_adverbs: Words = frozenset()
    pronouns: Words = frozenset()
    subjects: Words = frozenset()
    asides: Words = frozenset()
    conjunctions: Words = frozenset()
    clause_openers: Words = frozenset()
    clause_leads: Words = frozenset()
    dropped_with_placeholder: Words = frozenset()
    placeholders: dict[str, Placeholder] = field(default_factory=dict)
    # Each contraction with one of its full forms.
    contractions: tuple[tuple[str, str], ...] = ()

    def kind_of(self, word: str) -> str | None:
        """The kind of a small word. A word with a meaning of its own has none."""
        key = word_key(word)
        if key in self.articles:
            return "article"
        if key in self.prepositions:
            return "preposition"
        return "pronoun" if key in self.pronouns or key in self.placeholders else None

    def leads(self, word: str) -> bool:
        """Whether it is an article, or the "to" of an infinitive."""
        return word.lower() in self.articles or word.lower() == self.infinitive_marker

    def infinitive_ending(self, word: str) -> str:
        key = word_key(word)
        return max(
            (one for one in self.infinitive_endings if key.endswith(one)), key=len, default=""
        )

    @cached_property
    def placeholder(self) -> re.Pattern[str]:
        """Finds a placeholder in clean text, with any word before it that is dropped with it."""
        before, spelling = any_of(self.dropped_with_placeholder), any_of(self.placeholders)
        return re.compile(rf"(?<!\S)((?:{before}) )?({spelling})(?!\S)")


def word_key(text: str) -> str:
    return search_key(" ".join(split_words(text)))


def any_of(texts: Iterable[str]) -> str:
    """A pattern for the longest of the texts that fits. With no texts, it matches nothing."""
    return "|".join(map(re.escape, sorted(texts, key=len, reverse=True))) or "(?!)"


@cache
def marks_of(language: Language | None) -> Marks:
    if language is None:
        return Marks()
    path = Path(__file__).parents[1] / language.code / "shorthand.yaml"
    # BaseLoader keeps words such as "no" and "on" as strings.
    lists = yaml.load(path.read_bytes(), Loader=yaml.BaseLoader) if path.exists() else {}
    placeholders = [
        Placeholder(*map(_words, line.split("|"))) for line in lists.pop("placeholders", ())
    ]
    contractions = tuple(
        (host + short, f"{host} {full}".strip())
        for short, full, hosts in lists.pop("contractions", ())
        for host in hosts.split() or [""]
    )
    return Marks(
        language.code,
        frozenset(language.articles),
        language.infinitive_marker,
        placeholders={spelling: one for one in placeholders for spelling in one.spellings},
        contractions=contractions,
        **{name.replace("-", "_"): frozenset(_words(text)) for name, text in lists.items()},
    )


def _words(text: str) -> tuple[str, ...]:
    return tuple(word.replace("_", " ") for word in text.split())
