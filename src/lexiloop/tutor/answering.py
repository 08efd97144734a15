"""The tutor: a student's message in, a reply that is ready to send out."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from copy import copy
from dataclasses import dataclass, field, replace

from lexiloop.settings import Settings
from lexiloop.tutor.assembly import Assembly
from lexiloop.tutor.conversation import Conversation
from lexiloop.tutor.courses.course import Course
from lexiloop.tutor.courses.graph import KnowledgeGraph
from lexiloop.tutor.courses.loading import course_folder
from lexiloop.tutor.generators import Generator
from lexiloop.tutor.generators.course import CourseText
from lexiloop.tutor.phrases import LANGUAGES, phrase
from lexiloop.tutor.search.approved import ApprovedAnswer, is_approved
from lexiloop.tutor.search.course_search import CourseSearch
from lexiloop.tutor.search.evidence import Evidence, Finding, Similarities
from lexiloop.tutor.search.follow_ups.wishes import wish_of
from lexiloop.tutor.search.index import Index
from lexiloop.tutor.search.intents import asks_for_teacher, says_unhelpful, without_call_for_teacher
from lexiloop.tutor.search.questions import (
    QuestionType,
    StudentQuestion,
    detect_language,
    split_questions,
)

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
    topic: tuple[str, ...] = ()  # what it is about; for a declined one, the nearest concept if any
    is_follow_up: bool = False
    exhausted: bool = False  # a follow-up on which the course has nothing more
    sources: tuple[str, ...] = ()  # the files and sections or pages of the notes that it quotes


@dataclass(frozen=True)
class TutorReply:
    """Plain text to send. It has no parts when the message held no question or was too long."""

    language: str
    text: str
    parts: tuple[Part, ...] = ()
    read_next: tuple[str, ...] = ()  # concept ids
    is_cut_short: bool = False  # the message held more than MAX_QUESTIONS
    conversation: Conversation = field(default_factory=Conversation)  # for the next message
    wants_teacher: bool = False  # the text is empty if nothing else was asked
    says_unhelpful: bool = False  # of the answer before this one

    @property
    def exhausted(self) -> bool:
        """Whether a follow-up found that the course has nothing more."""
        return any(part.exhausted for part in self.parts)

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
        reopen: Callable[[], "Tutor | None"] | None = None,
    ) -> None:
        self.course: Course = index.course
        self._graph = KnowledgeGraph(index.course)
        self._search = CourseSearch(index, self._graph, similarities)
        self._generator = generator or CourseText()
        self._reopen = reopen

    def refreshed(self) -> "Tutor":
        """This tutor, or a new one if the course's files have changed since `open_tutor`."""
        return (self._reopen and self._reopen()) or self

    def with_answers(self, answers: Iterable[ApprovedAnswer]) -> "Tutor":
        """A tutor that also has these approved answers. It shares this one's indexes."""
        added = {answer.id: answer.as_concept(self.course.languages) for answer in answers}
        tutor = copy(self)
        tutor.course = replace(self.course, concepts={**self.course.concepts, **added})
        tutor._graph = KnowledgeGraph(tutor.course)
        tutor._search = self._search.with_approved_of(tutor.course)
        return tutor

    def answer(
        self,
        text: str,
        language: str | None = None,
        *,
        insist: bool = False,
        conversation: Conversation | None = None,
        is_question: bool = False,
    ) -> TutorReply:
        """Answer each question in the text; this blocks.

        `language` is the asker's own, for when the question's is unclear or not in the course.
        With `insist` it comes before the question's. `conversation` is that of the last reply.
        `is_question` says that the text was sent as a question, however it is worded.
        """
        before = conversation or Conversation()
        asked_in, explain_in, refuse_in = self._languages(text, language, before, insist=insist)
        if len(text) > MAX_CHARACTERS:
            too_long = phrase(refuse_in, "too-long", limit=MAX_CHARACTERS)
            return TutorReply(refuse_in, too_long, conversation=before)
        wants_teacher, unhelpful = asks_for_teacher(text), says_unhelpful(text)
        if wants_teacher:
            text, is_question = without_call_for_teacher(text), False
        questions = split_questions(text, asked_in, is_question=is_question)
        if wants_teacher:
            questions = [question for question in questions if _is_apart_from_call(question)]
        is_first = len(questions) == 1 and not before.question
        if questions and not (is_first and self._search.bare_wish(questions[0], explain_in)):
            reply = self._reply(questions, before, explain_in, refuse_in)
        else:
            notice = self._phrase(refuse_in, "which-topic" if questions else "no-question")
            reply = TutorReply(refuse_in, "" if wants_teacher else notice, conversation=before)
        return replace(reply, wants_teacher=wants_teacher, says_unhelpful=unhelpful)

    def explain(
        self, concept: str, language: str, conversation: Conversation | None = None
    ) -> TutorReply:
        """All that the course says of a concept, in one of its languages."""
        evidence = self._search.all_of(concept, language)
        name = self.course.name_of(concept, language)
        text = CourseText().generate(name, evidence)
        part = Part(name, "theoretical", text, True, (concept,), evidence, (concept,))
        after = replace(conversation or Conversation(), language=language)
        after = after.turned_to((concept,), name).after_saying(p.text for p in evidence.passages)
        read_next = tuple(self._graph.read_next([concept], [concept]))
        return TutorReply(language, text, (part,), read_next, conversation=after)

    def _languages(
        self, text: str, own: str | None, before: Conversation, *, insist: bool
    ) -> tuple[str, str, str]:
        """The languages to read the message in, to explain in and to refuse in."""
        offered = self.course.languages
        wish = wish_of(text)
        asked_in = (wish and wish.language) or detect_language(text[:MAX_CHARACTERS], offered)
        wanted = [own, asked_in] if insist else [asked_in, before.language, own]
        explain_in = _first(wanted, offered) or offered[0]
        # A refusal needs none of the course's text, so it can be in a language the course lacks.
        refuse_in = _first([asked_in], offered) or _first([own, asked_in], LANGUAGES) or explain_in
        return asked_in or explain_in, explain_in, refuse_in

    def _reply(
        self, every: list[StudentQuestion], before: Conversation, explain_in: str, refuse_in: str
    ) -> TutorReply:
        questions = every[:MAX_QUESTIONS]
        found, after = self._search.find_all(questions, before, explain_in)
        reply_in = explain_in if any(finding.evidence for _, finding in found) else refuse_in
        parts = tuple(self._part(*each, explain_in, reply_in) for each in found)
        used = list(dict.fromkeys(concept for part in parts for concept in part.concepts))
        main = [part.concepts[0] for part in parts if part.concepts]
        read_next = self._graph.read_next(main, used)
        paragraphs = [*_bodies(parts, reply_in), self._footer(used, read_next, reply_in)]
        if is_cut_short := len(every) > MAX_QUESTIONS:
            paragraphs.append(phrase(reply_in, "too-many", limit=MAX_QUESTIONS))
        whole = "\n\n".join(filter(None, paragraphs))
        return TutorReply(reply_in, whole, parts, tuple(read_next), is_cut_short, after)

    def _part(
        self, question: StudentQuestion, finding: Finding, explain_in: str, language: str
    ) -> Part:
        evidence, topic = finding.evidence, finding.topic
        name = self.course.name_of(topic[0], explain_in) if topic else ""
        remark = self._phrase(language, finding.remark or "not-covered", name=name)
        part = Part(
            question.text,
            question.type,
            remark,
            answered=False,
            topic=topic,
            is_follow_up=finding.is_follow_up,
        )
        if evidence is None:
            return replace(part, exhausted=finding.is_follow_up)
        # A generator has no question to go by in "more", and must not reword code or the teacher.
        has_lines = any(p.form != "text" for p in evidence.passages if p.kind != "recipe")
        is_quoted = finding.is_follow_up or has_lines or is_approved(topic[0])
        answer = (CourseText() if is_quoted else self._generator).generate(question.text, evidence)
        return replace(
            part,
            answer=f"{remark}\n{answer}" if finding.remark else answer,
            answered=True,
            concepts=tuple(dict.fromkeys([*topic, *evidence.concepts])),
            evidence=evidence,
            sources=tuple(dict.fromkeys(p.source for p in evidence.passages if p.source)),
        )

    def _footer(self, used: list[str], read_next: list[str], language: str) -> str:
        lists = {"concepts": used, "read-next": read_next}
        return "\n".join(
            phrase(language, key, names="; ".join(self.course.name_of(c, language) for c in ids))
            for key, ids in lists.items()
            if ids
        )

    def _phrase(self, language: str, key: str, **values: str) -> str:
        return phrase(language, key, course=self.course.title(language), **values)


def _first(wanted: list[str | None], available: tuple[str, ...]) -> str | None:
    return next((language for language in wanted if language in available), None)


def _is_apart_from_call(question: StudentQuestion) -> bool:
    """Whether it is a question of its own, and not the student's reason for wanting the teacher."""
    is_asked = "?" in question.text or question.has("opener")
    return is_asked and not wish_of(question.text)


def _bodies(parts: tuple[Part, ...], language: str) -> list[str]:
    bodies = [
        f"{part.answer}\n\n{phrase(language, 'source', places='; '.join(part.sources))}"
        if part.sources
        else part.answer
        for part in parts
    ]
    if len(parts) == 1:
        return bodies
    numbered = enumerate(zip(parts, bodies, strict=True), 1)
    return [f"{number}) {part.question}\n{body}" for number, (part, body) in numbered]


def open_tutor(course: str, settings: Settings) -> Tutor:
    """The tutor of a built-in course or a course folder. Open it once and keep it."""
    opened = _files(course)

    def reopen() -> Tutor | None:
        return open_tutor(course, settings) if _files(course) != opened else None

    parts = Assembly(course, settings)
    return Tutor(parts.index, parts.generator(), parts.similarities(), reopen)


def _files(course: str) -> set[tuple[str, int, int]]:
    """The name, time and size of each of a course's files."""
    files = set()
    for path in course_folder(course).glob("*.[yY]*[lL]"):
        with suppress(OSError):  # An editor may be replacing the file just now.
            files.add((path.name, path.stat().st_mtime_ns, path.stat().st_size))
    return files
