"""Putting a list's words into a learner's dictionary. They owe nothing to the list afterwards."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field

from lexiloop.languages.spelling import search_key
from lexiloop.lexicon.sense import translated_into
from lexiloop.services.importing.match.plan import batches
from lexiloop.services.lists.limits import PART_SIZE
from lexiloop.services.runtime.errors import StaleError
from lexiloop.services.runtime.learner import Learner
from lexiloop.services.runtime.transaction import Transaction
from lexiloop.services.words import additions
from lexiloop.services.words.additions import WordToAdd
from lexiloop.storage.accounts import learners
from lexiloop.storage.imports import imported_words
from lexiloop.storage.tables.lists import ListWord
from lexiloop.storage.tables.words import UserWord
from lexiloop.storage.vocabulary import user_words


@dataclass
class Copied:
    # The learner's word for each `ListWord.key`, whether it is new to them or not.
    word_ids: dict[str, int] = field(default_factory=dict)
    count: int = 0
    addition_ids: list[int] = field(default_factory=list)


@contextmanager
def in_language(tx: Transaction, language: str) -> Iterator[None]:
    """Let the transaction work on this language, while the learner's active one stays as it is."""
    active, profiles = tx.profile, learners.profiles(tx.session, tx.user_id)
    profile = next((one for one in profiles if one.target_language == language), None)
    if profile is None or language == tx.user.native_language:
        raise StaleError
    if profile.profile_id == active.profile_id:
        yield
        return
    tx.switch_to(profile)
    yield
    tx.switch_to(active)


def word_ids(tx: Transaction, language: str, words: Sequence[ListWord]) -> dict[str, int]:
    """The ids that the words have for this learner, by key. An own word may have none yet."""
    session = tx.session
    listed = imported_words.built_in_ids(
        session, [one.sense.id for one in words if one.sense.id], language
    )
    found = {one.key: listed[one.sense.id] for one in words if one.sense.id in listed}
    spelt = {one.key: _spelling(tx, language, one) for one in words if one.sense.id not in listed}
    own = imported_words.other_ids(
        session, tx.user_id, [word for _, word, _ in spelt.values()], language
    )
    return found | {key: own[spelling] for key, spelling in spelt.items() if spelling in own}


def add(tx: Transaction, language: str, words: Sequence[ListWord]) -> Copied:
    """Put up to `PART_SIZE` words first in line. Those being learned stay as they are."""
    with in_language(tx, language):
        ids = word_ids(tx, language, words)
        had = user_words.by_word_id(tx.session, tx.profile_id, list(ids.values()))
        wanted = [one for one in words if not _is_the_models(had.get(ids.get(one.key, 0)))]
        added = additions.add(
            tx, [WordToAdd(one.sense, one.source, one.sentence) for one in wanted]
        )
        ids |= zip((one.key for one in wanted), added.word_ids, strict=True)
        answers = {ids[one.key]: one.answers for one in words if one.answers}
        for word_id, row in user_words.by_word_id(tx.session, tx.profile_id, list(answers)).items():
            row.own_answers = tuple(dict.fromkeys(row.own_answers + answers[word_id]))
        return Copied(ids, added.count, [added.addition_id] if added.addition_id else [])


async def add_in_parts(learner: Learner, language: str, words: Sequence[ListWord]) -> Copied:
    whole = Copied()
    for part in batches(list(words), PART_SIZE):
        copied = await learner.write(add, language, part)
        whole.word_ids |= copied.word_ids
        whole.count += copied.count
        whole.addition_ids += copied.addition_ids
    return whole


def _spelling(tx: Transaction, language: str, word: ListWord) -> tuple[str, str, str]:
    native = translated_into(word.sense.entries, language, tx.user.native_language)
    return native, search_key(word.sense[language].lemma), search_key(word.sense[native].lemma)


def _is_the_models(row: UserWord | None) -> bool:
    """Adding such a word again would make it the learner's own, beside the one they have."""
    return row is not None and row.word.sense_id is None and row.word.owner_id is None
