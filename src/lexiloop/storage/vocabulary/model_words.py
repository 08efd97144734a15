"""Queries on the words that the model adds to a level."""

from collections.abc import Sequence

from sqlalchemy import ColumnElement, and_, func, or_, select
from sqlalchemy.orm import Session

from lexiloop.languages.spelling import search_key
from lexiloop.lexicon.sense import UNRANKED, Sense
from lexiloop.storage.database import upsert
from lexiloop.storage.tables.system import Fact
from lexiloop.storage.tables.words import FormTable, Word
from lexiloop.storage.vocabulary import words
from lexiloop.storage.vocabulary.words import Pair


def lemmas(session: Session, pair: Pair, topic: str | None, limit: int) -> list[str]:
    """The commonest words that the pair has, at any level."""
    query = select(Word.word).where(_listed(pair))
    if topic:
        query = query.where(Word.topic == topic)
    query = query.group_by(Word.word).order_by(func.min(Word.rank), Word.word)
    return list(session.scalars(query.limit(limit)))


def add_new(session: Session, senses: Sequence[tuple[Sense, FormTable]], pair: Pair) -> int:
    """Store those whose word the pair lacks, after all that it has, and return how many."""
    _lock(session, pair)
    taken = set(session.scalars(select(Word.word_key).where(_listed(pair))))
    last = select(func.max(Word.rank)).where(_listed(pair), Word.rank < UNRANKED)
    last_rank, added = session.scalar(last) or 0, 0
    for sense, forms in senses:
        if (key := search_key(sense[pair.target].lemma)) not in taken:
            taken.add(key)
            added += 1
            word = words.create(session, sense, pair, owner_id=None)
            word.word_forms, word.rank = forms or None, last_rank + added
    return added


def _listed(pair: Pair) -> ColumnElement[bool]:
    """Words on offer, and those withdrawn from it, which the model must not bring back."""
    from_top_up = and_(
        Word.owner_id.is_(None),
        Word.language == pair.target,
        Word.native_language == pair.native,
        Word.rank < UNRANKED,
    )
    return or_(words.shared(pair), from_top_up)


def _lock(session: Session, pair: Pair) -> None:
    """Writing one row makes replicas that top up the same pair take turns."""
    insert = upsert(session, Fact).values(name=f"top-up {pair.target} {pair.native}", value="")
    session.execute(insert.on_conflict_do_update(index_elements=["name"], set_={"value": ""}))
