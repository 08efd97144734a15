"""Keeps a profile stocked with new words of its level, in the order of teaching."""

from collections.abc import Sequence
from itertools import islice

from lexiloop.lexicon.syllabus import syllabus
from lexiloop.services.runtime.transaction import Transaction
from lexiloop.storage.vocabulary import candidates, user_words, words

STOCK = 60


def top_up(tx: Transaction, topics: tuple[str, ...] = ()) -> int:
    """Add words once too few wait to fill a lesson, and return how many were added.

    The chosen topics come first; when they run out, the rest of the level follows.
    """
    topics = topics or tx.profile.topics
    return (_stock(tx, topics) if topics else 0) + _stock(tx, ())


def words_left(tx: Transaction, up_to: int = 1) -> int:
    """How many of the level's words wait, `up_to` a number. After a top-up, 0 means it is done."""
    return candidates.count_unmet(tx.connection, tx.profile_id, tx.profile.level, (), up_to)


def _stock(tx: Transaction, topics: tuple[str, ...]) -> int:
    profile_id, level = tx.profile_id, tx.profile.level
    enough = candidates.with_spares(tx.lesson_size)
    waiting = candidates.count_unmet(tx.connection, profile_id, level, topics, enough)
    if waiting >= enough:
        return 0
    wanted = max(STOCK, enough) - waiting
    added = _add(tx, _from_word_list(tx, topics, wanted)) if tx.pair.built_in else 0
    if added < wanted:  # The model's words follow those of the list.
        rest = words.commonest_not_added(
            tx.session, profile_id, tx.pair, level, topics, wanted - added
        )
        added += _add(tx, rest)
    return added


def _from_word_list(tx: Transaction, topics: tuple[str, ...], wanted: int) -> list[int]:
    pair, level = tx.pair, tx.profile.level
    had = user_words.sense_ids(tx.connection, tx.profile_id, level)
    course = syllabus(tx.context.lexicon, pair.target, pair.native, level)
    senses = course.after(had, topics, pair.varieties, candidates.with_spares(tx.lesson_size))
    return words.on_offer(tx.connection, list(islice(senses, wanted)), pair, level)


def _add(tx: Transaction, word_ids: Sequence[int]) -> int:
    user_words.add(tx.connection, tx.profile_id, word_ids, tx.now, by_learner=False)
    return len(word_ids)
