"""What reading a header and reading a body share: a bounded parser, and clean text."""

import re
import unicodedata
from email.message import EmailMessage
from email.parser import BytesParser
from email.policy import EmailPolicy
from typing import Any, cast

from lexiloop.tutor.courses.course import Course

CODE_PAGES = ("cp1251", "cp1252", "koi8_r")  # These are tried when no charset is declared.
MAX_FIELD = 4000
# Every part has MIME fields, and each is parsed several times. A file's name needs more room.
_MIME_FIELDS = {"content-type": 400, "content-transfer-encoding": 400, "content-disposition": 1000}

# Normalising a run of combining marks takes quadratic time, and no script needs over 30.
_PILED_MARKS = re.compile(r"([^\w\x00-\x7f\u2500-\u257f\xa0]{30})[^\w\x00-\x7f\u2500-\u257f\xa0]+")
_CYRILLIC = re.compile("[а-я]")
_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\u200b\ufeff\ufffe\uffff]")


class _Policy(EmailPolicy):
    def header_fetch_parse(self, name: str, value: str) -> Any:
        # The standard parser takes quadratic time over one long field.
        return super().header_fetch_parse(name, value[: _MIME_FIELDS.get(name.lower(), MAX_FIELD)])


def parse(content: bytes, *, header_only: bool = False) -> EmailMessage:
    parser = BytesParser(EmailMessage, policy=_Policy())
    return cast(EmailMessage, parser.parsebytes(content, header_only))


def code_pages_for(course: Course) -> tuple[str, ...]:
    """A few words fit any code page, so a Spanish course with no Russian in it tries only one."""
    names = (name for concept in course.concepts.values() for name in concept.names)
    has_russian = "ru" in course.languages or any(map(_CYRILLIC.search, names))
    return ("cp1252",) if "es" in course.languages and not has_russian else CODE_PAGES


def clean(text: str) -> str:
    """The text with plain line ends and composed accents, and without control characters."""
    printable = _CONTROL.sub("", "\n".join(text.splitlines()))
    return unicodedata.normalize("NFC", _PILED_MARKS.sub(r"\1", printable))


def one_line(text: str) -> str:
    return " ".join(clean(text).split())
