"""What a built-in language has beyond its language file. Its folder declares this as `RULES`."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import Protocol

from lexiloop.languages.drills.rules import DrillRules
from lexiloop.languages.paradigm import FormRow
from lexiloop.languages.vocabulary import Vocabulary

Paradigms = Callable[[str, str | None, frozenset[str]], list[list[FormRow]]]


class Transliteration(Protocol):
    """Writing and reading a language in Latin letters. `ru/transliteration.py` explains each."""

    def to_latin(self, text: str) -> str: ...
    def is_latin(self, text: str) -> bool: ...
    def readings(self, text: str) -> list[str]: ...
    def to_cyrillic(
        self, text: str, likely: Iterable[str] = ..., is_common: Callable[[str], bool] = ...
    ) -> str: ...


@dataclass(frozen=True)
class LanguageRules:
    """The defaults are those of a language that an operator has added."""

    vocabulary: Vocabulary
    # Given a lemma, its part of speech and its grammar tags, it returns the tables of forms.
    paradigms: Paradigms | None = None
    drills: DrillRules = field(default_factory=DrillRules)
    transliteration: Transliteration | None = None
    # The time zones that are offered as buttons when the interface is in this language.
    common_zones: tuple[str, ...] = ()
    # The name of the built-in course from which /ask explains this language.
    tutor_course: str | None = None
    # The codes of the varieties that the word list marks, the default first.
    varieties: tuple[str, ...] = ()
    is_cyrillic: bool = False
    # The Snowball algorithm for the words of a question that are in Latin letters.
    latin_stemmer: str = "english"
    # A sign that opens a question, by which the tutor recognises the language.
    question_opener: str | None = None
