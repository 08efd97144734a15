"""What Word's and PowerPoint's files share: parts that name each other, and a title."""

import re
from typing import NamedTuple
from zipfile import ZipFile

from lexiloop.exchange.containers import unpack
from lexiloop.exchange.documents.parsing import all_text, member_path, parse_xml

MONOSPACED = re.compile(
    r"mono(?!type)|courier|consol|menlo|monaco|typewriter|code\b|cmtt|sftt|txtt", re.IGNORECASE
)

_NO_TITLE = re.compile(
    r"untitled|^\(anonymous\)$|^microsoft |powerpoint|^(?:word )?document\d*$|^slide \d|^слайд \d"
    r"|^diapositiva \d|\.(?:docx?|pdf|dvi|tex|indd|rtf|odt|qxd)$",
    re.IGNORECASE,
)


class Link(NamedTuple):
    kind: str
    path: str


def links(archive: ZipFile, part: str) -> dict[str, Link]:
    """The parts that this one refers to, by id. The part "" is the file as a whole."""
    folder, _, name = part.rpartition("/")
    path = f"{folder}/_rels/{name}.rels".lstrip("/")
    if path not in archive.NameToInfo:
        return {}
    found = {
        one.get("Id", ""): Link(
            one.get("Type", "").rpartition("/")[2], member_path(part, one.get("Target", ""))
        )
        for one in parse_xml(unpack(archive, path))
    }
    return {key: link for key, link in found.items() if link.path in archive.NameToInfo}


def linked_part(archive: ZipFile, part: str, kind: str) -> str:
    """The path of the first part of a kind that this one refers to, or ""."""
    return next((link.path for link in links(archive, part).values() if link.kind == kind), "")


def stored_title(archive: ZipFile) -> str:
    if path := linked_part(archive, "", "core-properties"):
        return real_title(all_text(parse_xml(unpack(archive, path)).find("{*}title")))
    return ""


def real_title(title: str) -> str:
    """The title, unless it is one that a program gives to every new file."""
    return "" if _NO_TITLE.search(title.strip()) else title
