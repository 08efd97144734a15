"""The SQLite file that holds every installed dictionary: its tables, writing and reading."""

import json
import re
import sqlite3
import threading
from collections.abc import Sequence
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from lexiloop.dictionaries.articles import ArticleSense, ArticleWord, parse_article
from lexiloop.dictionaries.dictd import Dictd
from lexiloop.dictionaries.files import DictionaryFiles
from lexiloop.errors import LexiloopError
from lexiloop.languages.letters import search_key, without_accents

# Raise this when the tables or the parser change, so that existing indexes are rebuilt.
FORMAT = 1

_TABLES = """
PRAGMA journal_mode = MEMORY;
CREATE TABLE stamp (stamp TEXT);
CREATE TABLE sources (
    id INTEGER PRIMARY KEY, name TEXT, language TEXT, "into" TEXT, credit TEXT, senses INTEGER,
    problem TEXT
);
CREATE TABLE senses (
    id INTEGER PRIMARY KEY, source INTEGER, key TEXT, position INTEGER, words TEXT, pos TEXT,
    gloss TEXT, definitions INTEGER, is_marginal INTEGER
);
CREATE INDEX senses_by_key ON senses (source, key);
CREATE TABLE translations (
    source INTEGER, key TEXT, sense INTEGER, PRIMARY KEY (source, key, sense)
) WITHOUT ROWID;
"""
_MAY_HAVE_ACCENTS = re.compile("[^ -~а-я]")
_SENSES = "SELECT position, words, pos, gloss, definitions, is_marginal FROM senses"


@dataclass(frozen=True)
class IndexedDictionary:
    """An indexed dictionary. A broken one has a `problem` and no senses."""

    id: int
    name: str
    language: str
    into: str
    credit: str
    senses: int
    problem: str | None


def loose_key(text: str) -> str:
    """The search key without accents. Only й stays, since every Russian keyboard has it."""
    key = search_key(text).replace("’", "'").strip("¿¡?!")
    return without_accents(key, "й") if _MAY_HAVE_ACCENTS.search(key) else key


def stamp_of(dictionaries: Sequence[DictionaryFiles]) -> str:
    lines = [f"{files.language} {files.into} {files.stamp()}" for files in dictionaries]
    return "\n".join([str(FORMAT), *lines])


def write_index(path: Path, dictionaries: Sequence[DictionaryFiles]) -> None:
    with closing(sqlite3.connect(path)) as database:
        database.executescript(_TABLES)
        with database:
            # The stamp is taken first, so a file that changes meanwhile is read again next time.
            database.execute("INSERT INTO stamp VALUES (?)", [stamp_of(dictionaries)])
        for source, files in enumerate(dictionaries):
            credit, senses, problem = "", 0, None
            try:
                with database:
                    dictd = Dictd(Path(files.index), Path(files.data))
                    credit, senses = dictd.credit(), _write_senses(database, source, files, dictd)
            except LexiloopError as error:
                problem = str(error)
            with database:
                database.execute(
                    "INSERT INTO sources VALUES (?, ?, ?, ?, ?, ?, ?)",
                    (source, files.source, files.language, files.into, credit, senses, problem),
                )


def _write_senses(
    database: sqlite3.Connection, source: int, files: DictionaryFiles, dictd: Dictd
) -> int:
    count = 0
    for article in dictd.articles():
        for position, meaning in enumerate(parse_article(article, files.language, files.into)):
            words = [
                (w.text, *sorted(w.grammar)) for w in (meaning.headword, *meaning.translations)
            ]
            sense = database.execute(
                "INSERT INTO senses VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?)",
                (
                    source,
                    loose_key(meaning.headword.text),
                    position,
                    json.dumps(words, ensure_ascii=False),
                    meaning.pos,
                    meaning.gloss,
                    meaning.definitions,
                    meaning.is_marginal,
                ),
            ).lastrowid
            database.executemany(
                "INSERT OR IGNORE INTO translations VALUES (?, ?, ?)",
                [(source, loose_key(word.text), sense) for word in meaning.translations],
            )
            count += 1
    if not count:
        raise LexiloopError(f"{Path(files.index).name} lists no words with translations.")
    return count


class DictionaryIndex:
    """An open index. Threads share its one connection, and so its one page cache."""

    def __init__(self, path: Path) -> None:
        self._lock = threading.Lock()
        # The file is only ever replaced, never changed, so SQLite need not lock it.
        address = f"{path.resolve().as_uri()}?mode=ro&immutable=1"
        self._database = sqlite3.connect(address, uri=True, check_same_thread=False)

    def close(self) -> None:
        with self._lock:
            self._database.close()

    def has_stamp(self, stamp: str) -> bool:
        return bool(self._rows("SELECT 1 FROM stamp WHERE stamp = ?", stamp))

    def sources(self) -> list[IndexedDictionary]:
        return [IndexedDictionary(*row) for row in self._rows("SELECT * FROM sources ORDER BY id")]

    def with_headword(self, source: IndexedDictionary, word: str) -> list[tuple[int, ArticleSense]]:
        """The word's senses, accents aside, each with its position in its article."""
        return self._meanings("source = ? AND key = ?", source, word)

    def with_translation(
        self, source: IndexedDictionary, word: str
    ) -> list[tuple[int, ArticleSense]]:
        """The senses that the word translates, in the same form."""
        condition = "id IN (SELECT sense FROM translations WHERE source = ? AND key = ?)"
        return self._meanings(condition, source, word)

    def uses(self, language: str, word: str) -> int:
        """How many senses the word translates, which is our estimate of how common it is."""
        query = """
            SELECT count(*) FROM translations
            WHERE source IN (SELECT id FROM sources WHERE "into" = ?) AND key = ?
        """
        return int(self._rows(query, language, loose_key(word))[0][0])

    def _meanings(
        self, condition: str, source: IndexedDictionary, word: str
    ) -> list[tuple[int, ArticleSense]]:
        rows = self._rows(f"{_SENSES} WHERE {condition} ORDER BY id", source.id, loose_key(word))
        meanings = []
        for position, words, pos, gloss, definitions, is_marginal in rows:
            headword, *others = (
                ArticleWord(text, frozenset(tags)) for text, *tags in json.loads(words)
            )
            meaning = ArticleSense(
                headword, pos, tuple(others), gloss, definitions, bool(is_marginal)
            )
            meanings.append((position, meaning))
        return meanings

    def _rows(self, query: str, *parameters: str | int) -> list[Any]:
        with self._lock:
            return self._database.execute(query, parameters).fetchall()
