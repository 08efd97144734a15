"""Answers from the grammar course of the language being learned."""

import threading
from functools import cache

import structlog

from lexiloop.errors import LexiloopError
from lexiloop.languages.built_in import RULES
from lexiloop.llm.errors import ModelUnavailableError
from lexiloop.services.ask.explanations import Explanation, TutorQuery, consult
from lexiloop.services.ask.threads import patiently, quickly
from lexiloop.services.runtime import model_calls
from lexiloop.services.runtime.context import AppContext
from lexiloop.settings import Settings
from lexiloop.tutor.answering import Tutor, open_tutor
from lexiloop.tutor.courses.course import Course
from lexiloop.tutor.courses.loading import load_course
from lexiloop.tutor.mail.chat import with_approved
from lexiloop.tutor.phrases import LANGUAGES
from lexiloop.tutor.search.index import Index

COURSES = {code: rules.tutor_course for code, rules in RULES.items() if rules.tutor_course}

log = structlog.get_logger()

_opening = threading.Lock()


async def quoted(context: AppContext, query: TutorQuery) -> Explanation | None:
    """The course's own text. A language that has no course declines every question."""

    def work() -> Explanation | None:
        if query.target not in COURSES:
            return consult(_empty_tutor(), query)
        tutor = plain_tutor(COURSES[query.target])
        return consult(with_approved(tutor, context.settings.data_dir), query)

    return await quickly(work)


async def reworded(
    context: AppContext, user_id: int, query: TutorQuery, plain: Explanation
) -> Explanation:
    """The answer with the operator's generator and embeddings, if there are any."""
    settings, course = context.settings, COURSES.get(query.target)
    if not course or (settings.tutor_generator == "course" and not settings.tutor_embeddings):
        return plain
    if settings.tutor_generator == "model":
        try:
            for _ in plain.answers:
                await model_calls.admit(context, user_id)
        except ModelUnavailableError:
            return plain

    def work() -> Explanation | None:
        return consult(with_approved(_configured_tutor(course, settings), settings.data_dir), query)

    return await patiently(work) or plain


@cache
def plain_tutor(course: str) -> Tutor:
    return Tutor(Index(load_course(course)))


@cache
def _empty_tutor() -> Tutor:
    return Tutor(Index(Course("", dict.fromkeys(LANGUAGES, ""), {})))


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
