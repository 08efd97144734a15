"""Downloading dictionaries from FreeDict's catalogue of releases."""

import filecmp
import hashlib
import io
import lzma
import re
import tarfile
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from functools import partial
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory
from typing import IO

import httpx2
from pydantic import BaseModel, Field, TypeAdapter, ValidationError

from lexiloop.dictionaries.dictd import Dictd
from lexiloop.dictionaries.files import languages_of
from lexiloop.errors import LexiloopError

MEGABYTE = 1_000_000
MAX_CATALOGUE_BYTES = 20 * MEGABYTE
MAX_ARCHIVE_BYTES = 200 * MEGABYTE
MAX_UNPACKED_BYTES = 500 * MEGABYTE
TIMEOUT_SECONDS = 60


class _Download(BaseModel):
    platform: str = ""
    url: str = Field("", alias="URL")
    checksum: str = ""
    date: str = ""


class _Listing(BaseModel):
    """An item of the catalogue. The item about FreeDict's own software has neither field."""

    name: str = ""
    releases: list[_Download] = []


@dataclass(frozen=True)
class Release:
    name: str
    url: str
    sha512: str


def find_releases(catalogue_url: str, languages: Collection[str]) -> list[Release]:
    """The newest dictd release of each dictionary between two of the languages."""
    catalogue = io.BytesIO()
    _download(catalogue_url, catalogue, MAX_CATALOGUE_BYTES)
    try:
        listings = TypeAdapter(list[_Listing]).validate_json(catalogue.getvalue())
    except ValidationError as error:
        raise LexiloopError("It is not FreeDict's list of releases.") from error
    releases = []
    for listing in listings:
        offered = [download for download in listing.releases if download.platform == "dictd"]
        is_pair = re.fullmatch("[a-z]{3}-[a-z]{3}", listing.name)
        if offered and is_pair and languages_of(listing.name, languages):
            newest = max(offered, key=lambda download: download.date)
            releases.append(Release(listing.name, newest.url, newest.checksum.lower()))
    return releases


def install(release: Release, folder: Path) -> bool:
    """Replace the folder's copy, once the new one has passed every check. False if they match."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(prefix=".download-", dir=folder) as temporary:
            archive = Path(temporary, "archive")
            with archive.open("wb") as file:
                checksum = _download(release.url, file, MAX_ARCHIVE_BYTES)
            if checksum != release.sha512:
                raise LexiloopError("The download does not match the catalogue's checksum.")
            index, data = _unpack(archive, release.name)
            if not sum(1 for _ in Dictd(index, data).articles()):
                raise LexiloopError("The dictionary is empty.")
            return _move_in(index, data, folder)
    except OSError as error:
        raise LexiloopError(
            f"Cannot write to {folder}: {error.strerror}. "
            "Set DICTIONARIES_DIR to a writable folder."
        ) from error


def _download(url: str, file: IO[bytes], limit: int) -> str:
    """Save the address's content, and return its SHA-512."""
    try:
        with httpx2.stream("GET", url, follow_redirects=True, timeout=TIMEOUT_SECONDS) as response:
            if not response.is_success:
                raise LexiloopError(f"{response.url.host} answered {response.status_code}.")
            return _copy(response.iter_bytes(), file, limit)
    except (httpx2.HTTPError, httpx2.InvalidURL) as error:
        raise LexiloopError(
            f"The download failed: {str(error) or type(error).__name__}."
        ) from error


def _copy(chunks: Iterable[bytes], file: IO[bytes], limit: int) -> str:
    checksum = hashlib.sha512()
    for chunk in chunks:
        if file.tell() + len(chunk) > limit:
            raise LexiloopError(f"The content is over the limit of {limit / MEGABYTE:g} MB.")
        file.write(chunk)
        checksum.update(chunk)
    return checksum.hexdigest()


def _save(stream: IO[bytes], path: Path) -> Path:
    with stream, path.open("wb") as file:
        _copy(iter(partial(stream.read, MEGABYTE), b""), file, MAX_UNPACKED_BYTES)
    return path


def _unpack(archive: Path, name: str) -> tuple[Path, Path]:
    """The index and the data, saved beside the archive. No path in the archive is ever used."""
    wanted = (f"{name}.index", f"{name}.dict.dz", f"{name}.dict")
    saved = {}
    try:
        # Unpacking comes first, so that the limit covers the members that are skipped too.
        with tarfile.open(_save(lzma.open(archive), archive.with_suffix(".tar")), "r:") as tar:
            for member in tar:
                base = PurePosixPath(member.name).name.removeprefix("freedict-")
                if base in wanted and member.isfile() and (stream := tar.extractfile(member)):
                    saved[base] = _save(stream, archive.with_name(f"freedict-{base}"))
    except (lzma.LZMAError, tarfile.TarError, EOFError) as error:
        raise LexiloopError("The download is not a tar.xz archive.") from error
    index, compressed, plain = map(saved.get, wanted)
    if not index or not (data := compressed or plain):
        raise LexiloopError(f"The archive lacks {name}.index or {name}.dict.dz.")
    return index, data


def _move_in(index: Path, data: Path, folder: Path) -> bool:
    changed = False
    for new in (data, index):
        old = folder / new.name
        if not (old.exists() and filecmp.cmp(new, old, shallow=False)):
            new.replace(old)
            changed = True
    if data.suffix == ".dict":
        # A compressed file from an earlier release would be read instead of this one.
        (folder / f"{data.name}.dz").unlink(missing_ok=True)
    return changed
