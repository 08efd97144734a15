"""Collects a reader's text into clean blocks, within the limit of length."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Any

from lexiloop.exchange.documents.document import Block, Document, Kind, Unread
from lexiloop.exchange.documents.errors import check_length

# Unicode reserves these code points for a program's own use, so no text holds them.
_CODE, _FORMULA, _TERM, _END, _TERM_END = "\ufdd0", "\ufdd1", "\ufdd2", "\ufdd3", "\ufdd4"
_MARK = re.compile("[\ufdd0-\ufdd4]")
_NOT_PROSE = re.compile(f"([{_CODE}{_FORMULA}])([^{_CODE}{_FORMULA}{_END}]*){_END}")
_TERMS = re.compile(f"{_TERM}([^{_TERM}{_TERM_END}]{{2,80}}){_TERM_END}")

_INVISIBLE = re.compile(
    "\xad\\s*\n\\s*|(?<=\\w)\u200d"  # Between two emoji, a joiner makes them one.
    "|[\0-\x08\x0e-\x1f\x7f-\x84\x86-\x9f\xad\u200b\u200c\u200e\u200f\u202a-\u202e\u2060-\u2069"
    "\ufeff\ufffc\ufffe\uffff\ue000-\uf8ff\ud800-\udfff]"
)
_LIGATURE = re.compile("[\ufb00-\ufb06]")
_SUPERSCRIPTS = str.maketrans("0123456789+-−=()n", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁼⁽⁾ⁿ")
_SUBSCRIPTS = str.maketrans("0123456789+-−=()", "₀₁₂₃₄₅₆₇₈₉₊₋₋₌₍₎")


def inline_code(text: str) -> str:
    return f"{_CODE}{_MARK.sub('', text)}{_END}" if text.strip() else text


def inline_formula(text: str) -> str:
    return f"{_FORMULA}{_MARK.sub('', text).strip()}{_END}" if text.strip() else text


def stressed(text: str) -> str:
    """Mark text that is set in bold or italics, as a term is where it is defined."""
    return f"{_TERM}{text}{_TERM_END}" if text.strip() else text


def raised(text: str) -> str:
    """A power keeps its meaning, and an ending such as the one in "1st" stays with its word."""
    if re.fullmatch(r"[\d+\-−=()n]+", text):
        return text.translate(_SUPERSCRIPTS)
    if re.fullmatch(r"\W*|st|nd|rd|th|er|[oaоейя]s?", text.strip()):
        return text
    return f"^{text}" if len(text) == 1 else f"^({text})"


def lowered(text: str) -> str:
    if re.fullmatch(r"[\d+\-−=()]+|\s*", text):
        return text.translate(_SUBSCRIPTS)
    return f"_{text}"


def clean(text: str) -> str:
    """One line without ligatures, soft hyphens or other characters that cannot be seen."""
    return " ".join(_visible(text).split())


def unmarked(text: str) -> str:
    return _MARK.sub("", text)


def _visible(text: str) -> str:
    text = _INVISIBLE.sub("", text)
    text = _LIGATURE.sub(lambda found: unicodedata.normalize("NFKC", found[0]), text)
    return unicodedata.normalize("NFC", text)


class Blocks:
    """A document in the making. Neighbouring items become one list."""

    def __init__(self) -> None:
        self.title = ""
        self.page: int | None = None
        self._blocks: list[Block] = []
        self._unread: Counter[Any] = Counter()
        self._unread_pages: dict[str, dict[int, None]] = {}
        self._items: list[str] = []
        self._items_page: int | None = None
        self._characters = 0

    def add(self, kind: Kind, text: str, level: int = 0) -> None:
        """Add a heading, a paragraph or a cue as one line, or code or a formula as it is."""
        if kind in ("code", "formula"):
            lines = _visible(unmarked(text)).replace("\xa0", " ").splitlines()
            text = "\n".join(line.rstrip() for line in lines).strip("\n")
        else:
            text = clean(text)
        if unmarked(text).strip():
            self.end_list()
            self._append(kind, text, level, self.page)

    def add_item(self, text: str, depth: int = 0, number: int | None = None) -> None:
        if unmarked(text := clean(text)).strip():
            if not self._items:
                self._items_page = self.page
            mark = "-" if number is None else f"{number}."
            self._items.append(f"{'  ' * min(depth, 8)}{mark} {text}")
            check_length(self._characters, len(self._items))

    def end_list(self) -> None:
        if self._items:
            self._append("list", "\n".join(self._items), 0, self._items_page)
            self._items = []

    def add_table(self, rows: Iterable[Sequence[str]]) -> None:
        cleaned = ([clean(cell) for cell in row] for row in rows)
        if text := "\n".join(" | ".join(row) for row in cleaned if any(row)):
            self.end_list()
            self._append("table", text, 0, self.page)

    def skip(self, what: str, count: int = 1) -> None:
        """Note something that holds no text to read."""
        self._unread[what] += count
        if self.page and count:
            self._unread_pages.setdefault(what, {})[self.page] = None

    def document(self, file_format: str) -> Document:
        self.end_list()
        unread = tuple(
            Unread(what, count, tuple(self._unread_pages.get(what, ())))
            for what, count in self._unread.items()
            if count
        )
        return Document(clean(unmarked(self.title)), file_format, tuple(self._blocks), unread)

    def _append(self, kind: Kind, text: str, level: int, page: int | None) -> None:
        self._characters += len(text)
        check_length(self._characters, len(self._blocks))
        if not _MARK.search(text):
            self._blocks.append(Block(kind, text, level, page))
            return
        # An editor may cut one stretch of bold text or code into several runs.
        text = text.replace(_TERM_END + _TERM, "")
        text = re.sub(
            f"(?<={_CODE})[^{_CODE}{_FORMULA}{_END}]*(?:{_END}{_CODE}[^{_END}]*)+", _one_run, text
        )
        terms = tuple(unmarked(term).strip() for term in _TERMS.findall(text))
        prose, count = _NOT_PROSE.subn("", text)
        shown = _tidy(_NOT_PROSE.sub(_shown, text))
        self._blocks.append(Block(kind, shown, level, page, _tidy(prose) if count else None, terms))


def _one_run(found: re.Match[str]) -> str:
    return found[0].replace(_END + _CODE, "")


def _shown(found: re.Match[str]) -> str:
    sign = "`" if found[1] == _CODE else "$"
    before, after = (" " * (edge == " ") for edge in (found[2][:1], found[2][-1:]))
    return f"{before}{sign}{found[2].strip()}{sign}{after}"


def _tidy(text: str) -> str:
    """Close the gaps that marks leave, but keep the indents of a list."""
    return re.sub(r"(?<=\S) {2,}", " ", unmarked(text)).strip()
