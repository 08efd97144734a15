"""A large table of words that stays compressed on disk, and takes almost no memory.

The file is a zip archive of blocks. A block holds sorted lines of tab-separated cells, and is named
after its first word. A look-up unpacks one block.
"""

import threading
from bisect import bisect_right
from collections.abc import Mapping, Sequence
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from lexiloop.languages.dictionaries import loaded_once

_LINES_IN_BLOCK = 500
_reading = threading.Lock()


def look_up(path: Path, word: str) -> list[str]:
    """The cells after the word, or none if the table lacks it."""
    archive, names = _open(path)
    with _reading:
        block = archive.read(names[max(0, bisect_right(names, word) - 1)])
    _, _, rest = block.partition(f"\n{word}\t".encode(errors="replace"))
    cells = rest.partition(b"\n")[0].decode()
    return cells.split("\t") if cells else []


def write_table(path: Path, rows: Mapping[str, Sequence[str]]) -> None:
    words = sorted(rows)
    with ZipFile(path, "w") as archive:
        for start in range(0, len(words), _LINES_IN_BLOCK):
            block = words[start : start + _LINES_IN_BLOCK]
            lines = "".join("\n" + "\t".join([word, *rows[word]]) for word in block)
            # A `ZipInfo` has a fixed date, so the same rows give the same file.
            archive.writestr(ZipInfo(block[0]), lines, ZIP_DEFLATED, compresslevel=9)


@loaded_once
def _open(path: Path) -> tuple[ZipFile, list[str]]:
    archive = ZipFile(path)
    return archive, archive.namelist()
