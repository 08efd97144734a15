"""What one clip says."""

import re
import unicodedata
from dataclasses import dataclass

from lexiloop.lexicon.pronunciation import readings
from lexiloop.lexicon.sense import Sense

# This is as much of an example as a card shows.
MAX_LENGTH = 300

# Square brackets would reach the voice as raw phonemes, and the others as the names of symbols.
_NOT_SPOKEN = re.compile(r"[\[\]{}<>|*_#~^\\]")


@dataclass(frozen=True)
class Speech:
    """A word, then a pause, then its example. Either may be empty."""

    language: str
    word: str
    example: str = ""
    # The word's IPA, which picks the reading of an English homograph.
    ipa: str = ""

    @property
    def is_silent(self) -> bool:
        return not any(map(str.isalnum, self.word + self.example))


def speech_of(sense: Sense, language: str, article: str = "", example: str = "") -> Speech:
    word = speakable(f"{article} {sense[language].lemma}")
    return Speech(language, word, speakable(example), next(iter(readings(sense, language)), ""))


def speakable(text: str) -> str:
    """The text without emoji, markup and control characters, cut after a whole word."""
    text = unicodedata.normalize("NFC", text[: 2 * MAX_LENGTH]).replace("’", "'")
    silent = ("Cc", "Cs", "Co", "Cn", "So")
    text = "".join(" " if unicodedata.category(one) in silent else one for one in text)
    text = " ".join(_NOT_SPOKEN.sub(" ", text).split())
    return text if len(text) <= MAX_LENGTH else text[: MAX_LENGTH + 1].rsplit(" ", 1)[0]
