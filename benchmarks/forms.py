"""Measures how much of the word list gets forms, and how many forms look-up traces back.

python benchmarks/forms.py [--show]
"""

import sys
from collections import Counter
from importlib.resources import files
from pathlib import Path

from lexiloop.exchange.tables import read_table
from lexiloop.languages.catalog import load_languages
from lexiloop.languages.inflection import form_table, inflect
from lexiloop.languages.spelling import search_key, spelling_of

COLUMNS = ("language", "lemma", "pos", "grammar")


def headwords() -> list[tuple[str, str, str, frozenset[str]]]:
    """The word list's nouns, verbs and adjectives, less those tagged as having no other number."""
    paths = Path(str(files("lexiloop.lexicon") / "data")).glob("*/*.tsv")
    rows = (row.cells for path in paths for row in read_table(path, COLUMNS).rows)
    entries = sorted({tuple(cells[name] for name in COLUMNS) for cells in rows})
    return [
        (code, lemma, pos, frozenset(grammar.split()))
        for code, lemma, pos, grammar in entries
        if pos in ("noun", "verb", "adjective")
        and (code == "ru" or not {"uncountable", "pl"} & set(grammar.split()))
    ]


def main() -> None:
    """Print a line for each language and part of speech."""
    languages = load_languages()
    words, covered, forms, traced = (Counter[tuple[str, str]]() for _ in range(4))
    for code, lemma, pos, grammar in headwords():
        words[code, pos] += 1
        if form_table(code, lemma, pos, grammar):
            covered[code, pos] += 1
        elif "--show" in sys.argv:
            print("no forms:", code, pos, lemma)
        for text in {form.text for form in inflect(code, lemma, pos, grammar)[1:]}:
            found = {text, *spelling_of(languages[code]).lemmas(text)}
            forms[code, pos] += 1
            traced[code, pos] += search_key(lemma) in map(search_key, found)
    for key in sorted(words):
        print(
            *key,
            f"{words[key]:,} headwords, {covered[key] / words[key]:.1%} with forms;",
            f"{forms[key]:,} forms, {traced[key] / max(forms[key], 1):.1%} traced back",
        )


if __name__ == "__main__":
    main()
