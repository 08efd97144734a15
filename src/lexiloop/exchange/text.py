"""Text of any shape: CSV, TSV, Anki's plain text, Quizlet's export and typed lists."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import islice

from lexiloop.exchange.limits import MAX_ROWS, Problem, RefusedError, check_rows
from lexiloop.exchange.listing import Line, Sheet, filled_lines
from lexiloop.lexicon.pairs import ARROW, split_pair

_SAMPLE_LINES = 200
_SAMPLE_WIDTH = 1000
# Quizlet can put a whole set on one line, so this allows for the most cards with many commas each.
_MOST_SEPARATORS_IN_A_LINE = 40 * MAX_ROWS
_DASH, _HYPHEN, _SPACES = " - ", "-", "  "
_RUN_OF_SPACES = r"([^\W\d_][)\]/?!.…\u0301]*)[ \xa0]{%d,}(?=[\w¿¡(\[/])"
_SCRIPT_CHANGE = r"[a-zA-Z][.?!]? [ _/]*[\u0400-\u04ff]|[\u0400-\u04ff][.?!]? [ _/]*[a-zA-Z¿¡]"
# How each separator looks when a program wrote it, then when a person typed it.
_WRITTEN = {
    "\t": re.compile("\t"),
    ";": re.compile(r";(?! )"),
    ",": re.compile(r",(?! )"),
    "|": re.compile(r"\|"),
    _DASH: re.compile(rf"[^\s,](?: +-|- | *[=—–−―]| *(?:{ARROW})| > )"),
    _SPACES: re.compile(f"{_RUN_OF_SPACES % 2}|{_SCRIPT_CHANGE}"),
}
_TYPED = {
    ";": re.compile(";"),
    ":": re.compile(r":(?!\s*$)"),
    ",": re.compile(","),
}
_NOT_SEPARATORS = re.compile(r'"[^"]*"|&#?\w+;|<[a-zA-Z/!][^<>]*>|\[[^][]*\]|\([^()]*\)|^\s*-')
_RULE = re.compile(r"[-=_|:+* ]{3,}$")  # under a title, or in a Markdown table
_MARKDOWN_HEADING = re.compile("#{1,6} [^\t|]*$")
_FRONT_MATTER = re.compile(r"\A---\n(?:[\w -]+:.*\n| +\S.*\n){1,30}---\n")
# Word's own bullets are private characters of the Symbol and Wingdings fonts.
_LIST_MARK = re.compile(
    r"[ \t]{0,16}(?:(?:\d{1,5}\.){0,3}\d{1,5}[.)]|[a-zа-я]\)|[-–—*•·◦\u25a0-\u27bf\uf000-\uf0ff])"
    r" ?\t(?=\S)"
)
_EXCEL_HINT = re.compile(r'"?sep=(.)', re.IGNORECASE)
_ANKI_HINT = re.compile(
    r'"?#(separator|html|tags|columns|notetype|deck|if matches|\w+ column):(.*)', re.IGNORECASE
)
_ANKI_SEPARATORS = {
    "tab": "\t",
    "comma": ",",
    "semicolon": ";",
    "pipe": "|",
    "colon": ":",
    "space": " ",
}
_QUOTED_LINE = re.compile(r'"((?:[^"]|"")*)"[,;\t]*')


def read_text(text: str) -> Sheet:
    check_rows(0, max(text.count("\n"), text.count("\r")))
    # Python 3.10's csv refuses a NUL.
    lines = io.StringIO(text.replace("\0", ""), newline=None).readlines()
    _check_width(lines)
    _blank_markdown(lines)
    _drop_list_marks(lines)
    declared, ignored, is_anki = _take_hints(lines)
    sample = _sample(lines)
    if len(sample) == 1 and not declared and (cards := _cards_on_one_line("".join(lines))):
        lines, sample = cards, _sample(cards)
    # A spreadsheet may have saved the file anew, under a hint that is no longer true.
    is_declared = declared and any(declared in line for line in sample)
    separator = declared if is_declared else _separator(sample)

    if separator in (_DASH, _HYPHEN, _SPACES, ""):
        found, separator = filled_lines(_whole_lines(lines, separator)), ""
    else:
        found = _records(lines, separator)
    if ignored:
        found = filled_lines(
            (line.number, [cell for n, cell in enumerate(line.cells, 1) if n not in ignored])
            for line in found
        )
    return Sheet(found, has_headings=not is_anki, spills=separator == ",", separator=separator)


def _check_width(lines: Sequence[str]) -> None:
    most = _MOST_SEPARATORS_IN_A_LINE
    if any(len(line) > most and sum(map(line.count, ",;\t|")) > most for line in lines):
        raise RefusedError(Problem.ROW_TOO_LONG)


def _blank_markdown(lines: list[str]) -> None:
    """Blank out the front matter, and headings and rules wherever they stand."""
    front_matter = _FRONT_MATTER.match("".join(lines[:_SAMPLE_LINES]))
    count = front_matter[0].count("\n") if front_matter else 0
    for index, line in enumerate(lines):
        if index < count or _MARKDOWN_HEADING.match(line) or _RULE.match(line):
            lines[index] = "\n"


def _drop_list_marks(lines: list[str]) -> None:
    """A word processor's list is copied with a tab after each number or bullet.

    That tab parts no columns, unless the marked lines have other tabs too.
    """
    marks = {index: mark for index, line in enumerate(lines) if (mark := _LIST_MARK.match(line))}
    if not any("\t" in lines[index][mark.end() :].strip() for index, mark in marks.items()):
        for index, mark in marks.items():
            lines[index] = lines[index][mark.end() :]


def _take_hints(lines: list[str]) -> tuple[str, set[int], bool]:
    """Blank out Excel's and Anki's opening lines and comments.

    Returns the separator that they declare, the columns that hold no words, and whether Anki
    wrote them.
    """
    separator, ignored, is_anki = "", set(), False
    if lines and lines[-1].startswith("```"):
        lines.pop()
    for index, line in enumerate(lines[:_SAMPLE_LINES]):
        if excel := _EXCEL_HINT.match(line):
            separator = excel[1]
        elif anki := _ANKI_HINT.match(line):
            is_anki, name, value = True, anki[1].lower(), anki[2].rstrip('",;\t ').strip()
            if name == "separator":
                separator = _ANKI_SEPARATORS.get(value.lower(), anki[2][:1].strip('"'))
            elif name.endswith("column") and re.fullmatch("[0-9]{1,3}", value):
                ignored.add(int(value))
        elif not line.startswith(("# ", "//", "```")):
            continue
        lines[index] = "\n"
    return ("" if separator.isalnum() or separator in '"\0' else separator), ignored, is_anki


def _sample(lines: Sequence[str]) -> list[str]:
    """The first lines, less what may hold a separator without being split by it."""
    filled = (line[:_SAMPLE_WIDTH] for line in lines if line.strip(",; \t\n"))
    return [_NOT_SEPARATORS.sub("_", line).strip(" \n") for line in islice(filled, _SAMPLE_LINES)]


def _cards_on_one_line(text: str) -> list[str]:
    """Quizlet's `cat,gato;dog,perro`, or words in a row: `cat, dog, house`."""
    for between, inside in ((";", "\t"), (";", "[-=—–]"), (";", ","), (",", " - |[=—–]")):
        cards = [card for card in text.strip().split(between) if card.strip()]
        if len(cards) > 1 and all(re.search(inside, card) for card in cards):
            return cards
    words = re.split("[,;] ", text.strip())
    is_one_script = not (re.search("[a-zA-Z]", text) and re.search("[\u0370-\u1dff]", text))
    return (
        words
        if len(words) > 2 and is_one_script and not re.search(f"\t| - |[=—–]|{ARROW}", text)
        else []
    )


def _separator(sample: Sequence[str]) -> str:
    """The mark that most lines have, and have first; none in a list of bare words."""
    scores: Counter[str] = Counter()
    for line in sample:
        written = {mark: at.start() for mark, how in _WRITTEN.items() if (at := how.search(line))}
        typed = [mark for mark, how in _TYPED.items() if how.search(line)]
        scores.update({*written, *typed})
        if "\t" in line.strip():
            scores["\t"] += 2
        elif marks := sorted(written, key=written.__getitem__) or typed:
            scores[marks[0]] += 1
    best = max([*_WRITTEN, *_TYPED], key=scores.__getitem__)
    if best == _DASH or scores[best] > len(sample) / 2:
        return best
    # Hyphens are inside words too, so they separate only if every line has one.
    is_hyphenated = len(sample) > 1 and all(_HYPHEN in line for line in sample)
    return _HYPHEN if is_hyphenated else best if scores[best] and best in "\t;|" else ""


def _whole_lines(lines: Sequence[str], separator: str) -> Iterator[tuple[int, list[str]]]:
    """Dashes are split later, since a spreadsheet's cells can hold them too."""
    for number, line in enumerate(map(str.strip, lines), start=1):
        if quoted := _QUOTED_LINE.fullmatch(line[: _SAMPLE_WIDTH + 1]):
            line = quoted[1].replace('""', '"')
        line = line.rstrip(",;")
        # Among dashes, two spaces may be a slip of the thumb.
        run = _RUN_OF_SPACES % (2 if separator == _SPACES else 3)
        if re.search(run, line) and not split_pair(line[:_SAMPLE_WIDTH]):
            line = re.sub(run, "\\1\t", line)
        yield number, _at_hyphen(line) if separator == _HYPHEN else line.split("\t")


def _at_hyphen(line: str) -> list[str]:
    """Where the script changes, as in `well-known-известный`; or else at the first hyphen."""
    change = re.search(r"(?<=[a-zA-Z])-(?=[^\0-\u024f])|(?<=[^\0-\u024f])-(?=[a-zA-Z])", line)
    return [line[: change.start()], line[change.end() :]] if change else line.split(_HYPHEN, 1)


def _records(lines: Sequence[str], separator: str, literal: bool = False) -> list[Line]:
    reader = csv.reader(
        # Spaces after a closing quote are padding, which a strict reader would refuse.
        lines
        if literal
        else (re.sub(rf'" +(?={re.escape(separator)}|$)', '"', one) for one in lines),
        delimiter=separator,
        quoting=csv.QUOTE_NONE if literal else csv.QUOTE_MINIMAL,
        skipinitialspace=separator != " ",
        strict=True,
    )
    start = 1

    def numbered() -> Iterator[tuple[int, list[str]]]:
        nonlocal start
        for cells in reader:
            yield start, cells
            start = reader.line_num + 1

    try:
        return filled_lines(numbered())
    except csv.Error:
        if separator == "\t" and not literal:  # Many programs write tabs without any quoting.
            return _records(lines, separator, literal=True)
        raise RefusedError(Problem.QUOTES, {"line": start}) from None
