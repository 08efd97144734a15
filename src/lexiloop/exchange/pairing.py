"""Finding the two sides of a pair in a line that has no columns."""

import re
from collections.abc import Sequence
from dataclasses import replace

from lexiloop.exchange import cells
from lexiloop.exchange.columns import FOREIGN, NATIVE, side_of
from lexiloop.exchange.listing import Languages, Line
from lexiloop.languages.catalog import Language
from lexiloop.languages.shorthand.marks import marks_of
from lexiloop.languages.spelling import spelling_of
from lexiloop.lexicon.pairs import split_pair
from lexiloop.lexicon.written_names import listed_senses

_SAMPLE_LINES = 40
_MOST_DASHES = 3
_MOST_WORDS_TO_CUT = 8
# How well half a line fits a language, if its dictionary knows it and if the word list has it.
_KNOWN, _LISTED = 2, 4
_BRACKET = re.compile(r" ?\(([^()]{3,})\)")
_TOKEN = re.compile(r"\([^()]*\)|\[[^][]*\]|(?<!\S)/[^/]*/(?!\S)|[^\s([]+")
_COLON_OR_SLASH = re.compile(r"(?::+| /) (?![^()]{0,100}\))")
# Such brackets hold a label: "(pl.)", "(noun)".
_LABEL = re.compile(
    r".*\.|noun|verb|adjective|adverb|plural|formal|informal|adj|adv|fem|masc|сущ|прил|глаг?|разг",
    re.IGNORECASE,
)


def split_lines(lines: Sequence[Line], languages: Languages) -> list[Line]:
    """The lines with each pair in cells of its own."""
    is_list = sum(len(line.filled) == 1 for line in lines) * 2 >= len(lines)
    if not is_list:
        return [with_translation_from_brackets(line, languages) for line in lines]
    lines = list(map(_split_at_dashes, lines))
    sample = [line.filled[0] for line in lines[:_SAMPLE_LINES] if len(line.filled) == 1]
    # A title or a heading can look like a pair without a dash. It starts with a capital, and few
    # other lines are like it.
    count = len(lines[:_SAMPLE_LINES])
    is_usual = sum(bool(split_loosely(text, languages)) for text in sample) * 2 > count
    mixed = languages.share_a_script and sum(
        bool(_at_language_change(text, languages)) for text in sample
    )
    has_only_spaces = mixed >= max(count / 2, min(count, 2))

    def split(line: Line) -> Line:
        if len(line.filled) > 1:
            return with_translation_from_brackets(line, languages)
        text = line.filled[0]
        pair = split_loosely(text, languages) if is_usual or not text[0].isupper() else None
        if pair is None and has_only_spaces:
            pair = _at_language_change(text, languages, is_expected=True)
        return _with_parts(line, pair) if pair else line

    return list(map(split, lines))


def split_loosely(text: str, languages: Languages) -> Sequence[str] | None:
    """A pair with no dash: `kettle: чайник`, `kettle чайник` or `kettle (чайник)`."""
    if len(halves := _COLON_OR_SLASH.split(text, 1)) == 2 and (
        side_of(halves[0], languages) * side_of(halves[1], languages) < 0
    ):
        return halves
    if not languages.share_a_script and " " in text:
        first = 0
        for token in _TOKEN.finditer(text):
            side = 0 if token[0][0] in "([/" else side_of(token[0], languages)
            if side and side == -first:
                return text[: token.start()].rstrip(" ,;"), text[token.start() :]
            first = first or side
    found = with_translation_from_brackets(Line(0, [text]), languages).cells
    return found if len(found) == 2 else None


def with_translation_from_brackets(line: Line, languages: Languages) -> Line:
    """In `huge - enormous (огромный)`, the bracket is the only translation."""
    filled = line.filled
    # After the word, square brackets hold its sound. After a synonym, they may hold the meaning.
    if len(filled) == 2 and filled[1].endswith("]") and not languages.share_a_script:
        note = filled[1].rpartition("[")[2][:-1]
        if side_of(note, languages) == NATIVE:
            filled[1] = filled[1].replace("[", "(").replace("]", ")")
    if len(filled) > 2 or not any("(" in cell for cell in filled):
        return line
    outside = [_BRACKET.sub("", cell) for cell in filled]
    side = side_of(outside[-1], languages) or _listed_side(outside[-1], languages)
    if not side or side_of(outside[0], languages) == -side:
        return line
    # "Enormous, огромный (о размере)" has its translation outside the brackets.
    if any(side_of(one, languages) == -side for one in re.split("[,;\n]", outside[-1])):
        return line
    notes = (note for cell in filled for note in _BRACKET.findall(cell))
    found = [one for one in notes if not _LABEL.fullmatch(one) and side_of(one, languages) == -side]
    if not found:
        return line
    parts = iter([outside[0], "; ".join(found)])
    return replace(line, cells=[*(cell and next(parts) for cell in line.cells), *parts])


def _listed_side(text: str, languages: Languages) -> int:
    """The word "minute" is in both dictionaries, but the word list has it only as English."""
    is_foreign, is_native = (
        bool(listed_senses(text, marks_of(one))) for one in (languages.foreign, languages.native)
    )
    return FOREIGN * is_foreign + NATIVE * is_native


def _split_at_dashes(line: Line) -> Line:
    if len(line.filled) > 1:
        return line
    parts = [cells.without_bullet(line.filled[0]) or line.filled[0]]
    while len(parts) <= _MOST_DASHES and (pair := split_pair(parts[-1])):
        parts[-1:] = pair
    parts[-1] = parts[-1].rstrip(" -–—=>→") or parts[-1]  # "word -" has no translation yet
    return _with_parts(line, parts)


def _with_parts(line: Line, parts: Sequence[str]) -> Line:
    return replace(line, cells=[*line.cells[: line.cells.index(line.filled[0])], *parts])


def _at_language_change(
    text: str, languages: Languages, is_expected: bool = False
) -> tuple[str, str] | None:
    """Where two languages of one script meet: `la silla chair`.

    The likeliest place is enough if the other lines have shown that such a change `is_expected`.
    """
    words, both = text.split(), (languages.foreign, languages.native)
    if not 1 < len(words) <= _MOST_WORDS_TO_CUT:
        return None
    if any(listed_senses(text, marks_of(one)) for one in both):
        return None

    def fit(half: str, language: Language) -> int:
        marks = marks_of(language)
        has_article = " " in half and marks.leads(half.partition(" ")[0])
        if listed_senses(half.partition(",")[0], marks):
            return _LISTED + has_article
        return _KNOWN + has_article if spelling_of(language).is_word(half) else 0

    cuts = [(" ".join(words[:at]), " ".join(words[at:])) for at in range(1, len(words))]
    fits = [
        ((fit(left, first), fit(right, second)), (left, right))
        for left, right in cuts
        for first, second in (both, both[::-1])
    ]
    found, best = max(fits, key=lambda one: (min(one[0]) > 0, sum(one[0])))
    if is_expected:
        return (
            best if all(map(cells.has_letters, best)) and (len(cuts) == 1 or any(found)) else None
        )
    # The dictionaries have many of each other's words, so they alone show only a mixed line.
    is_mixed = min(found) > 0 and not any(spelling_of(one).is_word(text) for one in both)
    return best if min(found) >= _LISTED or is_mixed else None
