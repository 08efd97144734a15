"""Ranks a course's concepts and passages for a question."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from lexiloop.tutor.courses.course import Passage
from lexiloop.tutor.search.concepts.mentions import NAMED, Mention, find_mentions
from lexiloop.tutor.search.evidence import Similarities
from lexiloop.tutor.search.index import Index, Term
from lexiloop.tutor.search.questions import StudentQuestion, split_lead_in

# What a word adds to a concept's score, by where the concept has it.
IN_FULL_NAME = 1.0
IN_PARENTS_NAME = 0.5  # "which activation function…" is about one of its kinds
IN_PART_OF_NAME = 0.3
IN_BEST_PASSAGE = 1.0
THROUGHOUT_TEXT = 0.6
BY_MEANING = 1.0

# What a word counts for, by where the question has it.
PAIR_SHARE = 0.15
FRAME_SHARE = 0.35
CONTEXT_SHARE = 0.6
ASIDE_SHARE = 0.2
OWN_NAME_SHARE = 0.3

SPECIFIC_NAME = 0.3  # a question whose name weighs less leans on its context


@dataclass(frozen=True)
class ConceptMatch:
    """A concept that may hold the answer."""

    concept: str
    score: float
    named: float  # the strength of its best mention
    positions: frozenset[int]  # of that mention
    similarity: float | None  # of its nearest passage by meaning, given embeddings


@dataclass(frozen=True)
class Ranking:
    """All that retrieval knows about one question."""

    question: StudentQuestion
    asked: list[Term]  # the words of the question proper
    around: list[Term]  # the words of its context, where it leans on them
    mentions: list[Mention]  # positions count through `asked`, then `around`
    candidates: list[ConceptMatch]  # best first
    relevance: dict[Passage, float]  # to what is asked beyond a concept's name


def rank(
    index: Index, question: StudentQuestion, similarities: Similarities | None = None
) -> Ranking:
    """Score concepts by their names, by their text and, given embeddings, by meaning."""
    lead_in, text = split_lead_in(question)
    asked = index.terms(text, question.language)
    is_specific = any(
        mention.strength > NAMED and _weight(asked, mention) > SPECIFIC_NAME
        for mention in find_mentions(index, asked, question.cues)
    )
    points_back = question.has("anaphor") and not question.context.strip() and not lead_in
    context = question.antecedent if points_back else f"{question.context} {lead_in}"
    around = index.terms(context, question.language)
    leans = not is_specific or question.has("anaphor")
    share = CONTEXT_SHARE if leans else ASIDE_SHARE

    terms = [*asked, *around]
    mentions = find_mentions(index, terms, question.cues)
    weights = {term.word: share * term.weight for term in around}
    weights |= {term.word: term.weight for term in asked}
    pairs = index.pairs(terms)
    weights |= {pair.word: PAIR_SHARE * pair.weight for pair in pairs}
    distinct = list({term.word: term for term in [*around, *asked, *pairs]}.values())
    cosines = similarities(f"{context} {text}" if leans else text) if similarities else None

    scorer = _Scorer(index, terms, distinct, weights, mentions, cosines)
    candidates = sorted(map(scorer.candidate, index.concepts), key=lambda c: -c.score)
    candidates = [candidate for candidate in candidates if candidate.score > 0]
    return Ranking(question, asked, around if leans else [], mentions, candidates, scorer.relevance)


def _weight(terms: list[Term], mention: Mention) -> float:
    return sum(terms[position].weight for position in mention.positions)


class _Scorer:
    def __init__(
        self,
        index: Index,
        terms: list[Term],
        distinct: list[Term],
        weights: dict[str, float],
        mentions: list[Mention],
        cosines: Sequence[float] | None,
    ) -> None:
        self._index = index
        self._terms = [term for term in distinct if term.forms]
        self._name_weights = weights
        self._weights = {
            t.word: weights[t.word] * (1 if t.topical else FRAME_SHARE) for t in distinct
        }
        self._cosines = cosines
        self._total = sum(self._weights[term.word] for term in self._terms) or 1.0
        self._best_mention = {m.concept: m for m in sorted(mentions, key=lambda m: m.strength)}
        self._named: dict[str, dict[str, float]] = defaultdict(dict)
        for mention in sorted(mentions, key=lambda m: m.strength):
            for position in mention.positions:
                self._named[mention.concept][terms[position].word] = mention.strength
        self.relevance: dict[Passage, float] = {}

    def candidate(self, concept: str) -> ConceptMatch:
        numbers = self._index.passages_of[concept]
        for number in numbers:
            meaning = self._cosines[number] if self._cosines else 0.0
            overlap = self._overlap(number, self._named[concept]) / self._total
            self.relevance[self._index.passages[number]] = overlap + meaning / 2
        similarity = max(self._cosines[number] for number in numbers) if self._cosines else None
        by_words = (self._by_name(concept) + self._by_text(concept)) / self._total
        score = by_words + BY_MEANING * (similarity or 0.0)
        mention = self._best_mention.get(concept, Mention(concept, frozenset(), 0.0))
        return ConceptMatch(concept, score, mention.strength, mention.positions, similarity)

    def _by_name(self, concept: str) -> float:
        node = self._index.course.concepts[concept]
        shares = {
            word: IN_PARENTS_NAME * strength
            for parent in (*node.is_a, *node.part_of)
            for word, strength in self._named[parent].items()
        }
        shares |= {word: IN_FULL_NAME * value for word, value in self._named[concept].items()}
        return sum(self._name_weights[word] * share for word, share in shares.items())

    def _by_text(self, concept: str) -> float:
        numbers = self._index.passages_of[concept]
        score = IN_BEST_PASSAGE * max(self._overlap(number, {}) for number in numbers)
        for term in self._terms:
            count = sum(term.passages.get(number, 0.0) for number in numbers)
            # As in BM25: repeats count less and less, and less still in a long text.
            saturated = count / (count + 1 + len(numbers) / 20)
            in_name = term.names.get(concept, 0.0)
            score += self._weights[term.word] * (
                IN_PART_OF_NAME * in_name + THROUGHOUT_TEXT * saturated
            )
        return score

    def _overlap(self, number: int, named: dict[str, float]) -> float:
        """The weight of the question's words in a passage; a concept's own name says little."""
        return sum(
            self._weights[term.word] * likeness * (OWN_NAME_SHARE if term.word in named else 1.0)
            for term in self._terms
            if (likeness := term.passages.get(number))
        )
