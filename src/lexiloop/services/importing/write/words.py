"""Writing one part of an import's words."""

from collections.abc import Sequence
from itertools import groupby
from typing import Any

from lexiloop.languages.spelling import search_key
from lexiloop.learning.shelf import Shelf
from lexiloop.services.importing.incoming import Effect, Incoming, effect_on, is_unseen_suggestion
from lexiloop.services.runtime.transaction import Transaction
from lexiloop.storage.accounts import learners
from lexiloop.storage.imports import imported_words
from lexiloop.storage.imports.imported_records import parse_row
from lexiloop.storage.tables.imports import Before, Import
from lexiloop.storage.tables.words import UserWord, Word, WordStatistic, state_columns
from lexiloop.storage.vocabulary import user_words
from lexiloop.storage.vocabulary.words import word_columns


def profile_ids(tx: Transaction) -> dict[str, int]:
    profiles = learners.profiles(tx.session, tx.user_id)
    return {profile.target_language: profile.profile_id for profile in profiles}


def write_hidden(tx: Transaction, row: Import, words: Sequence[Incoming]) -> None:
    """Write words on the hidden shelf, where they stay until the whole import is written."""
    profiles = profile_ids(tx)
    for language, group in groupby(words, lambda word: word.language):
        found = _with_ids(tx, list(group), language)
        write_found(tx, row, profiles[language], found, hidden=True)


def write_found(
    tx: Transaction, row: Import, profile_id: int, words: dict[int, Incoming], hidden: bool
) -> None:
    """Write words, given by their ids, and record what undoing will need.

    Each word's effect is worked out again, since the dictionary may have changed after the preview.
    """
    session = tx.session
    existing = user_words.by_word_id(session, profile_id, list(words))
    done = imported_words.recorded(
        session, row.import_id, [one.user_word_id for one in existing.values()]
    )
    records, fresh = [], []
    counted: list[dict[str, Any]] = []

    def record(user_word_id: int, word: Incoming, takes_progress: bool, **more: object) -> None:
        source_id = word.source_id if takes_progress else None
        ids = {"import_id": row.import_id, "user_word_id": user_word_id, "source_id": source_id}
        records.append(ids | more)
        if takes_progress:
            row.with_progress += word.shelf is not Shelf.REMOVED
            counted.extend(_statistic(one, user_word_id) for one in word.statistics)

    for word_id, word in words.items():
        there = existing.get(word_id)
        effect = Effect.NONE if there and there.user_word_id in done else effect_on(there, word)
        is_added = effect is Effect.NEW or (word.is_new and effect is not Effect.NONE)
        row.added += is_added and word.shelf is not Shelf.REMOVED
        if there is None:
            fresh.append((word_id, word))
        elif effect is not Effect.NONE:
            takes_progress = word.state.memory is not None and not there.stability
            shelf = (
                word.shelf if effect is Effect.NEW or is_unseen_suggestion(there) else there.shelf
            )
            before = _change(there, word, row, takes_progress)
            there.shelf = Shelf.STAGED if hidden else shelf
            record(
                there.user_word_id,
                word,
                takes_progress,
                shelf=shelf,
                before=before,
                reviewed_at=there.last_reviewed_at,
            )

    rows = [_new_row(profile_id, word_id, word, row, hidden) for word_id, word in fresh]
    for new_id, (_, word) in zip(
        imported_words.insert_all(session, UserWord, rows), fresh, strict=True
    ):
        state = word.state
        record(
            new_id,
            word,
            state.memory is not None,
            shelf=word.shelf,
            before=None,
            reviewed_at=state.last_reviewed_at,
        )
    imported_words.record(session, records)
    imported_words.insert_all(session, WordStatistic, counted)


def _with_ids(tx: Transaction, words: Sequence[Incoming], language: str) -> dict[int, Incoming]:
    """Find each word's row, and make the learner's own where there is none."""
    session = tx.session
    sense_ids = [word.sense_id for word in words if word.sense_id]
    keys = [_key(word) for word in words]
    listed = imported_words.built_in_ids(session, sense_ids, language)
    others = imported_words.other_ids(
        session, tx.user_id, [key[1] for key in keys if key], language
    )
    missing = {
        key: word_columns(word.sense, language, word.native)
        | {"owner_id": tx.user_id, "word_forms": word.forms}
        for key, word in zip(keys, words, strict=True)
        if word.sense and key and key not in others
    }
    others |= zip(
        missing, imported_words.insert_all(session, Word, list(missing.values())), strict=True
    )
    return {
        others[key] if key else listed[word.sense_id]: word
        for key, word in zip(keys, words, strict=True)
    }


def _key(word: Incoming) -> tuple[str, str, str] | None:
    if word.sense is None:
        return None
    foreign, native = (search_key(word.sense[code].lemma) for code in (word.language, word.native))
    return word.native, foreign, native


def _change(existing: UserWord, word: Incoming, row: Import, takes_progress: bool) -> Before:
    before = Before(
        existing.shelf,
        existing.added_by_learner,
        existing.added_at,
        existing.own_answers,
        existing.state,
        existing.example,
    )
    existing.example = existing.example or word.example
    existing.added_by_learner |= word.added_by_learner
    existing.added_at = word.added_at or row.created_at
    existing.own_answers = tuple(dict.fromkeys(existing.own_answers + word.own_answers))
    if takes_progress:
        existing.state = word.state
    return before


def _new_row(
    profile_id: int, word_id: int, word: Incoming, row: Import, hidden: bool
) -> dict[str, object]:
    return state_columns(word.state) | {
        "profile_id": profile_id,
        "word_id": word_id,
        # All get the same time, so that lessons take the words in the file's order.
        "added_at": word.added_at or row.created_at,
        "added_by_learner": word.added_by_learner,
        "own_answers": word.own_answers,
        "example": word.example,
        "shelf": Shelf.STAGED if hidden else word.shelf,
    }


def _statistic(raw: dict[str, Any], user_word_id: int) -> dict[str, Any]:
    row = parse_row(WordStatistic.__tablename__, raw) | {"user_word_id": user_word_id}
    del row["stat_id"]
    return row
