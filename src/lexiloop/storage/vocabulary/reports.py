"""Queries on reported mistakes, and on the operator's corrections."""

from collections.abc import Sequence
from typing import Any

from sqlalchemy import select
from sqlalchemy.orm import Session

from lexiloop.lexicon.corrections import Corrections, corrected
from lexiloop.storage.tables.reports import Correction, Report
from lexiloop.storage.tables.words import Word
from lexiloop.storage.vocabulary.words import word_columns


def store(session: Session, report: Report) -> None:
    session.add(report)


def by_learner(session: Session, user_id: int, word_id: int) -> Sequence[Report]:
    return session.scalars(select(Report).filter_by(user_id=user_id, word_id=word_id)).all()


def all_open(session: Session) -> Sequence[Report]:
    return session.scalars(select(Report).order_by(Report.report_id)).all()


def close(session: Session, reports: Sequence[Report]) -> None:
    for report in reports:
        session.delete(report)
    session.flush()


def correct(session: Session, word: Word, language: str, fields: dict[str, Any]) -> list[int]:
    """Change one language's entry in every row of the word's sense, and return their ids."""
    rows = [word]
    if word.sense_id:
        rows = _rows_of(session, word.sense_id)
        earlier = session.get(Correction, (word.sense_id, language))
        merged = (earlier.fields if earlier else {}) | fields
        session.merge(Correction(sense_id=word.sense_id, language=language, fields=merged))
    for row in rows:
        _rewrite(row, {language: fields})
    if language == word.language and "lemma" in fields:
        word.word_forms = None  # They were the forms of the old lemma.
    return [row.word_id for row in rows]


def corrections(session: Session) -> Corrections:
    found: Corrections = {}
    for one in session.scalars(select(Correction)):
        found.setdefault(one.sense_id, {})[one.language] = one.fields
    return found


def reapply_corrections(session: Session) -> Corrections:
    """A new word list overwrites the built-in rows, so the corrections go back on top of it."""
    found = corrections(session)
    for sense_id, changes in found.items():
        for row in _rows_of(session, sense_id):
            _rewrite(row, changes)
    return found


def _rows_of(session: Session, sense_id: str) -> list[Word]:
    return list(session.scalars(select(Word).filter_by(sense_id=sense_id)))


def _rewrite(word: Word, changes: dict[str, dict[str, Any]]) -> None:
    columns = word_columns(corrected(word.sense, changes), word.language, word.native_language)
    del columns["rank"]
    for name, value in columns.items():
        setattr(word, name, value)
