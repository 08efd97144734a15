"""Plain text, whether a paragraph is one line or is wrapped over many."""

import re
import textwrap
from collections.abc import Iterator
from itertools import pairwise

from lexiloop.exchange.documents.blocks import Blocks
from lexiloop.exchange.documents.document import SENTENCE_END
from lexiloop.exchange.documents.errors import check_length
from lexiloop.exchange.documents.parsing import read_text
from lexiloop.exchange.documents.wrapping import BULLET, Joiner

_UNDERLINE = re.compile(r"\s*([=\-~*^#_])\1{2,}\s*")
_CHAPTER = re.compile(
    r"(?:chapter|part|lecture|lesson|unit|глава|часть|лекция|тема|урок|раздел|cap[ií]tulo|parte|tema"
    r"|lección|unidad)\s+(?:\d+|[IVXLC]+)\b",
    re.IGNORECASE,
)
_SECTION_NUMBER = re.compile(r"(\d{1,2}(?:\.\d{1,2})*)\.?\s+\w")
_CODE_SIGN = re.compile(r"[{}]$|\);$|^\s*(?:\$|>>>|#include|def|import) |\w\(.*\):?$|\w [-+*]?= \S")
_GUTENBERG = re.compile(r"^\*\*\* ?(?:START|END) OF TH\w+ PROJECT GUTENBERG.*$", re.MULTILINE)
_UNDERSCORES = re.compile(r"(?<!\w)_([^\W_][^_]{0,300})_(?!\w)")
_LONGEST_HEADING = 80


def read(data: bytes, blocks: Blocks) -> None:
    add_text(read_text(data), blocks)


def add_text(text: str, blocks: Blocks) -> None:
    check_length(len(text) // 2, text.count("\n") // 4)  # Indents and empty lines do not count.
    if len(parts := _GUTENBERG.split(text)) == 3:
        text = parts[1]  # The rest is the library's licence, in English whatever the book is in.
    lines = [line.rstrip() for line in text.replace("\f", "\n").split("\n")]
    width = _wrapping_width([line for line in lines if line])
    joiner = Joiner(text)
    underlines: list[str] = []
    groups = list(_groups(lines, width))
    for group, following in pairwise([*groups, [""]]):
        if len(group) > 1 and (underline := _UNDERLINE.fullmatch(group[1])):
            if underline[1] not in underlines:
                underlines.append(underline[1])
            blocks.add("heading", group[0], underlines.index(underline[1]) + 1)
            group = group[2:]
        elif len(group) == 1 and (level := _heading_level(group[0].strip(), following)):
            blocks.add("heading", group[0], level)
            continue
        _add_group(group, width, joiner, blocks)


def _wrapping_width(lines: list[str]) -> int | None:
    """The width at which the text was wrapped: many lines end near it in mid-sentence."""
    lengths = sorted(map(len, lines))
    width = lengths[len(lengths) * 9 // 10] if lengths else 0
    full = [line for line in lines[:-1] if 0.75 * width <= len(line) <= 1.2 * width]
    broken = [
        line for line in full if not SENTENCE_END.search(line[-8:]) and "\t" not in line.lstrip()
    ]
    runs_on = sum(after.lstrip()[:1].islower() for after in lines[1:])
    has_sentences = any(SENTENCE_END.search(line[-8:]) for line in lines)
    is_wrapped = len(broken) > max(len(full) / 2, len(lines) / 6) and runs_on >= len(broken) / 3
    return width if 25 <= width <= 200 and is_wrapped and has_sentences else None


def _groups(lines: list[str], width: int | None) -> Iterator[list[str]]:
    """The lines between empty ones. Double-spaced text has an empty line within a sentence too."""
    group: list[str] = []
    is_parted = False
    for line in lines:
        if not line or (_UNDERLINE.fullmatch(line) and (is_parted or len(group) != 1)):
            is_parted = True
            continue
        if is_parted and group and not (width and _breaks_off(group[-1], line, width)):
            yield group
            group = []
        group.append(line)
        is_parted = False
    if group:
        yield group


def _breaks_off(line: str, following: str, width: int) -> bool:
    is_open = line[-1].isalpha() or line[-1] in ",-"
    return is_open and len(line) > 0.75 * width and following[0].islower()


def _heading_level(line: str, following: list[str]) -> int:
    """A short line that is no sentence is a heading if it is numbered, or if prose follows it."""
    if len(line) > _LONGEST_HEADING or not line[0].isalnum() or line[-1] in ",;:":
        return 0
    if _CHAPTER.match(line):
        return 1
    if line[-1] in '.!…"»”' or line[0].islower() or _CODE_SIGN.search(line):
        return 0
    if number := _SECTION_NUMBER.match(line):
        is_item = "." not in number[1] and BULLET.match(following[0])
        return (
            0
            if is_item and not _SECTION_NUMBER.match(following[0])
            else _depth(number[1], following)
        )
    return 2 if SENTENCE_END.search(following[-1][-8:]) or following[-1].endswith(":") else 0


def _depth(number: str, following: list[str]) -> int:
    """Neighbours such as "1. Eggs" and "2. Milk" are items of a list."""
    after = _SECTION_NUMBER.match(following[0].strip())
    is_item = "." not in number and (not following[0] or (after and "." not in after[1]))
    return 0 if is_item else number.count(".") + 1


def _add_group(lines: list[str], width: int | None, joiner: Joiner, blocks: Blocks) -> None:
    signs = sum(bool(_CODE_SIGN.search(line)) for line in lines if len(line) < 200)
    if signs > len(lines) / 2 or (
        signs
        and all(line.startswith(("    ", "\t")) for line in lines)
        and not SENTENCE_END.search(lines[-1])
    ):
        blocks.add("code", textwrap.dedent("\n".join(lines)))
        return
    if len(lines) > 1 and all("\t" in line.strip() for line in lines):
        blocks.add_table(line.strip().split("\t") for line in lines)
        return
    paragraphs = list(_paragraphs(lines, width))
    for paragraph, following in pairwise([*paragraphs, [""]]):
        text = _UNDERSCORES.sub(r"\1", joiner.join(paragraph))
        is_title = len(paragraph) == 1 and len(" ".join(following)) > 1.5 * _LONGEST_HEADING
        if is_title and text and (level := _heading_level(text, following)):
            blocks.add("heading", text, level)
        elif bullet := BULLET.match(text):
            number = int(bullet[1]) if bullet[1] else None
            blocks.add_item(text[bullet.end() :], number=number)
        else:
            blocks.add("paragraph", text)


def _paragraphs(lines: list[str], width: int | None) -> Iterator[list[str]]:
    paragraph: list[str] = []
    for line in lines:
        if paragraph and not _goes_on(paragraph[-1], line, width):
            yield paragraph
            paragraph = []
        paragraph.append(line)
    if paragraph:
        yield paragraph


def _goes_on(line: str, following: str, width: int | None) -> bool:
    start = following.lstrip()
    has_ended = bool(SENTENCE_END.search(line[-8:])) or line.endswith(":")
    if width is None:
        # Verse and pasted columns break a sentence after a comma or a hyphen.
        return start[:1].islower() and line.endswith((",", "\xad")) and len(line) > 20
    is_full = len(line) + 1 + len(start.partition(" ")[0]) > 0.85 * width
    if BULLET.match(following):
        return (
            is_full
            and not (has_ended or BULLET.match(line) or line.endswith(";"))
            and start[0] in "-0123456789"
        )
    if not has_ended:
        return is_full or start[:1].islower()
    is_indented = len(following) - len(start) > len(line) - len(line.lstrip())
    return is_full and not (is_indented and not BULLET.match(line)) and start[:1] not in "—–"
