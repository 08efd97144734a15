"""Takes each question of a message to the part of the course that can answer it."""

from copy import copy
from dataclasses import replace

from lexiloop.tutor.conversation import Conversation
from lexiloop.tutor.courses.course import Course, Passage
from lexiloop.tutor.courses.graph import KnowledgeGraph
from lexiloop.tutor.search.approved import ApprovedAnswers
from lexiloop.tutor.search.concepts import ConceptSearch
from lexiloop.tutor.search.evidence import Evidence, Finding
from lexiloop.tutor.search.follow_ups import bare_wish, follow
from lexiloop.tutor.search.index import Index
from lexiloop.tutor.search.questions import StudentQuestion
from lexiloop.tutor.search.retrieval import Similarities
from lexiloop.tutor.search.topic import Topic
from lexiloop.tutor.search.wording import asked_words


class CourseSearch:
    """An approved answer comes first, then the last topic, then the whole course."""

    def __init__(
        self, index: Index, graph: KnowledgeGraph, similarities: Similarities | None
    ) -> None:
        self._index = index
        self._concepts = ConceptSearch(index, graph, similarities)
        self._take(index.course)

    def with_approved_of(self, course: Course) -> "CourseSearch":
        """The search of a course that differs from this one only in its approved answers."""
        search = copy(self)
        search._take(course)
        return search

    def all_of(self, concept: str, language: str) -> Evidence:
        """Every passage of a concept."""
        own = (passage for passage in self._passages if passage.concept == concept)
        return Evidence(language, tuple(passage for passage in own if passage.language == language))

    def find_all(
        self, questions: list[StudentQuestion], conversation: Conversation, language: str
    ) -> tuple[list[tuple[StudentQuestion, Finding]], Conversation]:
        """Each question with its typos corrected and its finding, and the conversation after."""
        found: list[tuple[StudentQuestion, Finding]] = []
        said: set[Passage] = set()
        for question in map(self._corrected, questions):
            finding = self._find(question, conversation, language, said)
            # After a declined question, "an example?" must not get one of the topic before it.
            if not finding.is_follow_up and (finding.evidence or not said):
                topic = finding.topic if finding.evidence else ()
                conversation = conversation.turned_to(topic, question.text)
            if finding.evidence:
                said.update(finding.evidence.passages)
                conversation = conversation.after_saying(p.text for p in finding.evidence.passages)
            found.append((question, finding))
        return found, replace(conversation, language=language)

    def _take(self, course: Course) -> None:
        self._course = course
        self._passages = list(course.passages())
        self._approved = ApprovedAnswers(course)

    def _corrected(self, question: StudentQuestion) -> StudentQuestion:
        correct = self._index.vocabulary.corrected
        words = asked_words(question.text, question.cues)
        return replace(question, corrected=" ".join(correct(w, question.language) for w in words))

    def _find(
        self, question: StudentQuestion, before: Conversation, language: str, said: set[Passage]
    ) -> Finding:
        if approved := self._approved.find(question, after=next(iter(before.topic), "")):
            return Finding(self.all_of(approved, language), (approved,))

        def search(question: StudentQuestion) -> Finding:
            return self._concepts.find(question, language, said)

        has_topic = any(concept in self._course.concepts for concept in before.topic)
        if has_topic and not question.antecedent:
            return follow(question, Topic(self._course, self._passages, before, language), search)
        return Finding(None) if bare_wish(question) else search(question)
