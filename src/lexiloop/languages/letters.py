"""Stress marks, accents, look-alike letters and keyboards: what needs no dictionary."""

import re
import unicodedata
from collections.abc import Mapping
from functools import lru_cache

_STRESS = re.compile("(?:(?<=[аеёиоуыэюяіїє])|(?<=[еі]\u0308))[\u0300\u0301]+", re.IGNORECASE)
_APOSTROPHES = str.maketrans(dict.fromkeys("’‘‛`´ʼʹ′＇", "'"))
_CYRILLIC = re.compile("[\u0400-\u04ff]")
_LATIN = re.compile("[A-Za-z\u00c0-\u024f]")
_NOT_ASCII = re.compile("[^ -~]")
_LATIN_TWINS, _CYRILLIC_TWINS = "aceëopxyABCEËHKMOPTXY", "асеёорхуАВСЕЁНКМОРТХУ"
_TO_LATIN = str.maketrans(_CYRILLIC_TWINS + "іІ", _LATIN_TWINS + "iI")
# Latin á, é, ó and ý are how many people type a Russian stress mark.
_TO_CYRILLIC = str.maketrans(_LATIN_TWINS + "áéóýÁÉÓÝ", _CYRILLIC_TWINS + "аеоуАЕОУ")
_UNSHIFTED = str.maketrans('~{}:"<>?', "`[];',./")
_LONGEST_REMEMBERED = 60


def bare(text: str) -> str:
    """The text without its stress marks. The accent of *café* is spelling, and stays."""
    return _STRESS.sub("", text) if "\u0301" in text or "\u0300" in text else text


def search_key(text: str) -> str:
    """What look-up compares. It is stored in the database, so it must never change."""
    if text.isascii():
        return " ".join(text.lower().split())
    return _remembered_key(text) if len(text) <= _LONGEST_REMEMBERED else _unicode_key(text)


def _unicode_key(text: str) -> str:
    composed = unicodedata.normalize("NFC", bare(unicodedata.normalize("NFD", text.casefold())))
    return " ".join(composed.replace("ё", "е").split())


# Asking and grading one word compares the same few dozen spellings again and again.
_remembered_key = lru_cache(maxsize=4096)(_unicode_key)


def split_words(text: str) -> list[str]:
    """Runs of letters, digits and inner apostrophes, composed and without stress marks."""
    text = unicodedata.normalize("NFC", bare(text)).translate(_APOSTROPHES)
    pieces = "".join(map(_word_character, text)).split()
    words = (piece.strip("'") for piece in pieces)
    return [word for word in words if any(map(str.isalnum, word))]


def _word_character(character: str) -> str:
    if character.isalnum() or character == "'":
        return character
    category = unicodedata.category(character)
    if category == "Cf" or "\ufe00" <= character <= "\ufe0f":  # These characters are invisible.
        return ""
    return character if category in ("Mn", "Mc") else " "


def in_script_of(alphabet: str, word: str) -> str:
    """The word with look-alikes from the other script replaced, unless it is simply foreign."""
    if _CYRILLIC.match(alphabet):
        own, foreign, twins = _CYRILLIC, _LATIN, _TO_CYRILLIC
    elif _LATIN.match(alphabet):
        own, foreign, twins = _LATIN, _CYRILLIC, _TO_LATIN
    else:
        return word
    replaced = word.translate(twins)
    if replaced == word or (foreign.search(replaced) and not own.search(word)):
        return word
    return unicodedata.normalize("NFC", bare(replaced))


def without_accents(text: str, alphabet: str) -> str:
    """The text without diacritics, except on the alphabet's own letters, such as ñ and й."""
    return _NOT_ASCII.sub(lambda found: _base_letter(found[0], alphabet), text)


def _base_letter(letter: str, alphabet: str) -> str:
    base, *marks = list(unicodedata.normalize("NFD", letter))
    return base if letter not in alphabet and all(map(unicodedata.combining, marks)) else letter


def retype(text: str, layout: Mapping[int, int]) -> str:
    """What the same keys give on another keyboard layout."""
    return text.lower().translate(_UNSHIFTED).translate(layout)
