"""K = α₁S + α₂C + α₃R."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol

from lexiloop.tutor.adequacy.coherence import Coherence
from lexiloop.tutor.adequacy.relevance import Relevance
from lexiloop.tutor.courses.course import Course


class Meanings(Protocol):
    """What the scorer needs of an embedding model."""

    def cosine(self, one: str, other: str) -> float:
        """How near two texts are in meaning."""


@dataclass(frozen=True)
class Adequacy:
    """One answer's scores."""

    similarity: float  # S
    coherence: float  # C
    relevance: float  # R
    total: float  # K


def weigh(
    similarity: float, coherence: float, relevance: float, weights: Sequence[float]
) -> Adequacy:
    """The paper's formula (3)."""
    parts = (similarity, coherence, relevance)
    return Adequacy(*parts, sum(a * part for a, part in zip(weights, parts, strict=True)))


class Scorer:
    """Scores answers against one course's graph."""

    def __init__(self, course: Course, meanings: Meanings, weights: Sequence[float]) -> None:
        self._meanings = meanings
        self._weights = weights
        self._coherence = Coherence(course)
        self._relevance = Relevance(course)

    def score(self, question: str, answer: str, language: str) -> Adequacy:
        """S, C, R and K of an answer written in one of the course's languages."""
        return weigh(
            self._meanings.cosine(question, answer),
            self._coherence.share(answer, language),
            self._relevance.share(answer, language),
            self._weights,
        )
