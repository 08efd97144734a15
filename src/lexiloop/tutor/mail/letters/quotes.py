"""Drops quoted history and signatures. When in doubt, a line is kept."""

import re
from collections.abc import Iterator
from itertools import dropwhile, takewhile
from textwrap import dedent

from lexiloop.tutor.mail.letters.banners import without_banners
from lexiloop.tutor.mail.letters.marks import MAX_MARK, is_mark

_HEADER_LINES = 12
_CODE_LINES = 200
_FENCE = "```"
_PYTHON_PROMPT = ">>> "
_SIGNATURE_LINES = 8
_SIGNATURE_WIDTH = 70
_TIME = re.compile(r"\d:\d\d")
_YEAR = re.compile(r"\b20\d\d\b")
_ADDRESS = re.compile(r"\w@\w")
_SENTENCE = re.compile(r"(\S+ ){3,}\S*\w{3}[.!]")
_RULE = re.compile(r"[-_=\s]*")


def own_words(text: str) -> str:
    """The lines that the sender typed for this letter, above, below or between quotations."""
    return without_signature(typed_lines(text))


def without_signature(lines: list[str]) -> str:
    kept = _unsigned(lines)
    while kept and _RULE.fullmatch(kept[-1]):
        kept.pop()
    return re.sub(r"\n{3,}", "\n\n", dedent("\n".join(kept))).strip("\n")


def typed_lines(text: str) -> list[str]:
    """The sender's own lines, with the signature."""
    return _split_history(_lines(text))[0]


def forwarded_words(text: str, is_forward: bool) -> str:
    """The words of the letter that this one forwards, or nothing.

    Outlook writes the same header above a quoted letter, so there only the subject can tell.
    """
    lines = _lines(text)
    _, rest = _split_history(_unquoted(lines) if is_forward else lines)
    if not is_forward:
        if not rest or not is_mark("forward", _unruled(rest[0])):
            return ""
        rest = _unquoted(rest)
    header = list(dropwhile(lambda line: not line, rest[1:]))
    # A field may be wrapped, so the header runs to an empty line or else to its last field.
    block = list(takewhile(bool, header[:_HEADER_LINES]))
    fields = [n for n, line in enumerate(block, 1) if _is_field(_label(line))]
    return own_words("\n".join(header[max(fields, default=0) :]))


def without_salutation(text: str) -> str:
    """The text without an opening line such as "Dear Ann,", unless that is all of it."""
    first, _, rest = text.partition("\n")
    return rest.strip() if rest.strip() and is_mark("salutation", first) else text


def _lines(text: str) -> list[str]:
    lines = without_banners(text.replace("\xa0", " ")).split("\n")
    return [line.rstrip() for line in lines]


def _unquoted(lines: list[str]) -> list[str]:
    """Apple Mail marks a forwarded letter as a quotation."""
    return [re.sub("^> ?", "", line) for line in lines]


def _unruled(line: str) -> str:
    return line.strip("-_ :")


def _split_history(lines: list[str]) -> tuple[list[str], list[str]]:
    """The lines that are not quoted, and an old letter that follows them with no marks."""
    kept: list[str] = []
    position = 0
    while position < len(lines):
        ahead = [line.strip() for line in lines[position : position + 6]]
        if _is_separator(ahead[0]) or _opens_header(ahead):
            break
        if length := _code_length(lines, position):
            kept += lines[position : position + length]
        elif length := _attribution_length(ahead):
            if not _is_quoted(ahead[length:]):
                break
        elif not ahead[0].startswith(">"):
            kept.append(lines[position])
        position += length or 1
    return kept, lines[position:]


def _is_separator(line: str) -> bool:
    return any(is_mark(mark, _unruled(line)) for mark in ("forward", "separator"))


def _code_length(lines: list[str], position: int) -> int:
    """How many lines of code start here. In them, ">" is a prompt rather than a quotation."""
    line = lines[position]
    if line.startswith(_FENCE):
        below = lines[position + 1 : position + _CODE_LINES]
        return below.index(_FENCE) + 2 if _FENCE in below else 0
    if not line.startswith(_PYTHON_PROMPT):
        return 0
    # A quotation three deep looks the same, but stands right below a shallower one.
    if position and lines[position - 1].startswith(">"):
        return 0
    below = lines[position : position + _CODE_LINES]
    return len(list(takewhile(lambda one: one.startswith(_PYTHON_PROMPT), below)))


def _opens_header(lines: list[str]) -> bool:
    """Outlook and Yandex put the old letter's From, To and Subject lines above it."""
    if not is_mark("party_field", _label(lines[0])):
        return False
    labels = (_label(line) for line in lines if line)
    fields = len(set(takewhile(_is_field, labels)))
    return fields >= 3 or (fields == 2 and bool(_ADDRESS.search(lines[0])))


def _is_field(label: str) -> bool:
    return is_mark("party_field", label) or is_mark("other_field", label)


def _label(line: str) -> str:
    label, colon, _ = line.partition(":")
    return label.strip("* ") if colon else ""


def _attribution_length(lines: list[str]) -> int:
    """How many lines "On Friday, Ann wrote:" takes here, since programs wrap it."""
    dated = is_mark("date_opening", lines[0])
    for length in (1, 2, 3) if dated else (1,):
        last = lines[length - 1] if length <= len(lines) else ""
        # A date that opens a later line means that the attribution starts there.
        if not last or last.startswith(">") or (length > 1 and is_mark("date_opening", last)):
            break
        line = " ".join(lines[:length])
        if not line.endswith(":") or len(line) > MAX_MARK:
            continue
        wrote, address = is_mark("wrote", line), bool(_ADDRESS.search(line))
        timed = bool(_TIME.search(line) and (dated or _YEAR.search(line)))
        if wrote + address + timed >= 2 or (wrote and _is_quoted(lines[length:])):
            return length
    return 0


def _is_quoted(lines: list[str]) -> bool:
    return next(filter(None, lines), "").startswith(">")


def _unsigned(lines: list[str]) -> list[str]:
    lines = [line for line in lines if not is_mark("device", line.strip())]
    postscript = next(
        (n for n, line in enumerate(lines) if is_mark("postscript", line)), len(lines)
    )
    return [*_before_signature(lines[:postscript]), *_before_signature(lines[postscript:])]


def _before_signature(lines: list[str]) -> Iterator[str]:
    end = next((n for n, line in enumerate(lines) if line.strip() == "--"), len(lines))
    filled = [n for n in range(end) if lines[n]]
    # Straight after "Estimado profesor:", "Un saludo" is a greeting.
    opening = 2 if filled and lines[filled[0]].endswith((",", ":")) else 1
    for start in filled[opening:][-_SIGNATURE_LINES:]:
        below = [lines[n] for n in filled[-_SIGNATURE_LINES:] if n > start]
        if _signs_off(lines[start].strip(), below):
            end = start
            break
    yield from lines[:end]


def _signs_off(line: str, below: list[str]) -> bool:
    if any("?" in other or len(other) > _SIGNATURE_WIDTH for other in (line, *below)):
        return False
    if any(_SENTENCE.fullmatch(other.strip()) for other in below):
        return False
    if is_mark("closing", line):
        return True
    # Thanks may also stand in the middle of a letter, so only a name may follow them.
    return is_mark("thanks", line) and all(name.istitle() for name in below[:1]) and len(below) <= 3
