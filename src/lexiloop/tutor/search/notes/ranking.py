"""Ranks the places in the notes by how much of a question stands in and around each."""

import heapq
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise

from lexiloop.tutor.search.notes.index import NotesIndex, QuestionWord
from lexiloop.tutor.search.pieces import Piece
from lexiloop.tutor.search.questions import StudentQuestion
from lexiloop.tutor.search.words import split_words

# What a word counts for, by where it stands from the sentence that is being scored.
NEXT_SENTENCE = 0.7
SAME_PARAGRAPH = 0.6
IN_HEADING = 0.7
NEXT_PARAGRAPH = 0.4
SAME_SECTION = 0.25
IN_CODE = 0.85

SIDE_BY_SIDE = 0.3  # This is added for two words that the question has side by side too.
NAMED = 0.2  # This is added in the section that the question calls by name.
THEME = 0.1
DEFINES = 0.25
HAS_NUMBER = 0.05
BY_MEANING = 1.0
PARAGRAPHS_READ = 20
NEAREST_READ = 5

# These are in characters. A slide's paragraphs are short, so several can count as the next.
PARAGRAPH = 1200
NEARBY = 500
LONG_PIECE = 400


@dataclass(frozen=True)
class RankedPiece:
    """A sentence or a block that may hold the answer."""

    number: int
    score: float  # This is near 1 when the sentence itself has all of the question.
    presence: tuple[float, ...]  # It tells how near each of the question's words stands.
    cosine: float  # This is 0 without embeddings.


def rank_places(
    index: NotesIndex,
    words: list[QuestionWord],
    question: StudentQuestion,
    named: Mapping[str, set[str]],
    cosines: Sequence[float],
) -> list[RankedPiece]:
    """The pieces of the likeliest paragraphs, best first.

    `named` has the words that name each concept. `cosines` is empty without embeddings.
    """
    total = sum(word.weight for word in words) or 1.0
    sections = [Counter(index.pieces[n].passage.concept for n in word.pieces) for word in words]
    themes = _themes(words, sections)
    nearest = heapq.nlargest(NEAREST_READ, range(len(cosines)), key=cosines.__getitem__)
    starts = [index.start_of[concept] for concept in named]
    others = [index.paragraph_of[number] for number in (*starts, *nearest)]
    places = []
    for paragraph in dict.fromkeys([*_likely_paragraphs(index, words, themes), *others]):
        for number in index.paragraphs[paragraph]:
            concept = index.pieces[number].passage.concept
            around = _around(index, number)
            presence = tuple(
                _presence(index, word, concept, around) or SAME_SECTION * (concept in section)
                for word, section in zip(words, sections, strict=True)
            )
            found = sum(word.weight * share for word, share in zip(words, presence, strict=True))
            found += themes.get(concept, 0.0)
            found += NAMED * sum(w.weight for w in words if w.text in named.get(concept, ()))
            found += _wording_bonus(index, number, words, question)
            cosine = cosines[number] if cosines else 0.0
            places.append(
                RankedPiece(number, found / total + BY_MEANING * cosine, presence, cosine)
            )
    return sorted(places, key=lambda place: (-place.score, place.number))


def _themes(words: list[QuestionWord], sections: list[Counter[str]]) -> dict[str, float]:
    """A bonus for each section that dwells on the words, over one that has them in passing."""
    themes: dict[str, float] = defaultdict(float)
    for word, counts in zip(words, sections, strict=True):
        for concept, count in counts.items():
            dwelling = count / (count + 3) + word.headings.get(concept, 0.0)
            themes[concept] += THEME * word.weight * dwelling
    return themes


def _likely_paragraphs(
    index: NotesIndex, words: list[QuestionWord], themes: Mapping[str, float]
) -> list[int]:
    scores: dict[int, float] = defaultdict(float)
    for word in words:
        holders = {index.paragraph_of[index.start_of[concept]] for concept in word.headings}
        for paragraph in holders:
            scores[paragraph] += word.weight / 2
        for paragraph in {index.paragraph_of[number] for number in word.pieces}:
            scores[paragraph] += word.weight
    # A section says what it is about in its heading, and need not repeat it in each paragraph.
    for paragraph in scores:
        numbers = index.paragraphs[paragraph]
        concept = index.pieces[numbers.start].passage.concept
        scores[paragraph] += themes.get(concept, 0.0)
        for word in words:
            if concept in word.headings and not any(number in word.pieces for number in numbers):
                scores[paragraph] += word.weight * IN_HEADING
    return heapq.nlargest(PARAGRAPHS_READ, scores, key=lambda each: (scores[each], -each))


def _around(index: NotesIndex, number: int) -> dict[int, float]:
    """A piece and those near it in its section, each with what a word there counts for."""
    concept, paragraph = index.pieces[number].passage.concept, index.paragraph_of[number]
    shares = {number: 1.0}
    for others in (range(number - 1, -1, -1), range(number + 1, len(index.pieces))):
        distance = 0
        for other in others:
            is_own = index.paragraph_of[other] == paragraph
            is_far = distance > (PARAGRAPH if is_own else NEARBY)
            if is_far or index.pieces[other].passage.concept != concept:
                break
            in_paragraph = SAME_PARAGRAPH if distance else NEXT_SENTENCE
            shares[other] = in_paragraph if is_own else NEXT_PARAGRAPH
            distance += len(index.pieces[other].text)
    return {other: share * _density(index.pieces[other]) for other, share in shares.items()}


def _density(piece: Piece) -> float:
    """Long code or a long table holds many words by chance."""
    length = min(1.0, max(0.5, (LONG_PIECE / len(piece.text)) ** 0.5)) if piece.is_block else 1.0
    return length * (IN_CODE if piece.is_code else 1.0)


def _presence(
    index: NotesIndex, word: QuestionWord, concept: str, around: dict[int, float]
) -> float:
    parents = index.course.concepts[concept].part_of
    return max(
        IN_HEADING * _same(word.headings.get(concept, 0.0)),
        0.0,
        *(NEXT_PARAGRAPH * _same(word.headings.get(parent, 0.0)) for parent in parents),
        *(share * _same(word.pieces[n]) for n, share in around.items() if n in word.pieces),
    )


def _same(likeness: float) -> float:
    """Another form of a word is as good as the word, and a relative nearly so."""
    return min(1.0, likeness + 0.15) if likeness else 0.0


def _wording_bonus(
    index: NotesIndex, number: int, words: list[QuestionWord], question: StudentQuestion
) -> float:
    inside = [word for word in words if number in word.pieces]
    if not inside:
        return 0.0
    text, cues = index.pieces[number].text, question.cues
    written = split_words(text)
    weight = sum(word.weight for word in inside)
    asked = {word.text for word in inside}
    content = [word for word in written if word not in cues.function_words or word in asked]
    bonus = sum(
        SIDE_BY_SIDE * min(one.weight, other.weight)
        for one, other in pairwise(words)
        if number in one.pieces and number in other.pieces
        if any(
            (a in one.forms and b in other.forms) or (b in one.forms and a in other.forms)
            for a, b in pairwise(content)
        )
    )
    if question.has("wants_number") and any(map(str.isdigit, text)):
        bonus += HAS_NUMBER * weight
    if question.has("definition") and len(words) <= 3:
        marked = " ".join("X" if any(w in word.forms for word in inside) else w for w in written)
        bonus += DEFINES * weight * bool(cues.positions("defines", marked.lower().split()))
    return bonus
