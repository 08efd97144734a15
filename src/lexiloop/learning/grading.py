"""Grading a typed answer. The first rule that matches any accepted answer decides."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from enum import Enum
from typing import Protocol, runtime_checkable

from rapidfuzz.distance import OSA, Levenshtein

from lexiloop.learning.slips import mark_slip

__all__ = ["Answer", "Grade", "Spelling", "Verdict", "grade", "mark_slip"]

TWO_EDITS_FROM = 5  # letters in the answer
ONE_EDIT_FROM = 3

# In "a little" or "to the left" the first word is part of the answer.
_ARTICLE_IS_OPTIONAL = (None, "noun", "verb", "adjective", "numeral")
# Each variant that is tried has to be inflected, so only those nearest to the typed text are.
_MOST_VARIANTS_TRIED = 4


class Verdict(str, Enum):
    """CORRECT, TYPO and FORM count as right; OTHER is wrong unless a model says otherwise.

    ALTERNATIVE translates the word shown, but not in the sense asked. `grade` knows no senses and
    never gives it.
    """

    EMPTY = "empty"
    CORRECT = "correct"
    TYPO = "typo"
    FORM = "form"
    OTHER = "other"
    ALTERNATIVE = "alternative"


@dataclass(frozen=True)
class Answer:
    """One accepted translation."""

    text: str
    pos: str | None = None
    grammar: frozenset[str] = frozenset()


@dataclass(frozen=True)
class Grade:
    """The verdict and, if it counts as right, the text of the answer that earned it."""

    verdict: Verdict
    matched: str | None = None


class Spelling(Protocol):
    """What the grader needs to know of the answer's language."""

    def clean(self, text: str) -> str: ...
    def split_article(self, clean: str) -> tuple[str, str]: ...
    def article_fits(self, article: str, answer: str, grammar: frozenset[str]) -> bool: ...
    def spellings(self, clean: str, pos: str | None) -> list[str]: ...
    def without_accents(self, clean: str) -> str: ...
    def on_own_layout(self, text: str) -> list[str]: ...
    def is_word(self, text: str) -> bool: ...
    def is_rival(self, word: str, expected: str) -> bool: ...
    def forms(self, answer: str, pos: str | None, grammar: frozenset[str]) -> set[str]: ...
    def is_form(self, word: str, lemma: str, pos: str | None, grammar: frozenset[str]) -> bool: ...


@runtime_checkable
class Shorthand(Protocol):
    """A spelling that can also write out an answer such as `pecoso/a` or `look down on sb`."""

    def variants(self, answer: str, typed: str) -> list[str]: ...


def grade(typed: str, accepted: Sequence[Answer], prompt: str, spelling: Spelling) -> Grade:
    """Grade what the learner typed when shown `prompt`."""
    attempt = _Attempt(typed, spelling)
    if not attempt.whole:
        return Grade(Verdict.EMPTY)
    # Nearest first, so that of several answers that match, the one meant is reported.
    plain = _by_rules(attempt, sorted(accepted, key=attempt.distance), prompt)
    if plain.verdict is Verdict.CORRECT or not isinstance(spelling, Shorthand):
        return plain
    written = {
        replace(answer, text=text): answer.text
        for answer in accepted
        for text in spelling.variants(answer.text, typed)
    }
    if not written:
        return plain
    nearest = sorted(written, key=attempt.distance)[:_MOST_VARIANTS_TRIED]
    found = _by_rules(attempt, nearest, prompt)
    if not found.matched or (plain.matched and found.verdict is not Verdict.CORRECT):
        return plain
    return Grade(found.verdict, next(written[one] for one in nearest if one.text == found.matched))


def _by_rules(attempt: "_Attempt", answers: Sequence[Answer], prompt: str) -> Grade:
    rules: list[tuple[Verdict, Callable[[Answer], bool]]] = [
        (Verdict.CORRECT, attempt.is_correct),
        (Verdict.TYPO, attempt.is_same_word),  # so the article is what is wrong
        (Verdict.OTHER, lambda _: attempt.echoes(prompt)),
        (Verdict.TYPO, attempt.is_on_wrong_layout),
        (Verdict.TYPO, attempt.lacks_apostrophe),
        (Verdict.FORM, attempt.is_form),
        (Verdict.TYPO, attempt.is_misspelt),
    ]
    for verdict, matches in rules:
        for answer in filter(matches, answers):
            return Grade(verdict, None if verdict is Verdict.OTHER else answer.text)
    return Grade(Verdict.OTHER)


class _Attempt:
    """The typed text, and each rule that it can meet."""

    def __init__(self, typed: str, spelling: Spelling) -> None:
        self.typed = typed
        self.spelling = spelling
        self.whole = spelling.clean(typed)
        self.article, self.rest = spelling.split_article(self.whole)
        self._known_forms: dict[Answer, set[str]] = {}

    def distance(self, answer: Answer) -> int:
        return min(OSA.distance(*pair) for pair in self._pairs(answer))

    def is_correct(self, answer: Answer) -> bool:
        return self.is_same_word(answer) and self.spelling.article_fits(
            self.article, answer.text, answer.grammar
        )

    def is_same_word(self, answer: Answer) -> bool:
        return any(_joined(typed) == _joined(right) for typed, right in self._pairs(answer))

    def echoes(self, prompt: str) -> bool:
        plain = self.spelling.without_accents
        shown = plain(self.spelling.clean(prompt))
        # The prompt's first word may be an article of its own language.
        return bool({plain(self.whole), plain(self.rest)} & {shown, shown.partition(" ")[2]})

    def is_on_wrong_layout(self, answer: Answer) -> bool:
        def keys(text: str) -> str:  # an accent is a key of its own, which reads as an apostrophe
            return _joined(self.spelling.without_accents(text)).replace("'", "")

        return any(
            keys(self.spelling.split_article(meant)[1]) == keys(right)
            for meant in self.spelling.on_own_layout(self.typed)
            if keys(meant) != keys(self.whole)
            for right in self._spellings(answer)
        )

    def lacks_apostrophe(self, answer: Answer) -> bool:
        return any(
            "'" in right and _joined(typed).replace("'", "") == _joined(right).replace("'", "")
            for typed, right in self._pairs(answer)
        )

    def is_form(self, answer: Answer) -> bool:
        return self.rest in self._forms(answer) or any(
            self.spelling.is_form(self.rest, right, answer.pos, answer.grammar)
            for right in self._spellings(answer)
        )

    def is_misspelt(self, answer: Answer) -> bool:
        plain = self.spelling.without_accents
        pairs = [(typed, right) for typed, right in self._pairs(answer) if self._near(typed, right)]
        pairs += [
            (self.rest, form) for form in self._forms(answer) if plain(form) == plain(self.rest)
        ]
        # Without its accent, the "él" of "él está" looks like an article.
        if self.article and plain(self.whole) in map(plain, self._spellings(answer)):
            return True
        return bool(pairs) and not any(self._has_other_word(*pair) for pair in pairs)

    def _needs_article(self, answer: Answer) -> bool:
        article, _ = self.spelling.split_article(self.spelling.clean(answer.text))
        return bool(article) and answer.pos not in _ARTICLE_IS_OPTIONAL

    def _spellings(self, answer: Answer) -> list[str]:
        """The answer's right spellings, less any article that may be left out."""
        right = self.spelling.clean(answer.text)
        if not self._needs_article(answer):
            _, right = self.spelling.split_article(right)
        return self.spelling.spellings(right, answer.pos)

    def _forms(self, answer: Answer) -> set[str]:
        if self._needs_article(answer):
            return set()
        if answer not in self._known_forms:  # Two rules need them, and they are slow to make.
            self._known_forms[answer] = self.spelling.forms(answer.text, answer.pos, answer.grammar)
        return self._known_forms[answer]

    def _pairs(self, answer: Answer) -> list[tuple[str, str]]:
        """The (typed, right) texts to compare."""
        typed = self.whole if self._needs_article(answer) else self.rest
        return [(typed, right) for right in self._spellings(answer)]

    def _near(self, typed: str, right: str) -> bool:
        if _digits(typed) != _digits(right):
            return False
        plain = self.spelling.without_accents(typed), self.spelling.without_accents(right)
        if plain[0] == plain[1]:
            return True
        if " " in right:  # A phrase may have many accents, which would use up the allowance.
            typed, right = plain
        letters = sum(map(str.isalpha, right))
        if letters >= TWO_EDITS_FROM:
            return Levenshtein.distance(typed, right, score_cutoff=2) <= 2
        return letters >= ONE_EDIT_FROM and OSA.distance(typed, right, score_cutoff=1) <= 1

    def _has_other_word(self, typed: str, right: str) -> bool:
        typed_words, right_words = typed.split(), right.split()
        if len(typed_words) != len(right_words):  # a word more or less, or a list of guesses
            return set(right_words) < set(typed_words) or self.spelling.is_word(typed)
        # Alone, "como" is another word than "cómo". In "como estas", the phrase shows which it is.
        plain = self.spelling.without_accents if len(right_words) > 1 else str
        return any(
            plain(word) != plain(expected) and self.spelling.is_rival(word, expected)
            for word, expected in zip(typed_words, right_words, strict=True)
        )


def _joined(text: str) -> str:
    return text.replace(" ", "")


def _digits(text: str) -> list[str]:
    return [character for character in text if character.isdigit()]
