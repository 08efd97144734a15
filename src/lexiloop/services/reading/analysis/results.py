"""What the analysis of a text returns."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class FoundWord:
    """A word or a phrase of the text."""

    # The dictionary form, without stress marks.
    word: str
    count: int
    # The running words that it stands for. Each of the text's words counts towards one entry.
    running: int
    # The ids of the built-in senses, the likeliest in `sentence` first. The word may be only a
    # synonym in them. A word that the list lacks has no senses and no level.
    senses: tuple[str, ...]
    pos: str | None
    level: str | None
    rank: int
    # Words such as "the", and swear words, are never offered for learning.
    is_offered: bool
    sentence: str
    # The part of the sentence that holds the word, such as "gave it up".
    written: str


@dataclass(frozen=True, slots=True)
class Analysis:
    # None if the text has no words to tell it by. A text in the wrong language has no `words`.
    language: str | None
    # The most useful come first.
    words: tuple[FoundWord, ...] = ()

    @property
    def total(self) -> int:
        """The running words, less names, numbers and other languages."""
        return sum(word.running for word in self.words)
