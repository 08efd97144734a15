"""What can be asked about a word."""

from dataclasses import dataclass
from enum import Enum

from pydantic import TypeAdapter


class Wanted(str, Enum):
    FORMS = "forms"
    SOUND = "sound"
    PREPOSITIONS = "prepositions"
    GRAMMAR = "grammar"
    TRANSLATION = "translation"
    MEANING = "meaning"
    DIFFERENCE = "difference"
    LETTERS = "letters"
    EXAMPLES = "examples"


@dataclass(frozen=True)
class WordQuestion:
    wanted: Wanted
    words: tuple[str, ...]
    # The rows of forms or the prepositions that were named. With none, all are wanted.
    named: tuple[str, ...] = ()
    is_verb: bool = False
    # It may as well be a question for a course, as "what is stress?" is.
    is_guess: bool = False

    def to_json(self) -> str:
        return _STORED.dump_json(self).decode()

    @staticmethod
    def from_json(stored: str) -> "WordQuestion":
        return _STORED.validate_json(stored)


_STORED = TypeAdapter(WordQuestion)
