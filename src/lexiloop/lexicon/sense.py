"""The unit of learning: one meaning, with its word in each language."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

PARTS_OF_SPEECH = (
    "noun", "verb", "adjective", "adverb", "numeral", "pronoun", "preposition", "conjunction",
    "phrase",
)  # fmt: skip

TOPICS = (
    "people", "feelings", "health", "food", "home", "everyday", "shopping", "travel", "city",
    "nature", "time", "work", "business", "education", "science", "culture", "leisure", "society",
    "law", "mind", "communication", "actions", "qualities",
)  # fmt: skip

UNRANKED = 1_000_000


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

    @property
    def names(self) -> tuple[str, ...]:
        return (self.lemma, *self.synonyms)


@dataclass(frozen=True, slots=True, eq=False)
class Sense:
    """Only built-in senses have an id; a learner's own may lack the rest too."""

    entries: Mapping[str, Entry]
    pos: str | None = None
    topic: str | None = None
    id: str | None = None

    def __getitem__(self, language: str) -> Entry:
        return self.entries[language]


def translated_into(languages: Iterable[str], foreign: str, native: str) -> str:
    """A word keeps its old translation when the learner's new native language has none."""
    others = [language for language in languages if language != foreign]
    return native if native in others else others[0]
