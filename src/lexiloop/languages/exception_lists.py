"""The words that rules cannot predict, kept as `exceptions.yaml` in each language's folder."""

from functools import cache
from pathlib import Path

import yaml


@cache
def word_set(language: str, name: str) -> frozenset[str]:
    """A list of words. In the file, spaces separate them and an underscore joins a phrase."""
    return frozenset(_words(str(_file(language)[name])))


@cache
def word_table(language: str, name: str) -> dict[str, tuple[str, ...]]:
    """Words, each with its forms."""
    table = _file(language)[name]
    assert isinstance(table, dict)
    return {word: _words(forms) for word, forms in table.items()}


def _words(text: str) -> tuple[str, ...]:
    return tuple(word.replace("_", " ") for word in text.split())


@cache
def _file(language: str) -> dict[str, str | dict[str, str]]:
    path = Path(__file__).parent / language / "exceptions.yaml"
    # BaseLoader keeps words such as "no" and "on" as strings.
    return dict(yaml.load(path.read_bytes(), Loader=yaml.BaseLoader))
