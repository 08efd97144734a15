"""English lemmas and inflections, from tables that `scripts/english_word_forms.py` generates.

The data is lemminflect's; see `data/NOTICE`. The library keeps it in dicts that take about 50 MB,
so here each table stays one string of sorted lines, and is searched by bisection. A line is a
word, then a tab before each tag with its forms, as in `VBD=was/were`.
"""

import gzip
from bisect import bisect_left
from pathlib import Path

from lexiloop.languages.dictionaries import loaded_once

LEMMAS = Path(__file__).parent / "data" / "lemmas.tsv.gz"
INFLECTIONS = LEMMAS.with_name("inflections.tsv.gz")

FormsByTag = dict[str, tuple[str, ...]]


def lemmas_of(word: str) -> FormsByTag:
    """The word's lemmas by part of speech, such as NOUN or VERB."""
    return _look_up(_table(LEMMAS), word)


def inflections_of(lemma: str) -> FormsByTag:
    """The lemma's forms by Penn Treebank tag, such as NNS or VBD."""
    return _look_up(_table(INFLECTIONS), lemma)


@loaded_once
def _table(path: Path) -> str:
    return gzip.decompress(path.read_bytes()).decode()


def _look_up(table: str, word: str) -> FormsByTag:
    def headword_at(offset: int) -> str:
        start = table.rfind("\n", 0, offset) + 1
        return table[start : table.index("\t", start)]

    key = word.lower()
    start = bisect_left(range(len(table)), key, key=headword_at)
    if start == len(table) or headword_at(start) != key:
        return {}
    _, *cells = table[start : table.index("\n", start)].split("\t")
    return {
        tag: tuple(_capitalised_like(word, form) for form in forms.split("/"))
        for tag, forms in (cell.split("=") for cell in cells)
    }


def _capitalised_like(word: str, form: str) -> str:
    if word.isupper():
        return form.upper()
    return form.capitalize() if word[0].isupper() else form
