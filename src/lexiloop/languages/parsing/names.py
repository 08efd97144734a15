"""Which language somebody means when they type its name."""

import re
from collections.abc import Iterable
from functools import cache

from babel import Locale, localedata

from lexiloop.languages.letters import search_key, without_accents

_LONGEST_REQUEST = 6  # words, as in "I want to learn German, please"


def language_named(text: str, known: Iterable[str]) -> str | None:
    """The code of a language that a short text names, in one of the `known` ones or in itself."""
    words = re.findall(r"\w+", _key(text))
    if len(words) > _LONGEST_REQUEST:
        return None
    names = _names(tuple(known))
    return next((names[word] for word in words if word in names), None)


@cache
def _names(known: tuple[str, ...]) -> dict[str, str]:
    names = {
        _key(name): code
        for language in filter(localedata.exists, known)
        for code, name in Locale.parse(language).languages.items()
        # The languages with longer codes are rare, and many have names that are ordinary words.
        if len(code) == 2
    }
    return _OWN_NAMES | names


def _key(text: str) -> str:
    return without_accents(search_key(text), "й")


# Babel has these too, but only by loading a megabyte for each language.
_OWN_NAMES = {
    "deutsch": "de", "francais": "fr", "italiano": "it", "portugues": "pt", "nederlands": "nl",
    "polski": "pl", "cestina": "cs", "turkce": "tr", "svenska": "sv", "suomi": "fi",
    "украінська": "uk", "беларуская": "be", "қазақша": "kk", "ελληνικα": "el", "中文": "zh",
    "日本語": "ja", "한국어": "ko", "العربية": "ar", "עברית": "he", "castellano": "es",
}  # fmt: skip
