"""What a dictionary says of a clean, lower-case word. Built-in languages refine this class."""

from dataclasses import dataclass
from itertools import islice, product

from lexiloop.languages.dictionaries import simplemma_words

MAX_PHRASE_WORDS = 6
_MAX_PHRASE_LEMMAS = 64


@dataclass(frozen=True)
class VerbInPhrase:
    lemma: str
    # The part of the phrase that is in the verb's table, such as "di" in "dímelo", if any is.
    form: str
    # That part as it is explained to a learner: "di + me + lo".
    shown: str
    # The form's row in the table, where the phrase tells which of several it is.
    row: str = ""

    def followed_by(self, words: list[str]) -> "VerbInPhrase":
        lemma, form, shown = (
            " ".join([one, *words]) for one in (self.lemma, self.form, self.shown)
        )
        return VerbInPhrase(lemma, form, shown, self.row)


class Vocabulary:
    """Any language, through simplemma. Where that lacks the language, no word is known."""

    def __init__(self, code: str) -> None:
        self._code = code

    def lemmas(self, word: str) -> set[str]:
        """The dictionary forms that the word may belong to."""
        known = simplemma_words(self._code)
        return {lemma.lower() for lemma in map(known.get, (word, word.capitalize())) if lemma}

    def phrase_lemmas(self, words: list[str]) -> set[str]:
        """The same for a phrase, any of whose words may be inflected."""
        if not 0 < len(words) <= MAX_PHRASE_WORDS:
            return set()
        if len(words) == 1:
            return self.lemmas(words[0])
        choices = product(*(sorted({word, *self.lemmas(word)}) for word in words))
        return set(map(" ".join, islice(choices, _MAX_PHRASE_LEMMAS)))

    def verbs_in(self, words: list[str]) -> list[VerbInPhrase]:
        """The verb of a phrase whose other words are only grammar, the likeliest reading first."""
        return []

    def knows(self, word: str) -> bool:
        """Whether it is a real word."""
        return bool(self.lemmas(word))

    def is_rival(self, word: str, expected: str) -> bool:
        """Whether it is a word in its own right rather than a slip for `expected`."""
        return self.knows(word)

    def is_form(self, word: str, lemma: str, pos: str | None, grammar: frozenset[str]) -> bool:
        """Whether it is listed under this lemma."""
        return self.knows(word) and lemma in self.lemmas(word)

    def is_aspect_pair(self, word: str, other: str, listed_together: bool) -> bool:
        """Whether two infinitives are one verb in its two aspects. Most languages have none."""
        return False

    def spellings(self, word: str, pos: str | None) -> list[str]:
        """Its right spellings; the first is the same for all of them."""
        return [word]

    def is_noun(self, word: str, lemma: str) -> bool:
        """Whether the tutor counts the word as a noun. Without parts of speech, all words count."""
        return True
