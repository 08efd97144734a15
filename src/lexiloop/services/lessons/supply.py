"""Keeps a profile stocked with new words, by frequency within its level."""

from lexiloop.services.runtime.transaction import Transaction
from lexiloop.storage.vocabulary import candidates, user_words, words

STOCK = 60


def top_up(tx: Transaction, topics: tuple[str, ...] = ()) -> int:
    """Add words once too few wait to fill a lesson, and return how many were added.

    The chosen topics come first; when they run out, the rest of the level follows.
    """
    topics = topics or tx.profile.topics
    return (_stock(tx, topics) if topics else 0) + _stock(tx, ())


def words_left(tx: Transaction) -> int:
    """How many of the level's words wait to be taught; after a top-up, 0 means it has run out."""
    return candidates.count_unmet(tx.session, tx.profile_id, tx.profile.level, ())


def _stock(tx: Transaction, topics: tuple[str, ...]) -> int:
    profile_id, level = tx.profile_id, tx.profile.level
    enough = candidates.with_spares(tx.lesson_size)
    waiting = candidates.count_unmet(tx.session, profile_id, level, topics)
    if waiting >= enough:
        return 0
    wanted = max(STOCK, enough) - waiting
    chosen = words.commonest_not_added(tx.session, profile_id, tx.pair, level, topics, wanted)
    user_words.add(tx.session, profile_id, chosen, tx.now, by_learner=False)
    return len(chosen)
