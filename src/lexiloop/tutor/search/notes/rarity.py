"""How rare a word is in the language at large, which a few pages of notes cannot show."""

import math
from functools import cache

from lexiloop.tutor.phrases import TEXTS
from lexiloop.tutor.search.words import stem

LISTED = 5000
COMMONEST = 30  # Up to this rank a word tells nothing.
UNLISTED = 10_000


def rarity(word: str, language: str) -> float:
    """Near 0 for "make", about a half for "city", and 1 for a name or a technical term."""
    ranks = _ranks(language)
    if not ranks:
        return 0.6
    rank = ranks.get(stem(word, language), UNLISTED)
    return max(0.1, math.log(rank / COMMONEST) / math.log(UNLISTED / COMMONEST))


@cache
def _ranks(language: str) -> dict[str, int]:
    path = TEXTS / language / "stems.txt"
    stems = path.read_text("utf-8").split() if path.is_file() else []
    return {each: rank for rank, each in enumerate(stems, 1)}
