"""Queries on the topics of a level."""

from collections.abc import Collection
from functools import cache

from sqlalchemy import Connection, bindparam, delete, func, select
from sqlalchemy.orm import Session

from lexiloop.learning.shelf import Shelf
from lexiloop.learning.word_state import Status
from lexiloop.storage.accounts.learners import ProfileState
from lexiloop.storage.prepared import Prepared
from lexiloop.storage.progress.knowledge import PAST_CHOICE
from lexiloop.storage.tables.words import UserWord, Word
from lexiloop.storage.vocabulary.user_words import on_shelves
from lexiloop.storage.vocabulary.words import Pair, shared


def sizes(connection: Connection, pair: Pair, level: str) -> dict[str | None, int]:
    """How many words of the level each topic has."""
    query = select(Word.topic, func.count()).where(shared(pair), Word.level == level)
    return dict(connection.execute(query.group_by(Word.topic)).tuples().all())


def past_choice(connection: Connection, profile: ProfileState, pair: Pair) -> dict[str | None, int]:
    """How many of those words the learner has brought past the choice stage."""
    query = _counting_past_choice(pair, pair.varieties)
    return dict(query.rows(connection, profile=profile.profile_id, level=profile.level))


@cache
def _counting_past_choice(pair: Pair, _varieties: tuple[str, ...]) -> Prepared:
    """The varieties are part of the cache's key, since comparing pairs leaves them out."""
    # With a join, SQLite would start from the level's words, and look each up among the learner's.
    topic = select(Word.topic).where(
        Word.word_id == UserWord.word_id, shared(pair), Word.level == bindparam("level")
    )
    typed = (
        select(topic.scalar_subquery().label("topic"))
        .select_from(UserWord)
        .where(UserWord.profile_id == bindparam("profile"), UserWord.status.in_(PAST_CHOICE))
        .subquery()
    )
    return Prepared(select(typed.c.topic, func.count()).group_by(typed.c.topic))


def release_unmet(session: Session, profile_id: int, keep: Collection[int]) -> None:
    """Remove the words that the bot chose for the learner but has never asked."""
    session.execute(
        delete(UserWord).where(
            on_shelves(profile_id, Shelf.ACTIVE),
            UserWord.status == Status.NEW,
            ~UserWord.added_by_learner,
            UserWord.user_word_id.not_in(keep),
        )
    )
