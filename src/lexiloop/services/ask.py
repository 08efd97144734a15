"""Grammar questions, answered from the course of the language being learned."""

import asyncio
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import cache
from typing import TypeVar

import structlog

from lexiloop.errors import LexiloopError
from lexiloop.languages.built_in import RULES
from lexiloop.llm.errors import ModelUnavailableError
from lexiloop.services.runtime import dialogue, model_calls
from lexiloop.services.runtime.context import AppContext
from lexiloop.services.runtime.errors import StaleError
from lexiloop.services.runtime.transaction import Transaction
from lexiloop.settings import Settings
from lexiloop.tutor.answering import MAX_QUESTIONS, Tutor, TutorReply, open_tutor
from lexiloop.tutor.courses.loading import load_course
from lexiloop.tutor.mail.chat import pass_to_teacher
from lexiloop.tutor.mail.settings import SendingSettings, load_teacher_settings
from lexiloop.tutor.search.index import Index

T = TypeVar("T")

QUESTION = "question"
COURSES = {code: rules.tutor_course for code, rules in RULES.items() if rules.tutor_course}

log = structlog.get_logger()

# Each kind of work has its own threads, so that a slow model or mail server delays nothing else.
_quick = ThreadPoolExecutor(2, thread_name_prefix="tutor")
_slow = ThreadPoolExecutor(8, thread_name_prefix="tutor-waiting")
_opening = threading.Lock()


@dataclass(frozen=True)
class Asker:
    user_id: int
    target: str
    languages: tuple[str, ...]  # The interface language comes first, then the native one.

    @property
    def has_course(self) -> bool:
        return self.target in COURSES


@dataclass(frozen=True)
class TutorAnswer:
    question: str
    text: str | None  # It is None when the course does not cover the question.


@dataclass(frozen=True)
class Explanation:
    """The answers to one message. There are none if it contained no question."""

    target: str
    language: str
    answers: tuple[TutorAnswer, ...]
    topics: tuple[str, ...]
    read_next: dict[str, str]  # These are concepts' names, by their ids.
    cut_at: int | None  # This is the limit on questions, if the message went over it.

    @property
    def declined(self) -> list[str]:
        return [answer.question for answer in self.answers if answer.text is None]


def asker(tx: Transaction) -> Asker:
    languages = (tx.user.interface_language, tx.user.native_language)
    return Asker(tx.user_id, tx.profile.target_language, languages)


def await_question(tx: Transaction) -> Asker:
    who = asker(tx)
    if who.has_course:
        dialogue.expect(tx, QUESTION)
    return who


def take_question(tx: Transaction) -> Asker:
    """A lesson's open question stays open, so that `/ask …` can come in the middle of one."""
    if tx.user.awaiting == QUESTION:
        dialogue.abandon_prompt(tx)
    return asker(tx)


async def answer(context: AppContext, who: Asker, text: str) -> Explanation:
    settings, course = context.settings, COURSES[who.target]

    def ask(tutor: Tutor) -> Explanation:
        return _view(who.target, tutor, tutor.answer(text, _language(who, tutor), insist=True))

    plain = await _on(_quick, lambda: ask(_plain_tutor(course)))
    if settings.tutor_generator == "course" and not settings.tutor_embeddings:
        return plain
    if settings.tutor_generator == "model":
        try:
            for _ in plain.answers:
                await model_calls.admit(context, who.user_id)
        except ModelUnavailableError:
            return plain
    return await _on(_slow, lambda: ask(_configured_tutor(course, settings)))


async def read_topic(who: Asker, target: str, concept: str) -> Explanation:
    """Explain a concept.

    The button supplies `target`, since the learner may have changed language after it was sent.
    """

    def work() -> Explanation:
        tutor = _plain_tutor(COURSES[target]) if target in COURSES else None
        if tutor is None or concept not in tutor.course.concepts:
            raise StaleError
        return _view(target, tutor, tutor.explain(concept, _language(who, tutor)))

    return await _on(_quick, work)


async def has_teacher(context: AppContext) -> bool:
    return await _on(_quick, lambda: _teacher(context.settings) is not None)


async def pass_on(context: AppContext, explanation: Explanation, text: str) -> bool:
    """Mail what was declined to the teacher, and say whether it went."""
    # A lone question goes with the sentences around it, which may be what makes it clear.
    question = text if len(explanation.answers) == 1 else "\n".join(explanation.declined)

    def work() -> bool:
        course = _plain_tutor(COURSES[explanation.target]).course
        return pass_to_teacher(_teacher(context.settings), course, question, context.clock())

    return await _on(_slow, work)


def _language(who: Asker, tutor: Tutor) -> str:
    """Choose the language of the explanation.

    No course is explained in the language that it teaches, although a learner may have that as
    their interface.
    """
    offered = tutor.course.languages
    return next((code for code in (*who.languages, "en") if code in offered), offered[0])


def _view(target: str, tutor: Tutor, reply: TutorReply) -> Explanation:
    used = dict.fromkeys(concept for part in reply.parts for concept in part.concepts)
    return Explanation(
        target,
        reply.language,
        tuple(TutorAnswer(p.question, p.answer if p.answered else None) for p in reply.parts),
        tuple(tutor.course.name_of(concept, reply.language) for concept in used),
        {concept: tutor.course.name_of(concept, reply.language) for concept in reply.read_next},
        MAX_QUESTIONS if reply.is_cut_short else None,
    )


@cache
def _plain_tutor(course: str) -> Tutor:
    return Tutor(Index(load_course(course)))


def _configured_tutor(course: str, settings: Settings) -> Tutor:
    with _opening:  # Without the lock, two first questions would each load the embedding model.
        return _opened(course, settings)


@cache
def _opened(course: str, settings: Settings) -> Tutor:
    try:
        return open_tutor(course, settings)
    except LexiloopError as error:
        log.warning("tutor_keeps_to_course_text", course=course, cause=str(error))
        return _plain_tutor(course)


def _teacher(settings: Settings) -> SendingSettings | None:
    try:
        return load_teacher_settings(data_dir=settings.data_dir, timezone=settings.timezone)
    except LexiloopError as error:
        log.warning("teacher_unreachable", cause=str(error))
        return None


async def _on(threads: ThreadPoolExecutor, work: Callable[[], T]) -> T:
    return await asyncio.get_running_loop().run_in_executor(threads, work)
