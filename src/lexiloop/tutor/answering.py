"""The tutor: a student's message in, a reply that is ready to send out."""

from dataclasses import dataclass, replace

from lexiloop.settings import Settings
from lexiloop.tutor.assembly import Assembly
from lexiloop.tutor.courses.course import Course, Passage
from lexiloop.tutor.courses.graph import KnowledgeGraph
from lexiloop.tutor.generators import Generator
from lexiloop.tutor.generators.course import CourseText
from lexiloop.tutor.phrases import LANGUAGES, phrase
from lexiloop.tutor.search.evidence import Evidence, gather
from lexiloop.tutor.search.index import MAX_WORDS, Index
from lexiloop.tutor.search.questions import (
    QuestionType,
    StudentQuestion,
    detect_language,
    split_questions,
)
from lexiloop.tutor.search.retrieval import Similarities, rank
from lexiloop.tutor.search.scope import is_covered
from lexiloop.tutor.search.words import split_words

MAX_CHARACTERS = 10_000
MAX_QUESTIONS = 10


@dataclass(frozen=True)
class Part:
    """The answer to one question, or the words that decline it."""

    question: str
    type: QuestionType
    answer: str
    answered: bool
    concepts: tuple[str, ...] = ()  # ids, the main one first
    evidence: Evidence | None = None


@dataclass(frozen=True)
class TutorReply:
    """Plain text to send. It has no parts when the message held no question or was too long."""

    language: str
    text: str
    parts: tuple[Part, ...] = ()
    read_next: tuple[str, ...] = ()  # concept ids
    is_cut_short: bool = False  # the message held more than MAX_QUESTIONS

    @property
    def answered(self) -> bool:
        """Whether any of the questions got an answer."""
        return any(part.answered for part in self.parts)


class Tutor:
    """Answers from one course. It keeps nothing between messages, and threads may share it."""

    def __init__(
        self,
        index: Index,
        generator: Generator | None = None,
        similarities: Similarities | None = None,
    ) -> None:
        self.course: Course = index.course
        self._index = index
        self._graph = KnowledgeGraph(index.course)
        self._generator = generator or CourseText()
        self._similarities = similarities

    def answer(self, text: str, language: str | None = None, *, insist: bool = False) -> TutorReply:
        """Answer each question in the text; this blocks.

        `language` is the asker's own, for when the question's is unclear or not in the course.
        With `insist` it comes before the question's.
        """
        offered = self.course.languages
        asked_in = detect_language(text[:MAX_CHARACTERS], offered)
        wanted = [language, asked_in] if insist else [asked_in, language]
        explain_in = _first(wanted, offered) or offered[0]
        # A refusal needs none of the course's text, so it can be in a language the course lacks.
        refuse_in = (
            _first([asked_in], offered) or _first([language, asked_in], LANGUAGES) or explain_in
        )
        if len(text) > MAX_CHARACTERS:
            return TutorReply(refuse_in, phrase(refuse_in, "too-long", limit=MAX_CHARACTERS))
        every = split_questions(text, asked_in or explain_in)
        questions = [self._corrected(question) for question in every[:MAX_QUESTIONS]]
        if not questions:
            return TutorReply(refuse_in, self._phrase(refuse_in, "no-question"))

        said: set[Passage] = set()
        found = [(q, self._retrieve(q, explain_in, said)) for q in questions]
        reply_in = explain_in if any(evidence for _, evidence in found) else refuse_in
        parts = tuple(self._part(question, evidence, reply_in) for question, evidence in found)
        used = list(dict.fromkeys(concept for part in parts for concept in part.concepts))
        main = [part.concepts[0] for part in parts if part.concepts]
        read_next = self._graph.read_next(main, used)
        paragraphs = [*_bodies(parts), self._footer(used, read_next, reply_in)]
        if is_cut_short := len(every) > MAX_QUESTIONS:
            paragraphs.append(phrase(reply_in, "too-many", limit=MAX_QUESTIONS))
        whole = "\n\n".join(filter(None, paragraphs))
        return TutorReply(reply_in, whole, parts, tuple(read_next), is_cut_short)

    def explain(self, concept: str, language: str) -> TutorReply:
        """All that the course says of a concept, in one of its languages."""
        passages = (p for p in self.course.passages() if p.concept == concept)
        evidence = Evidence(language, tuple(p for p in passages if p.language == language))
        name = self.course.name_of(concept, language)
        text = CourseText().generate(name, evidence)
        part = Part(name, "theoretical", text, True, (concept,), evidence)
        return TutorReply(
            language, text, (part,), tuple(self._graph.read_next([concept], [concept]))
        )

    def _corrected(self, question: StudentQuestion) -> StudentQuestion:
        correct = self._index.vocabulary.corrected
        words = (
            correct(word, question.language) for word in split_words(question.text)[:MAX_WORDS]
        )
        return replace(question, corrected=" ".join(words))

    def _retrieve(
        self, question: StudentQuestion, language: str, said: set[Passage]
    ) -> Evidence | None:
        ranking = rank(self._index, question, self._similarities)
        if not is_covered(self._index, ranking):
            return None
        evidence = gather(self._index, self._graph, ranking, language, said)
        said.update(evidence.passages)
        return evidence

    def _part(self, question: StudentQuestion, evidence: Evidence | None, language: str) -> Part:
        if evidence is None:
            refusal = self._phrase(language, "not-covered")
            return Part(question.text, question.type, refusal, answered=False)
        answer = self._generator.generate(question.text, evidence)
        return Part(question.text, question.type, answer, True, tuple(evidence.concepts), evidence)

    def _footer(self, used: list[str], read_next: list[str], language: str) -> str:
        lists = {"concepts": used, "read-next": read_next}
        return "\n".join(
            phrase(language, key, names="; ".join(self.course.name_of(c, language) for c in ids))
            for key, ids in lists.items()
            if ids
        )

    def _phrase(self, language: str, key: str) -> str:
        return phrase(language, key, course=self.course.title(language))


def _first(wanted: list[str | None], available: tuple[str, ...]) -> str | None:
    return next((language for language in wanted if language in available), None)


def _bodies(parts: tuple[Part, ...]) -> list[str]:
    if len(parts) == 1:
        return [parts[0].answer]
    return [f"{number}) {part.question}\n{part.answer}" for number, part in enumerate(parts, 1)]


def open_tutor(course: str, settings: Settings) -> Tutor:
    """The tutor of a built-in course or a course folder. Open it once and keep it."""
    parts = Assembly(course, settings)
    return Tutor(parts.index, parts.generator(), parts.similarities())
