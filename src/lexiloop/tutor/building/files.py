"""The files of notes that the command was given."""

import re
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from lexiloop.errors import LexiloopError
from lexiloop.exchange.limits import MEGABYTE

MAX_NOTES_BYTES = 200 * MEGABYTE  # Slides with photographs are large.

_OF_A_SAVED_PAGE = re.compile(r"[_.](?:files|archivos)$")


def read_files(paths: list[Path], course: Path) -> Iterator[tuple[str, bytes]]:
    """Each file's name and bytes, one at a time. A folder stands for the files within it."""
    for path in paths:
        if not path.exists():
            raise LexiloopError(f"Cannot read {path}: there is no such file.")
    found = (
        file for path in paths for file in (_within(path, course) if path.is_dir() else [path])
    )
    files = list({file.resolve(): file.absolute() for file in found}.values())
    names = Counter(file.name for file in files)
    for file in files:
        name = file.name if names[file.name] == 1 else f"{file.parent.name}/{file.name}"
        try:
            with file.open("rb") as stream:
                data = stream.read(MAX_NOTES_BYTES + 1)
        except OSError as error:
            raise LexiloopError(f"Cannot read {file}: {error.strerror}.") from error
        yield name, data


def _within(folder: Path, course: Path) -> Iterator[Path]:
    """The files in the order of their numbers, without hidden ones and Word's lock files."""
    for path in sorted(folder.iterdir(), key=_numbered):
        if path.name.startswith((".", "~$")) or path.suffix.lower() in (".yaml", ".yml"):
            continue
        if path.is_file():
            yield path
        elif path.is_dir() and not (
            path.is_symlink()
            or _OF_A_SAVED_PAGE.search(path.name)
            or path.resolve() == course.resolve()
        ):
            yield from _within(path, course)


def _numbered(path: Path) -> str:
    return re.sub(r"\d+", lambda number: number[0].zfill(9), path.name.lower())
