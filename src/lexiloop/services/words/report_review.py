"""What the operator does with reported mistakes. Each function is one transaction."""

from dataclasses import dataclass
from datetime import date, datetime
from typing import Any

from sqlalchemy.orm import Session

from lexiloop.errors import LexiloopError
from lexiloop.lexicon.sense import UNRANKED, Sense
from lexiloop.llm.tasks.text import normalised
from lexiloop.services.lessons.grading.judging import answer_key
from lexiloop.storage.model import caches
from lexiloop.storage.model.caches import AnswerKey
from lexiloop.storage.tables.reports import Report, ReportedVerdict
from lexiloop.storage.tables.words import Word
from lexiloop.storage.vocabulary import reports


@dataclass(frozen=True)
class Complaint:
    """All open reports on one entry or one verdict, under the id of the first."""

    report_id: int
    learners: int
    since: date
    about: list[str]
    origin: str
    sense: Sense
    foreign: str
    native: str
    verdict: ReportedVerdict | None


def complaints(session: Session) -> list[Complaint]:
    """The most reported first."""
    found = [
        Complaint(
            report_id=first.report_id,
            learners=len(group),
            since=first.created_at.date(),
            about=sorted({report.about for report in group}),
            origin=_origin(first.word),
            sense=first.word.sense,
            foreign=first.word.language,
            native=first.native_language,
            verdict=first.verdict,
        )
        for group in _groups(session)
        for first in group[:1]
    ]
    return sorted(found, key=lambda complaint: -complaint.learners)


def correct(session: Session, report_id: int, language: str, fields: dict[str, Any]) -> None:
    """Change the reported word's entry in one language. Progress on the word stays."""
    word = _group(session, report_id)[0].word
    if language not in word.translations:
        raise LexiloopError(
            f"That entry has no language {language!r}: use one of {', '.join(word.translations)}."
        )
    caches.drop_verdicts_on(session, reports.correct(session, word, language, fields))
    caches.keep_look_ups_with(session, word)


def overrule(session: Session, report_id: int, now: datetime) -> bool:
    """Reverse the model's verdict for good, and return whether the answer now counts."""
    group = _group(session, report_id)
    if (verdict := group[0].verdict) is None:
        raise LexiloopError(f"Report {report_id} is on an entry, not a verdict: use correct.")
    caches.store_verdict(session, _key(group[0], verdict), not verdict.accepted, now)
    reports.close(session, group)
    return not verdict.accepted


def drop(session: Session, report_id: int) -> None:
    """Forget what the model said. Those who already learn the word keep it."""
    group = _group(session, report_id)
    word, verdict = group[0].word, group[0].verdict
    if verdict is None and _origin(word) in ("built-in", "own"):
        raise LexiloopError(
            f"The model did not write the entry of report {report_id}: use correct."
        )
    reports.close(session, group)
    if verdict:
        caches.drop_verdicts(session, _key(group[0], verdict))
    else:
        word.retired = True
        caches.drop_look_ups_with(session, word)


def drop_look_ups(session: Session, text: str) -> int:
    """Forget the look-ups of a text, "no such word" among them, and return how many there were."""
    return caches.drop_look_ups_of(session, normalised(text))


def close(session: Session, report_id: int) -> None:
    reports.close(session, _group(session, report_id))


def _groups(session: Session) -> list[list[Report]]:
    groups: dict[object, list[Report]] = {}
    for report in reports.all_open(session):
        key = _key(report, report.verdict) if report.verdict else None
        groups.setdefault((report.word_id, report.native_language, key), []).append(report)
    return list(groups.values())


def _group(session: Session, report_id: int) -> list[Report]:
    for group in _groups(session):
        if any(report.report_id == report_id for report in group):
            return group
    raise LexiloopError(f"There is no open report {report_id}: `lexiloop reports` lists them.")


def _key(report: Report, verdict: ReportedVerdict) -> AnswerKey:
    return answer_key(
        report.word_id, verdict.direction, verdict.expected, verdict.answer, report.native_language
    )


def _origin(word: Word) -> str:
    if word.sense_id or word.owner_id:
        return "built-in" if word.sense_id else "own"
    return "look-up" if word.rank == UNRANKED else "top-up"
