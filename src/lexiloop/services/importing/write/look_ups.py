"""Asking the model about the words that came without a translation."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass

from lexiloop.llm.errors import FailureCause, ModelUnavailableError
from lexiloop.services.importing import status
from lexiloop.services.importing.incoming import UNTRANSLATED, Incoming, Untranslated
from lexiloop.services.importing.status import ImportStatus
from lexiloop.services.importing.write.words import profile_ids, write_found
from lexiloop.services.runtime.learner import Learner
from lexiloop.services.runtime.transaction import Transaction
from lexiloop.services.words import model_lookup
from lexiloop.storage.imports import imports
from lexiloop.storage.tables.imports import Stage
from lexiloop.storage.vocabulary.words import Pair

NOT_FOUND_KEPT = 20


@dataclass(frozen=True)
class _LookUpBatch:
    number: int
    pair: Pair
    words: list[Untranslated]


def resume(tx: Transaction, import_id: int) -> ImportStatus:
    return status.start_stage(tx, status.find(tx, import_id, Stage.PAUSED), Stage.LOOKING_UP)


async def look_up_next(learner: Learner, import_id: int) -> ImportStatus:
    """Look up a few words, and add the first sense of each. Without the model, pause."""
    batch = await learner.read(_next_batch, import_id)
    if batch is None:
        return await learner.write(_end, import_id, Stage.DONE)
    answers = await asyncio.gather(
        *(
            model_lookup.word_ids(learner.context, learner.user_id, word.text, batch.pair)
            for word in batch.words
        ),
        return_exceptions=True,
    )
    found = []
    for answer in answers:
        if isinstance(answer, ModelUnavailableError) and answer.cause is FailureCause.REFUSED:
            answer = []  # The model would refuse this word again, so it counts as not found.
        if isinstance(answer, ModelUnavailableError):  # The other answers stay in the cache.
            return await learner.write(_end, import_id, Stage.PAUSED)
        if isinstance(answer, BaseException):
            raise answer
        found.append(answer)
    return await learner.write(_add, import_id, batch, found)


def _next_batch(tx: Transaction, import_id: int) -> _LookUpBatch | None:
    row = status.find(tx, import_id, Stage.LOOKING_UP)
    part = imports.next_part(tx.session, import_id)
    pair = tx.context.pair(row.target_language, row.native_language)
    return (
        _LookUpBatch(part.number, pair, UNTRANSLATED.validate_json(part.content)) if part else None
    )


def _add(
    tx: Transaction, import_id: int, batch: _LookUpBatch, found: Sequence[Sequence[int]]
) -> ImportStatus:
    row = status.find(tx, import_id, Stage.LOOKING_UP)
    if _next_batch(tx, import_id) == batch:  # Otherwise another run has written it.
        pair, answered = batch.pair, list(zip(batch.words, found, strict=True))
        words = {
            ids[0]: Incoming(pair.target, pair.native, state=word.state, shelf=word.shelf)
            for word, ids in answered
            if ids
        }
        write_found(tx, row, profile_ids(tx)[pair.target], words, hidden=False)
        unknown = [word.text for word, ids in answered if not ids]
        row.not_found_count += len(unknown)
        row.not_found = (*row.not_found, *unknown)[:NOT_FOUND_KEPT]
        row.looked_up, row.changed_at = row.looked_up + len(answered), tx.now
        imports.drop_parts(tx.session, import_id, batch.number)
    return status.status_of(tx, row)


def _end(tx: Transaction, import_id: int, stage: Stage) -> ImportStatus:
    row = status.find(tx, import_id, Stage.LOOKING_UP)
    row.stage = stage
    return status.status_of(tx, row)
