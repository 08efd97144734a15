"""Reads the YAML files of this folder. `common.yaml` explains their sections."""

from functools import cache
from pathlib import Path
from typing import Any

import yaml

_FOLDER = Path(__file__).parent
LANGUAGES = tuple(sorted(path.stem for path in _FOLDER.glob("??.yaml")))


@cache
def word_set(language: str, name: str) -> frozenset[str]:
    return frozenset(_file(language).get(name, "").split())


@cache
def word_table(language: str, name: str) -> dict[str, list[str]]:
    return {key: words.split() for key, words in _file(language).get(name, {}).items()}


@cache
def tags_of(language: str) -> dict[str, str]:
    """Each function word with its class."""
    return {word: tag for tag, words in word_table(language, "tags").items() for word in words}


@cache
def scores(language: str, name: str) -> dict[str, dict[str, float]]:
    """A table of context scores, in which the language's own rows replace the common ones."""
    rows = _file("common")[name] | _file(language).get(name, {})
    return {
        tag: {role: float(score) for role, score in row.items()}
        for tags, row in rows.items()
        for tag in tags.split()
    }


@cache
def _file(name: str) -> dict[str, Any]:
    if name not in ("common", *LANGUAGES):
        return {}
    # The base loader keeps words such as "no" and "on" as strings.
    loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
    return dict(yaml.load((_FOLDER / f"{name}.yaml").read_bytes(), Loader=loader))
