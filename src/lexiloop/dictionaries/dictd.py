"""The dictd format: an index of offsets, and the articles' text, plain or compressed."""

import gzip
import re
import string
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from io import BufferedIOBase
from pathlib import Path

from lexiloop.errors import LexiloopError

MAX_ARTICLE_BYTES = 1_000_000

_DIGITS = string.ascii_uppercase + string.ascii_lowercase + string.digits + "+/"
_VALUES = {digit: value for value, digit in enumerate(_DIGITS)}
_INDEX_LINE = re.compile(r"([^\t]*)\t([A-Za-z0-9+/]{1,8})\t([A-Za-z0-9+/]{1,8})(?:\t.*)?")
_HEADER_FIELD = re.compile(r"00-?database-?(.*)")
_CREDITED_SECTIONS = r"Authors?|Maintainer|Availability|Source\(s\)"
_LICENCE_BOILERPLATE = re.compile(r"This (?:program|dictionary) is free software.*")


class Dictd:
    """One dictionary. A damaged file raises a `LexiloopError` that names it."""

    def __init__(self, index: Path, data: Path) -> None:
        self._data = data
        self._header: dict[str, tuple[int, int]] = {}
        places = set()
        with _reading(index), index.open(encoding="utf-8-sig") as lines:
            for number, line in enumerate(lines, 1):
                if not line.strip():
                    continue
                fields = _INDEX_LINE.fullmatch(line.rstrip("\n"))
                if not fields or (size := _number(fields[3])) > MAX_ARTICLE_BYTES:
                    raise ValueError(f"line {number} is not a word, an offset and a length")
                if header := _HEADER_FIELD.fullmatch(fields[1]):
                    self._header[header[1]] = (_number(fields[2]), size)
                else:
                    places.add((_number(fields[2]), size))
        # In this order a compressed file is unpacked once, from start to end.
        self._places = sorted(places)

    def articles(self) -> Iterator[str]:
        with self._open() as data:
            for place in self._places:
                yield _read(data, *place)
            # gzip checks its checksum only on reaching the end.
            while data.read(MAX_ARTICLE_BYTES):
                pass

    def credit(self) -> str:
        """The title, authors, licence and sources, in the header's own words."""
        with self._open() as data:
            header = {name: _read(data, *place) for name, place in self._header.items()}
        title = _HEADER_FIELD.sub("", header.get("short", ""))
        sections = re.findall(
            rf"^({_CREDITED_SECTIONS}):(.*(?:\n+[ \t].*)*)", header.get("info", ""), re.MULTILINE
        )
        parts = [title]
        for name, text in sections:
            text = _LICENCE_BOILERPLATE.sub("", " ".join(text.split()))
            parts.append(text if name == "Availability" else f"{name}: {text}")
        return " ".join(f"{' '.join(part.split()).rstrip('.')}." for part in parts if part.strip())

    @contextmanager
    def _open(self) -> Iterator[BufferedIOBase]:
        path = self._data
        # A dictzip file is a gzip file with an extra table, which a reader may ignore.
        with _reading(path), gzip.open(path) if path.suffix == ".dz" else path.open("rb") as data:
            yield data


@contextmanager
def _reading(path: Path) -> Iterator[None]:
    try:
        yield
    except UnicodeDecodeError as error:
        raise LexiloopError(f"{path.name} cannot be read: it is not UTF-8 text.") from error
    except (OSError, EOFError, ValueError, zlib.error) as error:
        cause = getattr(error, "strerror", None) or error
        raise LexiloopError(f"{path.name} cannot be read: {cause}.") from error


def _read(data: BufferedIOBase, offset: int, size: int) -> str:
    data.seek(offset)
    text = data.read(size)
    if len(text) < size:
        raise ValueError("it is shorter than its index says")
    return text.decode()


def _number(digits: str) -> int:
    value = 0
    for digit in digits:
        value = value * 64 + _VALUES[digit]
    return value
