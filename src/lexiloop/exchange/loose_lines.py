"""Lines among a list's pairs that are no pair: headings, examples and further translations."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from lexiloop.exchange.cells import has_letters, is_sentence
from lexiloop.exchange.columns import FOREIGN, NATIVE, Columns, side_of
from lexiloop.exchange.listing import Languages, Line, Reason
from lexiloop.exchange.pairing import split_loosely
from lexiloop.languages.shorthand.marks import marks_of
from lexiloop.lexicon.pairs import split_pair
from lexiloop.lexicon.written_names import listed_senses

_MOST_LINES_IN_A_CARD = 20
_HEADING = re.compile(r"^#+ |:$")


def attach(
    lines: Sequence[Line], columns: Columns, languages: Languages, separator: str
) -> Iterator[tuple[Line, Reason | None]]:
    """The pairs with the lines that continue them. A heading comes with its reason."""
    pairs = [line for line in lines if len(line.filled) > 1]
    in_lower_case = sum(line.filled[0][0].islower() for line in pairs) * 2 > len(pairs)

    def is_heading(text: str, is_next: bool, below: Line | None) -> bool:
        stands_out = in_lower_case and text[0].isupper() and not is_sentence(text)
        # Right below a pair, a capital may as well start a name that has no translation yet.
        is_apart = not is_next or side_of(text, languages) == NATIVE
        is_above_a_pair = below is not None and len(below.filled) > 1
        return bool(_HEADING.search(text)) or (stands_out and is_apart and is_above_a_pair)

    found: list[tuple[Line, Reason | None]] = []
    for above, line, below in zip([None, *lines], lines, [*lines[1:], None], strict=False):
        is_loose = len(line.cells) == 1 and not _is_pair(line, languages)
        is_next = above is not None and line.number == above.number + 1
        if is_loose and is_heading(line[0], is_next, below):
            found.append((line, Reason.HEADING))
            continue
        longer = None
        if is_loose and is_next:
            longer = _continued(found[-1][0], line[0], columns, languages, separator)
        if longer:
            found[-1] = longer, None
        else:
            found.append((line, None))
    return iter(found)


def _is_pair(line: Line, languages: Languages) -> bool:
    return bool(split_pair(line[0]) or (line[0][0].islower() and split_loosely(line[0], languages)))


def _continued(
    card: Line, text: str, columns: Columns, languages: Languages, separator: str
) -> Line | None:
    """The card with the text as its example or as one more translation, if it is either."""
    if columns.native is None or not (card[columns.foreign] and card[columns.native]):
        return None
    if not has_letters(text) or sum(one.count("\n") for one in card.cells) > _MOST_LINES_IN_A_CARD:
        return None
    first, last = sorted((columns.foreign, columns.native))
    side = side_of(text, languages)
    last_side = side_of(card[last].partition("\n")[0], languages) or (
        NATIVE if last == columns.native else FOREIGN
    )
    column = last
    if is_sentence(text) and not is_sentence(card[first].partition("\n")[0]):
        column = first if side == -last_side else last
    elif side == -last_side or (
        separator != "\t" and (side != NATIVE or _is_unrelated(card[first], text, languages))
    ):
        return None
    cells = [f"{cell}\n{text}" if n == column else cell for n, cell in enumerate(card.cells)]
    return replace(card, cells=cells)


def _is_unrelated(word: str, translation: str, languages: Languages) -> bool:
    """Whether the word list has both, but never as one sense."""
    ours = listed_senses(word, marks_of(languages.foreign))
    theirs = listed_senses(translation, marks_of(languages.native))
    return bool(ours and theirs) and ours.isdisjoint(theirs)
