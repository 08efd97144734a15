"""Answers from the grammar course of the language being learned."""

import threading
from dataclasses import dataclass
from functools import cache, partial

import structlog

from lexiloop.errors import LexiloopError
from lexiloop.languages.built_in import RULES
from lexiloop.llm.errors import ModelUnavailableError
from lexiloop.services.ask.exchanges import Asker
from lexiloop.services.ask.threads import patiently, quickly
from lexiloop.services.runtime import model_calls
from lexiloop.services.runtime.context import AppContext
from lexiloop.services.runtime.errors import StaleError
from lexiloop.settings import Settings
from lexiloop.tutor.answering import MAX_QUESTIONS, Tutor, TutorReply, open_tutor
from lexiloop.tutor.conversation import Conversation
from lexiloop.tutor.courses.loading import load_course
from lexiloop.tutor.mail.chat import with_approved
from lexiloop.tutor.search.index import Index

COURSES = {code: rules.tutor_course for code, rules in RULES.items() if rules.tutor_course}

log = structlog.get_logger()

_opening = threading.Lock()


@dataclass(frozen=True)
class TutorAnswer:
    question: str
    text: str | None  # It is None when the course does not cover the question.
    concept: str | None  # For a declined question, this is the nearest one.
    is_exhausted: bool  # It is a follow-up, and the course has nothing more.
    sources: tuple[str, ...]


@dataclass(frozen=True)
class Explanation:
    """The answers to one message. There are none if it contained no question."""

    target: str
    language: str
    answers: tuple[TutorAnswer, ...]
    topics: tuple[str, ...]
    read_next: dict[str, str]  # These are concepts' names, by their ids.
    cut_at: int | None  # This is the limit on questions, if the message went over it.
    conversation: Conversation
    wants_teacher: bool
    says_unhelpful: bool

    @property
    def declined(self) -> list[str]:
        return [answer.question for answer in self.answers if answer.text is None]

    @property
    def text(self) -> str:
        return "\n\n".join(answer.text for answer in self.answers if answer.text)


async def answer(context: AppContext, who: Asker, text: str) -> Explanation:
    settings, course = context.settings, COURSES[who.target]

    def ask(tutor: Tutor) -> Explanation:
        tutor = with_approved(tutor, settings.data_dir)
        language, before = _language(who, tutor), who.conversation
        read = partial(tutor.answer, text, language, insist=True, conversation=before)
        reply = read()
        # Neither "in, on, at" nor "hello" looks like a question, but only the first has an answer.
        if not reply.parts and (taken_whole := read(is_question=True)).answered:
            reply = taken_whole
        return _view(who.target, tutor, reply)

    plain = await quickly(lambda: ask(plain_tutor(course)))
    if settings.tutor_generator == "course" and not settings.tutor_embeddings:
        return plain
    if settings.tutor_generator == "model":
        try:
            for _ in plain.answers:
                await model_calls.admit(context, who.user_id)
        except ModelUnavailableError:
            return plain
    return await patiently(lambda: ask(_configured_tutor(course, settings)))


async def explain(who: Asker, target: str, concept: str) -> Explanation:
    """The button supplies `target`, since the learner may have changed language since."""

    def work() -> Explanation:
        tutor = plain_tutor(COURSES[target]) if target in COURSES else None
        if tutor is None or concept not in tutor.course.concepts:
            raise StaleError
        return _view(target, tutor, tutor.explain(concept, _language(who, tutor), who.conversation))

    return await quickly(work)


@cache
def plain_tutor(course: str) -> Tutor:
    return Tutor(Index(load_course(course)))


def _language(who: Asker, tutor: Tutor) -> str:
    """Choose the language of the explanation.

    No course is explained in the language that it teaches, although a learner may have that as
    their interface.
    """
    offered = tutor.course.languages
    return next((code for code in (who.interface, who.native, "en") if code in offered), offered[0])


def _view(target: str, tutor: Tutor, reply: TutorReply) -> Explanation:
    used = dict.fromkeys(concept for part in reply.parts for concept in part.concepts)
    answers = (
        TutorAnswer(
            part.question,
            part.answer if part.answered else None,
            next(iter(part.topic), None),
            part.exhausted,
            part.sources,
        )
        for part in reply.parts
    )
    return Explanation(
        target,
        reply.language,
        tuple(answers),
        tuple(tutor.course.name_of(concept, reply.language) for concept in used),
        {concept: tutor.course.name_of(concept, reply.language) for concept in reply.read_next},
        MAX_QUESTIONS if reply.is_cut_short else None,
        reply.conversation,
        reply.wants_teacher,
        reply.says_unhelpful,
    )


def _configured_tutor(course: str, settings: Settings) -> Tutor:
    with _opening:  # Without the lock, two first questions would each load the embedding model.
        return _opened(course, settings)


@cache
def _opened(course: str, settings: Settings) -> Tutor:
    try:
        return open_tutor(course, settings)
    except LexiloopError as error:
        log.warning("tutor_keeps_to_course_text", course=course, cause=str(error))
        return plain_tutor(course)
