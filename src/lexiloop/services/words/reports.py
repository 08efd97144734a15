"""A learner's "Report a mistake"."""

from collections.abc import Sequence
from enum import Enum

import structlog

from lexiloop.learning.ruling import Ruling
from lexiloop.llm.tasks.text import normalised
from lexiloop.services.lessons.questions import prompts_of
from lexiloop.services.runtime.errors import StaleError
from lexiloop.services.runtime.transaction import Transaction
from lexiloop.services.words.vocabulary import Meaning, meaning_of
from lexiloop.storage.progress import lessons
from lexiloop.storage.tables.reports import Report, ReportedVerdict
from lexiloop.storage.vocabulary import reports, words

log = structlog.get_logger()


class Flaw(str, Enum):
    TRANSLATION = "translation"
    EXAMPLE = "example"
    GRAMMAR = "grammar"


def meanings(tx: Transaction, word_ids: Sequence[int]) -> list[Meaning]:
    found = words.visible(tx.session, word_ids, tx.user_id, tx.profile.target_language)
    if not found:
        raise StaleError
    return [meaning_of(tx, word) for word in found]


def report_word(tx: Transaction, word_id: int, flaw: Flaw | None) -> Meaning:
    [word] = meanings(tx, [word_id])
    report = _open(tx, word_id, word.native, "entry", None)
    if flaw:
        report.about = flaw.value
    return word


def report_verdict(tx: Transaction, attempt_id: int) -> None:
    attempt = lessons.find_attempt(tx.connection, tx.profile_id, attempt_id)
    if attempt is None:
        raise StaleError
    verdict = ReportedVerdict(
        attempt.direction,
        attempt.correct_answer,
        normalised(attempt.user_answer),
        # After "I was right" the attempt counts as right, but the model had rejected it.
        accepted=attempt.ruling in (Ruling.SYNONYM, Ruling.ALTERNATIVE),
        reason=attempt.comment or "",
    )
    [prompt] = prompts_of(tx, [attempt])
    _open(tx, prompt.word.word_id, prompt.native, "verdict", verdict)


def _open(
    tx: Transaction, word_id: int, native: str, about: str, verdict: ReportedVerdict | None
) -> Report:
    """A learner has one open report on an entry, and one on each answer."""
    for report in reports.by_learner(tx.session, tx.user_id, word_id):
        if (report.verdict and report.verdict.answer) == (verdict and verdict.answer):
            return report
    report = Report(
        user_id=tx.user_id,
        word_id=word_id,
        native_language=native,
        about=about,
        verdict=verdict,
        created_at=tx.now,
    )
    reports.store(tx.session, report)
    log.info("mistake_reported", word_id=word_id, about=about)
    return report
