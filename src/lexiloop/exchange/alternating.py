"""Lists in which words and their translations take turns, each on a line of its own."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from lexiloop.exchange.cells import is_sentence
from lexiloop.exchange.columns import FOREIGN, NATIVE, side_of
from lexiloop.exchange.listing import Languages, Line

_SAMPLE_LINES = 60
# Of the sampled lines, at least these shares hold one language, one cell, and each language.
_LEAST_ONE_SIDED, _LEAST_UNCUT, _LEAST_IN_EACH_LANGUAGE = 0.8, 1 / 3, 1 / 6
_LEAST_SHARE_OF_WHOLE_CARDS = 0.66
_TRANSCRIPTION = re.compile(r"\[[^][]*\]|/[^/]*/")


@dataclass
class _Card:
    number: int
    # The language of its first line.
    lead: int
    words: list[str]
    translations: list[str] = field(default_factory=list)


def join_alternating(lines: Sequence[Line], languages: Languages, separator: str) -> list[Line]:
    """Each card as one line if this is such a list; or else the lines as they are."""
    sample = [line for line in lines[:_SAMPLE_LINES] if not _is_transcription(line)]
    if not sample or sum(len(line.filled) == 1 for line in sample) < _LEAST_UNCUT * len(sample):
        return list(lines)
    sides = [side_of(line.filled[0], languages) for line in sample]
    if min(map(sides.count, (FOREIGN, NATIVE))) < _LEAST_IN_EACH_LANGUAGE * len(sample):
        return list(lines)
    if sum(_is_one_sided(line, languages) for line in sample) < _LEAST_ONE_SIDED * len(sample):
        return list(lines)

    tried = {
        lead: _cards(lines[:_SAMPLE_LINES], lead, languages, separator)
        for lead in (FOREIGN, NATIVE)
    }
    whole = {lead: sum(bool(card.translations) for card in tried[lead]) for lead in tried}
    # The first line may be a title in either language, but the last is a translation.
    lead = -side_of(lines[-1].filled[0], languages) or sides[0] or FOREIGN
    if whole[-lead] > whole[lead] + (len(lines) > _SAMPLE_LINES):  # The sample may cut a card.
        lead = -lead
    if whole[lead] < _LEAST_SHARE_OF_WHOLE_CARDS * len(tried[lead]):
        return list(lines)
    # In one script, a list of bare phrases can seem to change language, but not on every line.
    regular = sum(len(card.translations) == 1 for card in tried[lead])
    is_doubtful = languages.share_a_script and not _block_starts(lines)
    if is_doubtful and regular < _LEAST_SHARE_OF_WHOLE_CARDS * len(tried[lead]):
        return list(lines)
    return [
        Line(card.number, ["\n".join(side) for side in (card.words, card.translations) if side])
        for card in _cards(lines, lead, languages, separator)
    ]


def _cards(lines: Sequence[Line], lead: int, languages: Languages, separator: str) -> list[_Card]:
    """Each line in the leading language starts a card, and those in the other one translate it."""
    starts = _block_starts(lines)
    cards: list[_Card] = []
    card: _Card | None = None
    for line in lines:
        if line.number in starts:
            card = None
        if _is_transcription(line):
            continue
        if not _is_one_sided(line, languages):
            cards.append(_Card(line.number, lead, line.filled[:1], line.filled[1:]))
            card = None
            continue
        text = (", " if separator == "," else "; ").join(line.filled)
        side = side_of(text, languages)
        # A word that both languages have is whichever the card needs next.
        if card and (side == -card.lead or not (side or card.translations)):
            card.translations.append(text)
        elif card and starts and is_sentence(text) and not is_sentence(card.words[0]):
            card.words.append(text)  # This is the word's example.
        else:
            # A block may be the other way round. Without blocks, such a line is a title.
            cards.append(_Card(line.number, side or lead, [text]))
            card = cards[-1] if starts or side != -lead else None
    return cards


def _block_starts(lines: Sequence[Line]) -> set[int]:
    """Empty lines part the cards, unless they stand between all the lines or hardly any."""
    starts = {line.number for above, line in pairwise(lines) if line.number > above.number + 1}
    return starts if len(lines) / 7 <= len(starts) < (len(lines) - 1) * 2 / 3 else set()


def _is_transcription(line: Line) -> bool:
    return len(line.filled) == 1 and bool(_TRANSCRIPTION.fullmatch(line.filled[0]))


def _is_one_sided(line: Line, languages: Languages) -> bool:
    """Whether the line is in one language, though commas may have cut it into cells."""
    if len(line.filled) == 1:
        return True
    return {side_of(cell, languages) for cell in line.filled} in ({FOREIGN}, {NATIVE})
