"""Tells a document's format by its content, and by its name where the content does not say."""

import re
from pathlib import PurePath

from lexiloop.exchange.documents.errors import Cause, DocumentError

OLD_OFFICE_MAGIC = b"\xd0\xcf\x11\xe0"
ZIP_MAGIC = b"PK\x03\x04"
PACKED_FORMATS = ("docx", "pptx", "epub")
SAVED_AS_ONE_FILE = re.compile(r"(?:[\w-]+: .*\n|[ \t].*\n){0,20}Content-Type: multipart/related")

_SAMPLE_BYTES = 8192
_BY_SUFFIX = {
    "txt": "txt", "text": "txt", "md": "md", "markdown": "md", "html": "html", "htm": "html",
    "xhtml": "html", "srt": "srt", "vtt": "vtt", "ass": "ass", "ssa": "ass", "fb2": "fb2",
    "epub": "epub", "docx": "docx", "pptx": "pptx", "pdf": "pdf",
}  # fmt: skip
_TABLES_AND_DATA = ("csv", "tsv", "json", "apkg", "colpkg", "xlsx", "xls", "db")
_SIGNATURES = {
    "vtt": re.compile(r"\A\s*WEBVTT"),
    "ass": re.compile(r"\A\s*(?:;.*\n\s*)*\[(?:Script Info|V4\+? Styles|Events)\]", re.IGNORECASE),
    "fb2": re.compile(r"\A\s*(?:<[?!][^<>]*>\s*)*<(?:\w+:)?FictionBook", re.IGNORECASE),
    "html": re.compile(
        r"\A\s*(?:<[?!][^<>]*>\s*)*<(?:!doctype html|html|head|body|meta)\b", re.IGNORECASE
    ),
    "srt": re.compile(r"\A(?:.*\n){0,8}[ \t]*\d+:\d\d[\d:,. ]*-+>"),
}
_MARKDOWN = re.compile(r"^(?:#{1,6} \S.*\n[ \t]*\n|```)|\]\(https?://", re.MULTILINE)
_MEMBERS = {"docx": b"word/document", "pptx": b"ppt/presentation", "epub": b"META-INF/container"}
_OTHER_KINDS = re.compile(r"\A\s*(?:\{\\rtf|<\?xml|<svg|\{\s*\"|\[\s*[{\"]|%!PS|SQLite format)")
_CONTROL = re.compile("[\0-\x08\x0e-\x19]")


def document_format(data: bytes, name: str) -> str | None:
    """The format, or None if this is no document. Nothing is unpacked or parsed.

    A file that is named as a document but holds none gives the format of its name, so that
    reading it can say what is wrong.
    """
    try:
        return detect_format(data, name, _TABLES_AND_DATA)
    except DocumentError:
        return _BY_SUFFIX.get(_suffix(name))


def detect_format(data: bytes, name: str, not_text: tuple[str, ...] = ()) -> str:
    """The format, or `DocumentError` with the reason why this is no document."""
    suffix = _suffix(name)
    named = _BY_SUFFIX.get(suffix)
    if data.startswith(ZIP_MAGIC):
        return _packed_format(data, named)
    if data.startswith(OLD_OFFICE_MAGIC):
        # Office wraps a file with a password in its old container.
        is_locked = "EncryptedPackage".encode("utf-16-le") in data
        raise DocumentError(Cause.LOCKED if is_locked else Cause.OLD_OFFICE)
    if re.search(rb"%PDF-\d\.\d\s", data[:1024]) and (data[:1] == b"%" or b"endobj" in data):
        return "pdf"
    sample = _sample(data)
    for file_format, signature in _SIGNATURES.items():
        if signature.search(sample):
            return file_format
    if len(_CONTROL.findall(sample)) > 1 + len(sample) / 50:
        raise DocumentError(
            Cause.DAMAGED if named in (*PACKED_FORMATS, "pdf") else Cause.WRONG_KIND
        )
    return _text_format(sample, named, suffix in not_text)


def _text_format(sample: str, named: str | None, is_data: bool) -> str:
    if SAVED_AS_ONE_FILE.match(sample):
        return "html"
    if named in ("md", "html", "fb2") and (named == "md" or "<" in sample):
        return named
    if is_data or _OTHER_KINDS.search(sample):
        raise DocumentError(Cause.WRONG_KIND)
    if named in ("srt", "vtt") and "-->" in sample:
        return named
    if re.match(r"\s*<(?:p|div|h[1-6]|article|section|table)[ >]", sample, re.IGNORECASE):
        return "html"
    return "md" if _MARKDOWN.search(sample) else "txt"


def _packed_format(data: bytes, named: str | None) -> str:
    """A ZIP stores its members' names as plain text, each after 46 bytes of its directory entry."""
    for file_format, member in _MEMBERS.items():
        if member in data and re.search(b"PK\x01\x02.{42}" + member, data, re.DOTALL):
            return file_format
    if re.search(rb"\.(?:fb2|FB2)", data[:1024] + data[-1024:]):
        return "fb2"
    is_cut_short = b"PK\x05\x06" not in data[-70_000:]
    raise DocumentError(Cause.DAMAGED if named and is_cut_short else Cause.WRONG_KIND)


def _sample(data: bytes) -> str:
    """The start of the file, good enough to find ASCII signs in whatever its encoding is."""
    start = data[:_SAMPLE_BYTES]
    is_wide = start.startswith((b"\xff\xfe", b"\xfe\xff"))
    text = (
        start.decode("utf-16", "ignore").replace("\0", "")
        if is_wide
        else start.decode(errors="replace")
    )
    return re.sub(r"\r+\n?|\x1b\[[0-9;]*m", "\n", text.rstrip("\0").lstrip("\ufeff"))


def _suffix(name: str) -> str:
    return PurePath(name.strip().lower().removesuffix(".zip")).suffix[1:]
