"""Opening an untrusted ZIP or SQLite file, within limits."""

import io
import lzma
import sqlite3
import struct
import zlib
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile

import zstandard

from lexiloop.exchange.limits import MAX_UNPACKED_BYTES, Problem, RefusedError, check_unpacked_size

ZIP_MAGIC = b"PK\x03\x04"
SQLITE_MAGIC = b"SQLite format 3\0"

_BROKEN_ZIP = (
    BadZipFile, EOFError, OSError, OverflowError, RuntimeError, ValueError, lzma.LZMAError,
    struct.error, zlib.error, zstandard.ZstdError,
)  # fmt: skip


@contextmanager
def open_zip(data: bytes) -> Iterator[ZipFile]:
    try:
        with ZipFile(io.BytesIO(data)) as archive:
            # The other methods unpack a whole block at once, whatever size was declared.
            if any(one.compress_type not in (ZIP_STORED, ZIP_DEFLATED) for one in archive.filelist):
                raise RefusedError(Problem.WRONG_KIND)
            yield archive
    except _BROKEN_ZIP:
        raise RefusedError(Problem.DAMAGED) from None


def starts_with_json_member(data: bytes) -> bool:
    """Whether this is a ZIP whose first file is JSON. Only that file's header is read."""
    name_length = int.from_bytes(data[26:28], "little")
    return data.startswith(ZIP_MAGIC) and data[30 : 30 + name_length].endswith(b".json")


def unpack(archive: ZipFile, name: str, is_zstd: bool = False) -> bytes:
    check_unpacked_size(size := archive.getinfo(name).file_size)
    with archive.open(name) as member:
        data = member.read(size)
    if is_zstd:  # Anki's frames do not say how large they are.
        data = zstandard.ZstdDecompressor().stream_reader(data).read(MAX_UNPACKED_BYTES + 1)
        check_unpacked_size(len(data))
    return data


@contextmanager
def open_sqlite(data: bytes) -> Iterator[sqlite3.Connection]:
    with ExitStack() as stack:
        try:
            path = Path(stack.enter_context(TemporaryDirectory())) / "file.db"
            path.write_bytes(data)
        except OSError:  # The fault is the server's, and not the file's.
            raise RefusedError(Problem.NO_SPACE) from None
        try:
            with closing(sqlite3.connect(f"{path.as_uri()}?immutable=1", uri=True)) as connection:
                connection.text_factory = lambda raw: raw.decode(errors="replace")
                connection.create_collation("unicase", lambda a, b: (a > b) - (a < b))
                connection.execute("PRAGMA temp_store = MEMORY")  # Sorting needs no more disk.
                yield connection
        # SQLite keeps a value of any type in any column.
        except (sqlite3.Error, ArithmeticError, TypeError, ValueError):
            raise RefusedError(Problem.DAMAGED) from None


def has_tables(connection: sqlite3.Connection, *names: str) -> bool:
    """Real tables only: a view of the same name could run for ever."""
    query = "SELECT lower(name) FROM sqlite_master WHERE sql LIKE 'CREATE TABLE%'"
    return set(names) <= {name for (name,) in connection.execute(query)}
