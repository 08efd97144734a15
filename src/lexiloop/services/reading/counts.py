"""A text's word counts as they are stored: enough to tell how much of it a learner knows."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from lexiloop.languages.letters import search_key
from lexiloop.learning.levels import LEVELS
from lexiloop.services.reading.analysis.results import FoundWord

# A long novel has about half as many distinct words.
MAX_WORDS = 20_000

_LINE = re.compile(
    rf"[^\t\0\ud800-\udfff]{{0,300}}\t[1-9][0-9]{{0,8}}\t(?:{'|'.join(LEVELS)})?\t[01]"
)


class CountedWord(NamedTuple):
    # Its search key.
    word: str
    running: int
    level: str | None
    is_offered: bool


def pack(words: Sequence[FoundWord]) -> str:
    """A line of tab-separated fields for each word. Those past the limit keep only their totals."""
    counts = Counter[tuple[str, str, bool]]()
    for place, one in enumerate(words):
        key = search_key(one.word) if place < MAX_WORDS else ""
        counts[key, one.level or "", one.is_offered] += one.running
    return "\n".join(
        f"{key}\t{running}\t{level}\t{is_offered:d}"
        for (key, level, is_offered), running in counts.items()
        if running
    )


def unpack(packed: str) -> list[CountedWord]:
    rows = (line.split("\t") for line in packed.split("\n"))
    return [
        CountedWord(key, int(count), level or None, on == "1") for key, count, level, on in rows
    ]


def renamed(packed: str, new_keys: Mapping[str, str]) -> str:
    lines = (line.partition("\t") for line in packed.split("\n"))
    return "\n".join(f"{new_keys.get(key, key)}\t{rest}" for key, _, rest in lines)


def is_valid(packed: str) -> bool:
    """Whether counts from an export, which anyone can edit, are such as `pack` writes."""
    most_totals = 2 * (len(LEVELS) + 1)
    lines = packed.split("\n", MAX_WORDS + most_totals)
    return len(lines) <= MAX_WORDS + most_totals and all(map(_LINE.fullmatch, lines))
