"""Reads any document with the reader of its format."""

import re
from dataclasses import replace
from importlib import import_module
from pathlib import PurePath

from lexiloop.exchange.documents.blocks import Blocks, clean
from lexiloop.exchange.documents.document import Document
from lexiloop.exchange.documents.errors import Cause, DocumentError
from lexiloop.exchange.documents.formats import detect_format
from lexiloop.exchange.limits import MAX_FILE_BYTES, MEGABYTE, Problem, RefusedError

MAX_TITLE_LENGTH = 200

# Each of these modules in `readers/` has a function `read(data, blocks)`.
_READERS = {
    "txt": "plain", "md": "markdown", "html": "web_page", "srt": "subtitles", "vtt": "subtitles",
    "ass": "subtitles", "epub": "epub", "fb2": "fb2", "docx": "docx", "pptx": "pptx", "pdf": "pdf",
}  # fmt: skip
# Subtitles are named after their video: "The.Film.2019.720p.BluRay.x264".
_RELEASE = re.compile(
    r"(?<=\S)[. ][\[(]?(?:\d{3,4}p|blu-?ray|web-?(?:dl|rip)|hdtv|(?:dvd|b[dr]|hd)rip|x26[45])\b",
    re.IGNORECASE,
)
_CAUSES = {Problem.TOO_BIG_UNPACKED: Cause.TOO_BIG_UNPACKED, Problem.WRONG_KIND: Cause.WRONG_KIND}


def read_document(data: bytes, name: str, max_bytes: int = MAX_FILE_BYTES) -> Document:
    """The file's text, or `DocumentError`. The name only helps to tell the format and the title."""
    if len(data) > max_bytes:
        raise DocumentError(Cause.TOO_BIG, {"limit": max_bytes // MEGABYTE})
    file_format = detect_format(data, name)
    blocks = Blocks()
    try:
        import_module(f"{__package__}.readers.{_READERS[file_format]}").read(data, blocks)
    except RefusedError as error:
        raise DocumentError(_CAUSES.get(error.problem, Cause.DAMAGED), error.details) from None
    except KeyError:  # An archive lacks a part that it names.
        raise DocumentError(Cause.DAMAGED) from None
    except RecursionError:
        raise DocumentError(Cause.TOO_COMPLEX) from None
    document = blocks.document(file_format)
    if not document.blocks:
        is_scan = any(part.what in ("scanned pages", "pictures") for part in document.unread)
        raise DocumentError(Cause.SCAN if is_scan else Cause.EMPTY)
    title = document.title or _only_top_heading(document) or _stem(name)
    return replace(document, title=title[:MAX_TITLE_LENGTH])


def _only_top_heading(document: Document) -> str:
    first, *others = document.blocks
    rivals = (block for block in others if block.kind == "heading" and block.level <= first.level)
    return first.text if first.kind == "heading" and not any(rivals) else ""


def _stem(name: str) -> str:
    stem = PurePath(name.removesuffix(".zip")).stem.replace("_", " ")
    if release := _RELEASE.search(stem):
        stem = stem[: release.start()].replace(".", " ")
    return clean(stem)
