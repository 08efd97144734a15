"""Words that look like a word of another language, but mean something else."""

import csv
from dataclasses import dataclass
from functools import cache

from lexiloop.languages.letters import search_key
from lexiloop.lexicon.files import DATA_DIR

FILE = DATA_DIR / "false_friends.tsv"


@dataclass(frozen=True, slots=True)
class FalseFriend:
    """English *accurate* has the look-alike «аккуратный» in Russian, which means *neat*."""

    language: str
    word: str
    other_language: str
    look_alike: str
    look_alike_means: str


def false_friends(word: str, language: str, other_language: str) -> list[FalseFriend]:
    return _by_word().get((search_key(word), language, other_language), [])


def is_false_friend(word: str, language: str, translation: str, other_language: str) -> bool:
    listed = false_friends(word, language, other_language)
    return any(search_key(one.look_alike) == search_key(translation) for one in listed)


def all_false_friends() -> list[FalseFriend]:
    with FILE.open(encoding="utf-8", newline="") as file:
        rows = csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE)
        return [FalseFriend(**row) for row in rows]


@cache
def _by_word() -> dict[tuple[str, str, str], list[FalseFriend]]:
    index: dict[tuple[str, str, str], list[FalseFriend]] = {}
    for one in all_false_friends():
        index.setdefault((search_key(one.word), one.language, one.other_language), []).append(one)
    return index
