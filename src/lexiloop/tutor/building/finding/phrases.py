"""Noun phrases that can name a concept, and how two spellings of one are matched."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import Any

from lexiloop.languages.dictionaries import loaded_once
from lexiloop.languages.ru.analyzer import russian_analyzer
from lexiloop.tutor.building.finding.wording import NotesWording
from lexiloop.tutor.search.words import is_cyrillic, split_words, stem

MOST_WORDS = 5

Key = tuple[str, ...]

_WORD = r"[^\W\d_][\w'’+#/\u0301-]*"
_PHRASE = re.compile(rf"{_WORD}(?: {_WORD})*")
_THE_TERM = re.compile(r"^(?:the term|el término|термин|понятие) (?=\S)", re.IGNORECASE)
_DECLINED_ADJECTIVE = re.compile(r"[а-яё-]+(?:н|ов|ск)(?:ой|ого|ому|[ыи]ми?|[ыи]х|ую)")
_QUOTES = " «»\"“”`'"
_ADJECTIVES = ("ADJF", "PRTF")


def key_of(text: str, language: str) -> Key:
    """What all the inflected forms of a phrase share."""
    return tuple(stem(word, language) for word in split_words(text))


def as_term(text: str, wording: NotesWording) -> str | None:
    """The text without its article and quotes, if it is a short noun phrase and nothing more."""
    words = _THE_TERM.sub("", text.strip()).split()
    if words and words[0].lower() in wording.articles:
        words = words[1:]
    term = " ".join(words).strip(_QUOTES)
    lowered = term.lower().split()
    if not (_PHRASE.fullmatch(term) and 1 < len(term) <= 60 and len(lowered) <= MOST_WORDS):
        return None
    small = wording.function_words
    if {lowered[0], lowered[-1]} & small or set(lowered) & (small - wording.links):
        return None
    is_vague = lowered[0] in wording.vague_words and (len(lowered) == 1 or not _is_noun(lowered[0]))
    return None if is_vague or not all(map(_is_nominal, lowered)) else term


def opening_term(text: str, wording: NotesWording) -> str | None:
    """The noun phrase that the text starts with."""
    found = _PHRASE.match(re.sub(r"^(\w+ )?[«\"“`]", r"\1", text.strip()))
    words = found[0].split()[: MOST_WORDS + 1] if found else []
    terms = (as_term(" ".join(words[:end]), wording) for end in range(len(words), 0, -1))
    return next(filter(None, terms), None)


@lru_cache(maxsize=20_000)
def _readings(word: str) -> list[Any]:
    readings = list(russian_analyzer().parse(word)) if is_cyrillic(word.lower()) else []
    # The dictionary lacks many technical adjectives, but their endings are safe to guess from.
    if not readings and _DECLINED_ADJECTIVE.fullmatch(word.lower()):
        return [one for one in _guesser().parse(word) if one.tag.POS in _ADJECTIVES]
    return readings


@loaded_once
def _guesser() -> Any:
    from pymorphy3 import MorphAnalyzer

    return MorphAnalyzer()


def _is_noun(word: str) -> bool:
    return any(reading.tag.POS == "NOUN" for reading in _readings(word)[:1])


def _is_nominal(word: str) -> bool:
    """False only for a Russian word that is known to be neither a noun nor an adjective."""
    return all(reading.tag.POS in ("NOUN", *_ADJECTIVES) for reading in _readings(word)[:1])


def is_nominative(phrase: str) -> bool:
    """True as well for a word that is not Russian, or that the dictionary lacks."""
    readings = _readings(phrase.split()[0])
    return not readings or any(reading.tag.case == "nomn" for reading in readings)


def in_nominative(phrase: str) -> str:
    """The phrase as a dictionary would list it."""
    cases = () if is_nominative(phrase) else ("gent", "accs", "ablt", "datv", "loct")
    return next(filter(None, (from_case(phrase, case) for case in cases)), phrase)


def from_case(phrase: str, case: str) -> str | None:
    """«Функцией активации» as «функция активации»; None if the phrase is in another case."""
    words = phrase.split()
    adjectives = []
    for number, word in enumerate(words):
        readings = [one for one in _readings(word) if one.tag.case == case]
        if case == "ablt" and not _readings(word) and re.search("[^аеиоуыэюя][ое]м$", word):
            noun, features = word[:-2], {"masc", "sing"}  # This is jargon, such as «дропаутом».
        elif not readings:
            return None
        elif readings[0].tag.POS in _ADJECTIVES and number + 1 < len(words):
            adjectives.append(readings[0])
            continue
        elif head := next((one for one in readings if one.tag.POS == "NOUN"), None):
            noun = _inflected(head, set())
            features = (
                {"plur"} if head.tag.number == "plur" else {head.tag.gender or "masc", "sing"}
            )
        else:
            return None
        agreeing = (_inflected(adjective, features) for adjective in adjectives)
        return " ".join([*agreeing, noun, *_genitives(words[number + 1 :])])
    return None


def _inflected(reading: Any, features: set[str]) -> str:
    return str((reading.inflect({"nomn", *features}) or reading).word)


def _genitives(words: list[str]) -> Iterator[str]:
    for word in words:
        if _readings(word) and all(one.tag.case != "gent" for one in _readings(word)):
            return
        yield word
