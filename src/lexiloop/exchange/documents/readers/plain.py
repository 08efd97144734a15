"""Plain text, whether a paragraph is one line or is wrapped over many."""

import re
import textwrap
from collections.abc import Iterator
from itertools import groupby, pairwise

from lexiloop.exchange.documents.blocks import Blocks
from lexiloop.exchange.documents.decoding import read_text
from lexiloop.exchange.documents.document import SENTENCE_END
from lexiloop.exchange.documents.errors import check_length
from lexiloop.exchange.documents.wrapping import BULLET, Joiner

_UNDERLINE = re.compile(r"\s*([=\-~*^#_])\1{2,}\s*")
_CHAPTER = re.compile(
    r"(?:chapter|part|lecture|lesson|unit|глава|часть|лекция|тема|урок|раздел|cap[ií]tulo|parte|tema"
    r"|lección|unidad)\s+(?:\d+|[IVXLC]+)\b",
    re.IGNORECASE,
)
_SECTION_NUMBER = re.compile(r"(\d{1,2}(?:\.\d{1,2})*)\.?\s+\w")
_CODE_SIGN = re.compile(
    r"[{]$|^\s*[}]|\);$|^\s*(?:\$|>>>|#include) |^\s*import [\w.]+$"
    r"|^\s*(?:def )?[a-zA-Z_][\w.]*\([ -~]*\):?$|^\s*[a-zA-Z_][\w.]* (?:[-+*]=|= .*[\d(\[\"])"
)
_GUTENBERG = re.compile(r"^\*\*\* ?(?:START|END) OF TH\w+ PROJECT GUTENBERG.*$", re.MULTILINE)
_UNDERSCORES = re.compile(r"(?<!\w)_([^\W_][^_]{0,300})_(?!\w)")
_FULL_STOP = re.compile(r"\w\w[.!?…][\"'»”)]*(?: +[¿¡«\"“—A-ZА-ЯЁ]|\[|$)")
_SEPARATOR = re.compile(r"\S\t|\S (?:[-–—=]|->|→) |;")
_CELL_GAP = re.compile(r"[ \t]*\t[ \t]*| {2,}")
_LONGEST_HEADING = 80


def read(data: bytes, blocks: Blocks) -> None:
    add_text(read_text(data), blocks)


def add_text(text: str, blocks: Blocks) -> None:
    check_length(len(text) // 2, text.count("\n") // 3)  # Indents and empty lines do not count.
    if len(parts := _GUTENBERG.split(text)) == 3:
        text = parts[1]  # The rest is the library's licence, in English whatever the book is in.
    lines = [line.rstrip() for line in text.replace("\f", "\n").split("\n")]
    width = _wrapping_width([line for line in lines if line])
    joiner = Joiner(text)
    underlines: list[str] = []
    groups = _groups(lines, width)
    for is_code, run in groupby(pairwise([*groups, [""]]), key=lambda pair: _is_code(pair[0])):
        if is_code:
            blocks.add("code", textwrap.dedent("\n\n".join("\n".join(group) for group, _ in run)))
            continue
        for group, following in run:
            if len(group) > 1 and (underline := _UNDERLINE.fullmatch(group[1])):
                if underline[1] not in underlines:
                    underlines.append(underline[1])
                blocks.add("heading", group[0], underlines.index(underline[1]) + 1)
                _add_group(group[2:], width, joiner, blocks)
            elif len(group) == 1 and (level := _heading_level(group[0].strip(), following)):
                blocks.add("heading", group[0], level)
            else:
                _add_group(group, width, joiner, blocks)


def _wrapping_width(lines: list[str]) -> int | None:
    """The width at which the text was wrapped: lines that break off mid-sentence end near it."""
    broken = [
        line
        for line, following in pairwise(lines)
        if following.lstrip()[:1].islower()
        and len(line.split()) > 3
        and not line.endswith(":")
        and not SENTENCE_END.search(line[-8:])
    ]
    lengths = sorted(map(len, broken))
    width = lengths[len(lengths) * 4 // 5] if lengths else 0
    # A list of words has lines of any length, a separator in each, and no sentences.
    is_even = sum(length > 0.7 * width for length in lengths) > 0.6 * len(lengths)
    is_list = sum(bool(_SEPARATOR.search(line)) for line in broken) > 1 + len(broken) / 2
    has_sentences = any(_FULL_STOP.search(line) for line in lines)
    fits = sum(len(line) > 1.3 * width for line in lines) < len(lines) / 6
    return (
        width if 25 <= width <= 200 and is_even and fits and has_sentences and not is_list else None
    )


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
    if _SECTION_NUMBER.match(line) and len(line.split()) < 8:
        line = line.removesuffix(".")
    if line[-1] in '.!…"»”' or line[0].islower() or _CODE_SIGN.search(line):
        return 0
    after = " ".join(following).strip()
    if number := _SECTION_NUMBER.match(line):
        # Neighbours such as "1. Eggs" and "2. Milk" are items of a list.
        is_item = "." not in number[1] and (not after or re.match(r"\d+[.)] ", after))
        return 0 if is_item else number[1].count(".") + 1
    return 2 if _FULL_STOP.search(after) or after.endswith(":") else 0


def _is_code(lines: list[str]) -> bool:
    signs = sum(bool(_CODE_SIGN.search(line)) for line in lines if len(line) < _LONGEST_HEADING)
    if not signs or SENTENCE_END.search(lines[-1][-8:]):
        return False
    return signs > len(lines) / 2 or all(line.startswith(("    ", "\t")) for line in lines[1:])


def _table_rows(lines: list[str]) -> list[list[str]]:
    """The cells, if tabs or runs of spaces part every line into the same number of them."""
    rows = [_CELL_GAP.split(line.strip()) for line in lines if line.strip(" -=+|")]
    is_aligned = len(rows) > 2 or all("\t" in line.strip() for line in lines)
    is_table = len(rows) > 1 and is_aligned and all(len(row) == len(rows[0]) > 1 for row in rows)
    is_table &= not BULLET.match(lines[0] if lines else "")
    return rows if is_table and not any(SENTENCE_END.search(row[0]) for row in rows) else []


def _add_group(lines: list[str], width: int | None, joiner: Joiner, blocks: Blocks) -> None:
    if rows := _table_rows(lines):
        blocks.add_table(rows)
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
        # Verse breaks a sentence after a comma, and only a part of a text may be wrapped.
        is_open = line.endswith((",", "\xad")) or (len(line) > 50 and not has_ended)
        return is_open and len(line) > 20 and start[:1].islower() and not _SEPARATOR.search(line)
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
