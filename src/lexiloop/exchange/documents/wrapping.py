"""Joins lines that were broken only to fit a page, and the words that were split between them."""

import re
from collections.abc import Iterable
from functools import cached_property

from lexiloop.languages.dictionaries import simplemma_words
from lexiloop.languages.ru.analyzer import russian_analyzer

BULLET = re.compile(
    r"\s*(?:[•◦▪▫■□●○‣⁃∙·➢►✓\uf0a7\uf0b7\uf0d8\uf06c]\s*|[-*+]\s+|(\d{1,3})[.)]\s+)(?=\S)"
)

_HYPHENS = "-\u2010"
_WORD = re.compile(r"[^\W\d_]+(?:-[^\W\d_]+)*")
_LAST_LETTERS = re.compile(r"(?<![^\W_])[^\W\d_]+$")
# These are written with a hyphen, though a dictionary may list some without one too.
_HYPHENATED = re.compile(
    r"(?:well|self|half|full|ill)-(?!ish|ness|less|ustr)\w{4,}"
    r"|кое-.+|из-(?:за|под)|.+-(?:нибудь|либо|таки)|по-\w+(?:ски|цки|ому|ему)"
)


class Joiner:
    """Tells a split word from a compound by the rest of the document, and then by a dictionary."""

    def __init__(self, text: str) -> None:
        self._text = text

    @cached_property
    def _words(self) -> set[str]:
        return {word for token in set(self._text.lower().split()) for word in _WORD.findall(token)}

    @cached_property
    def _latin_language(self) -> str:
        spanish, english = (
            sum(self._text.count(f" {word} ") for word in words)
            for words in (("el", "la", "de", "que"), ("the", "of", "and", "to"))
        )
        return "es" if spanish > english else "en"

    def join(self, lines: Iterable[str]) -> str:
        parts: list[str] = []
        for line in filter(None, map(str.strip, lines)):
            last = parts[-1] if parts else ""
            if last.endswith("\xad"):
                parts[-1] = last[:-1]
            elif len(last) > 1 and last[-1] in _HYPHENS and last[-2].isalnum():
                parts[-1] = last[:-1] if self._is_split(last[:-1], line) else last
            elif last:
                parts.append(" ")
            parts.append(line)
        return "".join(parts)

    def _is_split(self, before: str, after: str) -> bool:
        first, second = _LAST_LETTERS.search(before[-60:]), _WORD.match(after)
        if not (first and second) or (second[0][0].isupper() and not first[0].isupper()):
            return False
        left, right = first[0].lower(), second[0].lower().partition("-")[0]
        compound = f"{left}-{right}"
        if compound in self._words or _HYPHENATED.fullmatch(compound):
            return False
        if left + right in self._words or self._is_known(left + right):
            return True
        is_chain = "-" in second[0] or before.removesuffix(first[0]).endswith("-")
        are_words = len(left) > 2 and len(right) > 3 and all(map(self._is_known, (left, right)))
        is_acronym = first[0].isupper() and second[0].islower()
        return not (is_chain or are_words or is_acronym or self._is_known(compound))

    def _is_known(self, word: str) -> bool:
        if "а" <= word[0] <= "я":
            return bool(russian_analyzer().word_is_known(word))
        return simplemma_words(self._latin_language).get(word) is not None
