"""The steps from a question to the passages of its concepts."""

from lexiloop.tutor.courses.course import Passage
from lexiloop.tutor.courses.graph import KnowledgeGraph
from lexiloop.tutor.search.concepts.mentions import CLEARLY_NAMED
from lexiloop.tutor.search.concepts.picking import gather
from lexiloop.tutor.search.concepts.retrieval import rank
from lexiloop.tutor.search.concepts.scope import is_covered
from lexiloop.tutor.search.evidence import Finding, Similarities
from lexiloop.tutor.search.index import Index
from lexiloop.tutor.search.questions import StudentQuestion


class ConceptSearch:
    """Ranks the concepts, decides whether the best ones cover the question, and picks passages."""

    def __init__(
        self, index: Index, graph: KnowledgeGraph, similarities: Similarities | None
    ) -> None:
        self._index = index
        self._graph = graph
        self._similarities = similarities

    def find(self, question: StudentQuestion, language: str, said: set[Passage]) -> Finding:
        """The evidence in `language`, repeating little of what this reply has `said`."""
        if not self._index.concepts:
            return Finding(None)
        ranking = rank(self._index, question, self._similarities)
        named = tuple(each.concept for each in ranking.candidates if each.named > CLEARLY_NAMED)
        if not is_covered(self._index, ranking):
            return Finding(None, named[:1], named)
        evidence = gather(self._index, self._graph, ranking, language, said)
        sides = 2 if question.has("comparison") else 1
        return Finding(evidence, tuple(evidence.concepts[:sides]), named)
