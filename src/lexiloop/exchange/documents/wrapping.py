"""Joins lines that were broken only to fit a page, and the words that were split between them."""

import re
from collections.abc import Iterable
from functools import cached_property

BULLET = re.compile(
    r"\s*(?:[•◦▪▫■□●○‣⁃∙·➢►✓\uf0a7\uf0b7\uf0d8\uf06c]\s*|[-*+]\s+|(\d{1,3})[.)]\s+)(?=\S)"
)

_HYPHENS = "-\u2010"
_WORD = re.compile(r"[^\W\d_]+(?:-[^\W\d_]+)*")
_LAST_WORD = re.compile(r"[^\W\d_]+(?:-[^\W\d_]+)*$")
# These parts are written with a hyphen wherever the line ends.
_KEEPS_HYPHEN = re.compile(
    r"(?:self|well|half|ill|кое|из(?=-(?:за|под)$)|по(?=-\w+(?:ски|цки|ому|ему)$)|во?(?=-\w+ых$))-.+"
    r"|(?:twen|thir|for|fif|six|seven|eigh|nine)ty-.+|.+-(?:нибудь|либо|таки)"
    r"|(?:кто|что|где|как\w*|когда|куда|почему|откуда|кого|чего|кому|чему|кем|чем|чей)-то"
)


class Joiner:
    """Tells a split word from a compound by how the rest of the document spells it."""

    def __init__(self, text: str) -> None:
        self._text = text

    @cached_property
    def _words(self) -> set[str]:
        whole = re.sub(f"[{_HYPHENS}]\n\\s*", "", self._text.lower())
        tokens = set(self._text.lower().split()) & set(whole.split())
        return {word for token in tokens for word in _WORD.findall(token)}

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
        first, second = _LAST_WORD.search(before[-60:]), _WORD.match(after)
        if not (first and second) or (second[0][0].isupper() and not first[0].isupper()):
            return False
        left, right = first[0].lower(), second[0].lower()
        if f"{left}-{right}" in self._words:
            return False
        if left + right in self._words:
            return True
        are_words = min(len(left), len(right)) > 3 and {left, right} <= self._words
        is_chain = "-" in left + right and right.partition("-")[0] in self._words
        is_acronym = first[0].isupper() and second[0].islower()
        return not (
            are_words or is_chain or is_acronym or _KEEPS_HYPHEN.fullmatch(f"{left}-{right}")
        )
