"""Chooses what to quote around the best places, so that the fact is on the first screen."""

from collections.abc import Sequence

from lexiloop.tutor.search.notes.index import NotesIndex
from lexiloop.tutor.search.notes.ranking import RankedPiece
from lexiloop.tutor.search.pieces import Piece

MAX_CHARACTERS = 880
CLOSE_SECOND = 0.8  # A place elsewhere is quoted too if it has this share of the best score.
SHORT = 300  # An excerpt with fewer characters runs on into the next paragraph.


def excerpt(index: NotesIndex, places: Sequence[RankedPiece]) -> list[Piece]:
    """The best place among its neighbours, then any close second."""
    best = places[0]
    scores = {place.number: place.score for place in places}
    paragraph = index.paragraph_of[best.number]
    close = [place.number for place in places[1:4] if place.score >= CLOSE_SECOND * best.score]
    chosen = _with_lead_in(index, best.number)
    for number in close[:2]:
        is_new = all(index.pieces[number].text != index.pieces[other].text for other in chosen)
        if is_new and _size(index, [*chosen, number]) <= MAX_CHARACTERS:
            chosen.append(number)
    own = index.paragraphs[paragraph]
    for number in sorted(own, key=lambda n: (abs(n - best.number) - scores.get(n, 0.0), -n)):
        touches = number - 1 in chosen or number + 1 in chosen
        if number not in chosen and touches and _size(index, [*chosen, number]) <= MAX_CHARACTERS:
            chosen.append(number)
    near = sorted(number for number in chosen if own.start - 1 <= number < own.stop)
    far = sorted(number for number in chosen if number not in near)
    near += _sequel(index, near, room=SHORT - _size(index, chosen))
    far = [n for number in far for n in (number, *_introduced(index, number))]
    return [index.pieces[number] for number in dict.fromkeys([*near, *far])]


def opening(index: NotesIndex, concept: str, room: int = MAX_CHARACTERS) -> list[Piece]:
    """A section from its start, or a term's definition and what follows it in its paragraph."""
    start = index.start_of[concept]
    is_term = index.pieces[start].passage.concept != concept
    chosen = [start]
    while _follows(index, chosen[-1]) and _size(index, [*chosen, chosen[-1] + 1]) <= room:
        if is_term and index.paragraph_of[chosen[-1] + 1] != index.paragraph_of[start]:
            break
        chosen.append(chosen[-1] + 1)
    return [index.pieces[number] for number in (*chosen, *_introduced(index, chosen[-1]))]


def examples(index: NotesIndex, concept: str) -> list[Piece]:
    """The start of what stands under a section's heading "Example", which seldom names it."""
    chosen: list[int] = []
    for number, piece in enumerate(index.pieces):
        if piece.passage.concept == concept and piece.passage.kind == "example":
            if chosen and _size(index, [*chosen, number]) > MAX_CHARACTERS:
                break
            chosen.append(number)
    return [index.pieces[number] for number in chosen]


def _with_lead_in(index: NotesIndex, number: int) -> list[int]:
    """A block comes with the sentence before it, which says what it shows."""
    has_lead_in = number and _follows(index, number - 1) and not index.pieces[number - 1].is_block
    return [number - 1, number] if index.pieces[number].is_block and has_lead_in else [number]


def _sequel(index: NotesIndex, chosen: list[int], room: int) -> list[int]:
    """The block that the excerpt leads up to, and more text if the excerpt is short."""
    added = _introduced(index, chosen[-1])
    while _size(index, added) < room and _follows(index, last := [*chosen, *added][-1]):
        if index.pieces[last].is_block:
            break
        added += [last + 1, *_introduced(index, last + 1)]
    return added


def _introduced(index: NotesIndex, number: int) -> list[int]:
    if not _follows(index, number) or index.pieces[number].is_block:
        return []
    leads_on = index.pieces[number + 1].is_block or index.pieces[number].text.endswith(":")
    return [number + 1] if leads_on else []


def _follows(index: NotesIndex, number: int) -> bool:
    """Whether the section goes on after this piece."""
    concepts = [piece.passage.concept for piece in index.pieces[number : number + 2]]
    return len(concepts) == 2 and concepts[0] == concepts[1]


def _size(index: NotesIndex, numbers: Sequence[int]) -> int:
    return sum(len(index.pieces[number].text) + 2 for number in numbers)
