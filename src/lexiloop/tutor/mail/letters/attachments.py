"""The files that travel between a student and the teacher, and the limits on them."""

import mimetypes
import re
from collections.abc import Iterable
from dataclasses import dataclass
from email import policy
from email.message import EmailMessage
from pathlib import PurePosixPath

from lexiloop.tutor.mail.letters.parsing import one_line

MAX_FILES = 10
MAX_FILES_MB = 7  # Encoded, they still fit a letter of 10 MB, which nearly every server takes.

_AS_IT_CAME = policy.default.clone(refold_source="none")
_MAX_STEM = 100
_PLAIN_TYPE = re.compile(r"(application|audio|image|text|video)/[\w.+-]{1,100}", re.ASCII)
# Windows runs these at a click, and the large providers refuse a whole letter that holds one.
_PROGRAM = re.compile(r"\.(apk|bat|cmd|com|exe|hta|jar|jse?|lnk|msi|pif|ps1|scr|vb[es]|wsf)", re.I)
# These characters could make a path of a name, end its field, or turn its letters around.
_UNSAFE_IN_NAME = re.compile(r'[/\\"\u202a-\u202e\u2066-\u2069]|=\?')


@dataclass(frozen=True)
class Attachment:
    """A file. It has no data when it cannot be passed on, so that it is still named."""

    name: str
    data: bytes | None = None
    content_type: str = "application/octet-stream"


def read_attachment(part: EmailMessage) -> Attachment:
    """The part as a file whose name and type are safe to write into a header."""
    kind = part.get_content_type()
    data = part.get_payload(decode=True)
    if not isinstance(data, bytes):  # An enclosed letter has been parsed already.
        data = part.as_bytes(policy=_AS_IT_CAME).partition(b"\n\n")[2]
    given = PurePosixPath(_UNSAFE_IN_NAME.sub("_", one_line(part.get_filename(""))).strip(". "))
    suffix = given.suffix[:20] if given.name else mimetypes.guess_extension(kind) or ""
    name = f"{given.stem[:_MAX_STEM] or 'attachment'}{suffix}"
    if _PROGRAM.fullmatch(suffix):
        return Attachment(name)
    return Attachment(name, data, kind) if _PLAIN_TYPE.fullmatch(kind) else Attachment(name, data)


def within_limits(files: Iterable[Attachment]) -> tuple[list[Attachment], list[str]]:
    """The files that fit one letter, taken in order, and the names of the others."""
    taken: list[Attachment] = []
    left_out: list[str] = []
    room = MAX_FILES_MB * 2**20
    for file in files:
        if file in taken:  # Some programs attach the earlier files again to every reply.
            continue
        if file.data is None or len(file.data) > room or len(taken) == MAX_FILES:
            left_out.append(file.name)
        else:
            taken.append(file)
            room -= len(file.data)
    return taken, list(dict.fromkeys(left_out))
