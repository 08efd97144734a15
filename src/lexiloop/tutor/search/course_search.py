"""Takes each question of a message to the part of the course that can answer it."""

from copy import copy
from dataclasses import replace

from lexiloop.tutor.conversation import Conversation
from lexiloop.tutor.courses.course import Course, Passage
from lexiloop.tutor.courses.graph import KnowledgeGraph
from lexiloop.tutor.search.approved import ApprovedAnswers
from lexiloop.tutor.search.concepts.search import ConceptSearch
from lexiloop.tutor.search.evidence import Evidence, Finding, Similarities
from lexiloop.tutor.search.follow_ups.following import follow, needs_topic
from lexiloop.tutor.search.follow_ups.topic import CurrentTopic
from lexiloop.tutor.search.follow_ups.wishes import Wish, is_filler, wish_of
from lexiloop.tutor.search.index import Index
from lexiloop.tutor.search.notes.search import NotesSearch
from lexiloop.tutor.search.questions import StudentQuestion
from lexiloop.tutor.search.wording import asked_words
from lexiloop.tutor.search.words import split_words


class CourseSearch:
    """An approved answer comes first, then the last topic, then the whole course."""

    def __init__(
        self, index: Index, graph: KnowledgeGraph, similarities: Similarities | None
    ) -> None:
        self._index = index
        self._concepts = ConceptSearch(index, graph, similarities)
        self._take(index.course)
        self._notes: dict[str, NotesSearch] = {}
        first = len(index.passages)
        for language, notes in index.notes.items():
            self._notes[language] = NotesSearch(notes, similarities, first)
            first += len(notes.pieces)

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
                # The first passage is the main one, and a follow-up goes on from the last said.
                texts = [passage.text for passage in finding.evidence.passages]
                conversation = conversation.after_saying(reversed(texts))
            found.append((question, finding))
        return found, replace(conversation, language=language)

    def bare_wish(
        self, question: StudentQuestion, language: str, topic: tuple[str, ...] = ()
    ) -> Wish | None:
        """What a question wants if it has no topic, in itself or in the statements around it."""
        wish = wish_of(question.text)
        if not wish or not all(is_filler(w, question.cues) for w in split_words(question.context)):
            return None
        # "How do I make a list?" has a topic only in notes that have a section on lists.
        notes = self._notes.get(language)
        is_open = wish.kind in ("steps", "reason", "any") or question.has("frame_noun")
        named = notes.names(question) if notes and is_open else ()
        is_new = any(concept not in topic for concept in named) and not question.has("pointer")
        return None if is_new else wish

    def _take(self, course: Course) -> None:
        self._course = course
        self._passages = list(course.passages())
        self._approved = ApprovedAnswers(course)

    def _corrected(self, question: StudentQuestion) -> StudentQuestion:
        index = self._index
        notes = next(iter(index.notes.values()), None)
        correct = (notes if notes and not index.concepts else index).vocabulary.corrected
        words = asked_words(question.text, question.cues)
        return replace(question, corrected=" ".join(correct(w, question.language) for w in words))

    def _find(
        self, question: StudentQuestion, before: Conversation, language: str, said: set[Passage]
    ) -> Finding:
        if approved := self._approved.find(question, after=next(iter(before.topic), "")):
            return Finding(self.all_of(approved, language), (approved,))

        def search(question: StudentQuestion) -> Finding:
            written = self._concepts.find(question, language, said)
            if language not in self._notes or (written.evidence and written.named):
                return written
            noted = self._notes[language].find(question)
            return written if written.evidence and not noted.evidence else noted

        has_topic = any(concept in self._course.concepts for concept in before.topic)
        wish = self.bare_wish(question, language, before.topic)
        if has_topic and (wish or not question.antecedent):
            topic = CurrentTopic(self._course, self._passages, before, language)
            return topic.more(wish.kind) if wish else follow(question, topic, search)
        found = Finding(None) if wish else search(question)
        return Finding(None) if needs_topic(question) and not found.named else found
