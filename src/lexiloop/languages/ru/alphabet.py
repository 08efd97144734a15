"""The alphabet course: the letters' sounds, words to read, and the ways to misread them."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path
from random import Random
from unicodedata import normalize

import yaml
from pydantic import TypeAdapter

from lexiloop.languages.ru.transliteration import to_latin
from lexiloop.languages.texts import FALLBACK

LANGUAGE = "ru"
ORDER = "абвгдеёжзийклмнопрстуфхцчшщъыьэюя"
_WRONG_READINGS = 2

# A text in each language that the course is explained in.
Explained = dict[str, str]


@dataclass(frozen=True)
class Step:
    letters: dict[str, Explained]
    words: dict[str, Explained]


@cache
def steps() -> tuple[Step, ...]:
    source = Path(__file__).with_suffix(".yaml").read_bytes()
    return TypeAdapter(tuple[Step, ...]).validate_python(yaml.safe_load(source))


def letters() -> dict[str, Explained]:
    taught = {letter: sound for step in steps() for letter, sound in step.letters.items()}
    return {letter: taught[letter] for letter in ORDER}


def in_language(text: Explained, language: str) -> str:
    return text.get(language) or text[FALLBACK]


def readings(step: Step, word: str) -> list[str]:
    """The word's reading among wrong ones, each of which misreads a letter, the newest first."""
    misread = sorted(dict.fromkeys(word.lower()), key=lambda letter: letter not in step.letters)
    wrong = [_misread(word, letter) for letter in misread if letter in ORDER]
    options = [to_latin(word), *wrong[:_WRONG_READINGS]]
    # The order depends on the word alone, so a button can name an option by its place.
    Random(word).shuffle(options)
    return options


def _misread(word: str, letter: str) -> str:
    # Decomposed, a stressed vowel is a plain one too. Inside a word, е is usually a plain "e".
    reading, right = normalize("NFD", to_latin(word.lower())), to_latin(letter).replace("ye", "e")
    wrong = normalize("NFC", reading.replace(right, letters()[letter]["mistaken_for"], 1))
    return wrong.capitalize() if word[0].isupper() else wrong
