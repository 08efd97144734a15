"""The unit of learning: one meaning, with its word in each language."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, replace
from enum import Enum

from lexiloop.languages.letters import search_key

PARTS_OF_SPEECH = (
    "noun", "verb", "adjective", "adverb", "numeral", "pronoun", "preposition", "conjunction",
    "phrase", "particle", "article",
)  # fmt: skip

TOPICS = (
    "people", "feelings", "health", "food", "home", "everyday", "shopping", "travel", "city",
    "nature", "time", "work", "business", "education", "science", "culture", "leisure", "society",
    "law", "mind", "communication", "actions", "qualities",
)  # fmt: skip

UNRANKED = 1_000_000


class Role(str, Enum):
    """What an entry is to those who learn its language."""

    TAUGHT = "taught"
    # Taught only to those who chose its variety, since the others have a word of their own.
    REGIONAL = "regional"
    # A headword that can be looked up and added, but is never offered, such as "the".
    REFERENCE = "reference"
    # It only translates another language's headword, as "película" does for "film".
    TRANSLATION = "translation"


@dataclass(frozen=True, slots=True)
class Entry:
    """A sense in one language. Russian lemmas and synonyms carry their stress."""

    lemma: str
    level: str | None = None
    grammar: frozenset[str] = frozenset()
    synonyms: tuple[str, ...] = ()
    gloss: str = ""
    example: str = ""
    rank: int = UNRANKED
    role: Role = Role.TAUGHT
    # Each name that belongs to one variety only, with that variety: ("lorry", "GB").
    varieties: tuple[tuple[str, str], ...] = ()

    @property
    def names(self) -> tuple[str, ...]:
        return (self.lemma, *self.synonyms)

    @property
    def keys(self) -> set[str]:
        return set(map(search_key, self.names))

    @property
    def is_headword(self) -> bool:
        return self.role is not Role.TRANSLATION

    @property
    def is_taught(self) -> bool:
        return self.role in (Role.TAUGHT, Role.REGIONAL)

    def with_example(self, example: str) -> "Entry":
        """Every word that is loaded needs this, and `replace` takes three times as long."""
        about = (self.lemma, self.level, self.grammar, self.synonyms, self.gloss)
        return Entry(*about, example, self.rank, self.role, self.varieties)

    def variety_of(self, name: str) -> str | None:
        return dict(self.varieties).get(name)

    def led_by(self, varieties: Collection[str]) -> "Entry":
        """The entry with a word of these varieties first, if its lemma belongs to another."""
        if self.variety_of(self.lemma) in (None, *varieties):
            return self
        lemma = next((name for name in self.synonyms if self.variety_of(name) in varieties), None)
        if lemma is None:
            return self
        others = tuple(name for name in self.names if name != lemma)
        # The gender describes the old lemma: el ordenador, but la computadora.
        return replace(self, lemma=lemma, synonyms=others, grammar=frozenset())


@dataclass(frozen=True, slots=True, eq=False)
class Sense:
    """One meaning. Only a built-in one has an id, and a learner's own may lack other fields."""

    entries: Mapping[str, Entry]
    pos: str | None = None
    topic: str | None = None
    id: str | None = None

    def __getitem__(self, language: str) -> Entry:
        return self.entries[language]

    def led_by(self, language: str, varieties: Collection[str]) -> "Sense":
        entry = self[language].led_by(varieties)
        if entry is self[language]:
            return self
        return replace(self, entries={**self.entries, language: entry})


def translated_into(languages: Iterable[str], foreign: str, native: str) -> str:
    """A word keeps its old translation when the learner's new native language has none."""
    others = [language for language in languages if language != foreign]
    return native if native in others else others[0]
