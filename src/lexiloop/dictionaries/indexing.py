"""Keeping the index up to date. A child process builds it, so the bot keeps none of its memory."""

import json
import sqlite3
import subprocess
import sys
from collections.abc import Sequence
from dataclasses import astuple
from pathlib import Path

from filelock import FileLock

from lexiloop.dictionaries.files import DictionaryFiles
from lexiloop.dictionaries.index import DictionaryIndex, stamp_of, write_index
from lexiloop.errors import LexiloopError

INDEX_NAME = "dictionaries.sqlite"


def current_index(folder: Path, dictionaries: Sequence[DictionaryFiles]) -> DictionaryIndex | None:
    """The folder's index, unless it is missing, damaged or made from other files."""
    index = None
    try:
        index = DictionaryIndex(folder / INDEX_NAME)
        if index.has_stamp(stamp_of(dictionaries)):
            return index
    except sqlite3.Error:
        pass
    if index:
        index.close()
    return None


def updated_index(folder: Path, dictionaries: Sequence[DictionaryFiles]) -> DictionaryIndex:
    """The folder's index, built first if need be."""
    if index := current_index(folder, dictionaries):
        return index
    try:
        folder.mkdir(parents=True, exist_ok=True)
        with FileLock(folder / f"{INDEX_NAME}.lock"):
            # Another process may have built it while this one waited for the lock.
            return current_index(folder, dictionaries) or _rebuild(folder, dictionaries)
    except (OSError, sqlite3.Error) as error:
        cause = getattr(error, "strerror", None) or error
        raise LexiloopError(
            f"The dictionaries cannot be indexed in {folder}: {cause}. "
            "Set DATA_DIR to a writable folder with free space."
        ) from error


def _rebuild(folder: Path, dictionaries: Sequence[DictionaryFiles]) -> DictionaryIndex:
    draft = folder / f"{INDEX_NAME}.new"
    draft.unlink(missing_ok=True)
    try:
        child = subprocess.run(
            [sys.executable, "-m", __name__, str(draft)],
            input=json.dumps([astuple(files) for files in dictionaries]),
            capture_output=True,
            text=True,
        )
        if child.returncode:
            lines = child.stderr.splitlines() or [f"indexing ended with code {child.returncode}"]
            raise ChildProcessError(lines[-1])
        draft.chmod(0o444)
        return DictionaryIndex(draft.replace(folder / INDEX_NAME))
    finally:
        draft.unlink(missing_ok=True)


if __name__ == "__main__":
    write_index(Path(sys.argv[1]), [DictionaryFiles(*fields) for fields in json.load(sys.stdin)])
