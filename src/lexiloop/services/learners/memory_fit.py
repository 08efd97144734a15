"""Fitting the memory model to a learner in the background, and moving their words to match."""

from contextlib import closing, suppress
from dataclasses import dataclass, replace
from datetime import datetime
from functools import partial

import structlog
from sqlalchemy import URL
from sqlalchemy.orm import Session

from lexiloop.learning.fitting import best_parameters, is_time_to_fit
from lexiloop.learning.memory import STOCK, Parameters
from lexiloop.learning.rescheduling import AnsweredWord, reschedule
from lexiloop.learning.word_state import Rules
from lexiloop.services.runtime.errors import NotRegisteredError, StaleError
from lexiloop.services.runtime.learner import Learner
from lexiloop.services.runtime.transaction import Transaction
from lexiloop.services.runtime.worker import JobKind, Limits, WorkerError
from lexiloop.storage.accounts import learners
from lexiloop.storage.database import Database
from lexiloop.storage.progress import answered_words
from lexiloop.storage.progress.answered_words import Change

log = structlog.get_logger()

WORKFLOW = "fit-memory"
FIT = JobKind("fit-memory", at_once=1)
LIMITS = Limits(cpu_seconds=300, seconds=900, megabytes=1600)
WORDS_AT_A_TIME = 50


@dataclass(frozen=True)
class _Request:
    user_id: int
    answers: int
    first_lessons: set[int]
    rules: Rules
    now: datetime
    lesson_size: int


@dataclass(frozen=True)
class _Fit:
    parameters: Parameters
    # Each batch is written in a transaction of its own, so that no answer waits long.
    batches: list[dict[int, Change]]


async def order(learner: Learner) -> None:
    """Queue a fit, if the learner has given enough answers since the last. Call after a lesson."""
    jobs = learner.context.jobs
    if jobs is not None and (request := await learner.read(_request)):
        await jobs.enqueue(WORKFLOW, f"{learner.user_id}-{request.answers}", learner.user_id)


async def fit(learner: Learner) -> None:
    """It is safe to repeat, since the fit is noted as done only after the last word is written."""
    context = learner.context
    with suppress(NotRegisteredError, StaleError):
        request = await learner.read(_request)
        if request is None:
            return
        work = partial(_work_out, context.database.url, request)
        # Work that passed a limit would do so again after every lesson, so it too is noted.
        with suppress(WorkerError):
            result = await context.workers.run(FIT, learner.user_id, LIMITS, work)
            await learner.write(_store_parameters, request, result.parameters)
            for batch in result.batches:
                await learner.write(_store_words, batch)
            is_new = result.parameters != request.rules.parameters
            log.info("memory_fitted", answers=request.answers, kept=is_new)
        await learner.write(_note_done, request)


def forget(tx: Transaction) -> None:
    """Go back to the stock parameters. The next fit uses whatever history is left."""
    tx.user.memory_parameters = tx.user.answers_at_last_fit = None


def is_due(tx: Transaction) -> bool:
    answers = answered_words.count_answers(tx.connection, tx.user_id)
    return is_time_to_fit(answers, tx.user.answers_at_last_fit)


def _request(tx: Transaction) -> _Request | None:
    if not is_due(tx):
        return None
    answers = answered_words.count_answers(tx.connection, tx.user_id)
    first_lessons = answered_words.first_lessons(tx.connection, tx.user_id)
    return _Request(tx.user_id, answers, first_lessons, tx.rules, tx.now, tx.lesson_size)


def _work_out(url: URL, request: _Request) -> _Fit:
    """Runs in the worker process, and writes nothing."""

    def read(session: Session) -> list[list[AnsweredWord]]:
        return [
            list(answered_words.of_profile(session.connection(), profile.profile_id))
            for profile in learners.profiles(session, request.user_id)
        ]

    with closing(Database(url)) as database:
        languages = database.read_blocking(read)
    words = {word.id: word for language in languages for word in language}
    parameters = best_parameters([one.history for one in words.values()], request.rules.parameters)
    # Words are replayed even if the parameters stay, which completes a run that was interrupted.
    rules = replace(request.rules, parameters=parameters)
    changes = [
        (word_id, (words[word_id].state, state))
        for language in languages
        for word_id, state in reschedule(language, rules, request.now, request.lesson_size).items()
    ]
    starts = range(0, len(changes), WORDS_AT_A_TIME)
    return _Fit(parameters, [dict(changes[at : at + WORDS_AT_A_TIME]) for at in starts])


def _store_parameters(tx: Transaction, request: _Request, parameters: Parameters) -> None:
    _refuse_if_erased(tx, request)
    tx.user.memory_parameters = None if parameters == STOCK else parameters


def _store_words(tx: Transaction, batch: dict[int, Change]) -> None:
    answered_words.save_unless_changed(tx.connection, batch)


def _note_done(tx: Transaction, request: _Request) -> None:
    _refuse_if_erased(tx, request)
    tx.user.answers_at_last_fit = request.answers


def _refuse_if_erased(tx: Transaction, request: _Request) -> None:
    """Nothing learned from a history may be stored once the learner has erased that history."""
    if not request.first_lessons <= answered_words.first_lessons(tx.connection, tx.user_id):
        raise StaleError
