"""Queries on the topics of a level."""

from collections.abc import Collection

from sqlalchemy import delete, func, select
from sqlalchemy.orm import Session

from lexiloop.learning.shelf import Shelf
from lexiloop.learning.word_state import Status
from lexiloop.storage.progress.knowledge import PAST_CHOICE
from lexiloop.storage.tables.learners import Profile
from lexiloop.storage.tables.words import UserWord, Word
from lexiloop.storage.vocabulary.user_words import on_shelves
from lexiloop.storage.vocabulary.words import Pair, shared


def typed_and_total(
    session: Session, profile: Profile, pair: Pair
) -> dict[str | None, tuple[int, int]]:
    """For each topic of the level, its words that are past the choice stage, and all its words."""
    counted = (
        select(Word.topic, func.count())
        .where(shared(pair), Word.level == profile.level)
        .group_by(Word.topic)
    )
    # One outer join would look up every word of the level among the learner's.
    past_choice = select(UserWord.word_id).where(
        UserWord.profile_id == profile.profile_id, UserWord.status.in_(PAST_CHOICE)
    )
    typed = dict(session.execute(counted.where(Word.word_id.in_(past_choice))).tuples().all())
    return {topic: (typed.get(topic, 0), total) for topic, total in session.execute(counted)}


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
