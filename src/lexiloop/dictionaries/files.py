"""Which FreeDict dictionaries a folder holds for the configured languages."""

import re
from collections.abc import Collection
from dataclasses import dataclass
from pathlib import Path

from babel.core import get_global

from lexiloop.errors import LexiloopError

# Debian's packages add the prefix; FreeDict's own archives do not.
_FILE_NAME = re.compile(r"((?:freedict-)?([a-z]{3}-[a-z]{3}))\.(?:index|dict|dict\.dz)")


@dataclass(frozen=True)
class DictionaryFiles:
    """The two files of one dictionary, either of which may be missing."""

    source: str
    language: str
    into: str
    index: str
    data: str

    def stamp(self) -> str:
        """A text that changes whenever one of the files does."""
        return " ".join(map(_stamp, (self.index, self.data)))


def languages_of(name: str, configured: Collection[str]) -> tuple[str, str] | None:
    """Our codes for a FreeDict name such as eng-rus, if both languages are configured."""
    aliases = get_global("language_aliases")
    codes = [code if code in configured else aliases.get(code) for code in name.split("-")]
    if len(codes) == len(set(codes)) == 2 and all(code in configured for code in codes):
        return str(codes[0]), str(codes[1])
    return None


def find_dictionaries(folder: Path, configured: Collection[str]) -> list[DictionaryFiles]:
    """One dictionary for each direction. Files with other names are not ours to read."""
    try:
        folder = folder.resolve()
        names = {path.name for path in folder.iterdir()}
    except FileNotFoundError:
        return []
    except OSError as error:
        raise LexiloopError(f"Cannot read DICTIONARIES_DIR {folder}: {error.strerror}.") from error
    found = {}
    # The longer name comes last and wins, because that is what `lexicon install` writes.
    for name in sorted(names, key=lambda name: (name.startswith("freedict-"), name)):
        match = _FILE_NAME.fullmatch(name)
        if match and (pair := languages_of(match[2], configured)):
            stem = match[1]
            data = f"{stem}.dict.dz" if f"{stem}.dict.dz" in names else f"{stem}.dict"
            found[match[2]] = DictionaryFiles(
                f"FreeDict {match[2]}", *pair, str(folder / f"{stem}.index"), str(folder / data)
            )
    return [found[name] for name in sorted(found)]


def _stamp(path: str) -> str:
    try:
        status = Path(path).stat()
    except OSError:
        return f"{path!a}:missing"
    # The change time also shows new permissions, and a copy that kept its old date.
    return f"{path!a}:{status.st_size}:{status.st_mtime_ns}:{status.st_ctime_ns}"
