"""Keep the `words` table in step with the built-in word list."""

from itertools import islice
from pathlib import Path

from sqlalchemy import insert, select, update
from sqlalchemy.orm import Session

from lexiloop.lexicon import files
from lexiloop.storage.tables.system import Fact
from lexiloop.storage.tables.words import Word
from lexiloop.storage.vocabulary.words import word_columns

_FINGERPRINT = "word-list"
# The list is written in batches, since Python would not give back the memory for all of it.
_SENSES_AT_A_TIME = 100


def refresh(session: Session, folder: Path) -> None:
    """Update rows in place by sense id, so that progress stays. An unchanged list costs nothing."""
    fingerprint = files.fingerprint(folder)
    stored = session.get(Fact, _FINGERPRINT)
    if stored is not None and stored.value == fingerprint:
        return

    built_in = select(Word.sense_id, Word.language, Word.word_id).where(Word.sense_id.is_not(None))
    unseen = {(sense, language): word_id for sense, language, word_id in session.execute(built_in)}
    senses = files.read_senses(folder)
    while batch := list(islice(senses, _SENSES_AT_A_TIME)):
        added, changed = [], []
        for sense in batch:
            for language in sense.entries:
                columns = word_columns(sense, language) | {"retired": False}
                if word_id := unseen.pop((sense.id, language), None):
                    changed.append(columns | {"word_id": word_id})
                else:
                    added.append(columns)
        if added:
            session.connection().execute(insert(Word), added)
        if changed:
            session.execute(update(Word), changed)
    if unseen:
        session.execute(
            update(Word), [{"word_id": one, "retired": True} for one in unseen.values()]
        )
    session.merge(Fact(name=_FINGERPRINT, value=fingerprint))
