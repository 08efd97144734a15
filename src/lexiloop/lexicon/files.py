"""The built-in word list: `data/<level>/<topic>.tsv`, one row per sense and language."""

import csv
import hashlib
import sys
from collections.abc import Iterator
from functools import cache
from itertools import groupby
from pathlib import Path

from lexiloop.lexicon.sense import Entry, Role, Sense

DATA_DIR = Path(__file__).parent / "data"

_ROLES = {role.value: role for role in Role}


def read_senses(folder: Path = DATA_DIR) -> Iterator[Sense]:
    for path in _files(folder):
        topic = path.stem
        with path.open(encoding="utf-8", newline="") as file:
            table = csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE)
            for (sense_id, pos), rows in groupby(table, lambda row: (row["sense"], row["pos"])):
                entries = {sys.intern(row["language"]): _entry(row) for row in rows}
                yield Sense(entries, sys.intern(pos), topic=topic, id=sense_id)


def fingerprint(folder: Path = DATA_DIR) -> str:
    """A value that changes whenever the word list does."""
    digest = hashlib.sha256()
    for path in _files(folder):
        digest.update(path.name.encode() + path.read_bytes())
    return digest.hexdigest()


def _files(folder: Path) -> list[Path]:
    return sorted(folder.glob("*/*.tsv"))


@cache
def _tags(cell: str) -> frozenset[str]:
    """A dozen sets serve every entry, and each takes over 200 bytes."""
    return frozenset(cell.split())


@cache
def _varieties(cell: str) -> tuple[tuple[str, str], ...]:
    marks = (mark.rpartition("=") for mark in cell.split("|") if mark)
    return tuple((name, variety) for name, _, variety in marks)


def _entry(row: dict[str, str]) -> Entry:
    # A word is a name in several senses, and one copy of it saves megabytes.
    synonyms = row["synonyms"].split("|") if row["synonyms"] else ()
    return Entry(
        lemma=sys.intern(row["lemma"]),
        level=sys.intern(row["level"]),
        grammar=_tags(row["grammar"]),
        synonyms=tuple(map(sys.intern, synonyms)),
        gloss=row["gloss"],
        example=row["example"],
        rank=int(row["rank"]),
        role=_ROLES[row.get("role") or "taught"],
        varieties=_varieties(row.get("varieties", "")),
    )
