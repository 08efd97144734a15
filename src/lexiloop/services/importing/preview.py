"""Previewing a file: its plan is made and stored, and the dictionary stays as it is."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from lexiloop.exchange.choosing import NO_CHOICE, Choice
from lexiloop.exchange.limits import check_file_size
from lexiloop.exchange.listing import Languages
from lexiloop.services.importing import layouts
from lexiloop.services.importing.limits import (
    IMPORT,
    limits_for,
    needs_worker,
    refusing_when_stopped,
)
from lexiloop.services.importing.match.file import plan_file
from lexiloop.services.importing.match.plan import ImportPreview, ImportSetup, Plan, batches
from lexiloop.services.importing.status import find, refuse_if_busy
from lexiloop.services.runtime.context import AppContext
from lexiloop.services.runtime.errors import StaleError
from lexiloop.services.runtime.learner import Learner
from lexiloop.services.runtime.transaction import Transaction
from lexiloop.storage.imports import imported_words, imports
from lexiloop.storage.tables.imports import Import, PartKind, Source, Stage
from lexiloop.storage.vocabulary.words import Pair

_PARTS_STORED_AT_ONCE = 20


@dataclass(frozen=True)
class ImportOffer:
    """A preview, with the import that it would start if it changes anything."""

    preview: ImportPreview
    import_id: int | None
    # The import under which the file is remembered, if it has other columns to choose.
    choice_id: int | None = None


def setup(tx: Transaction, pair: Pair | None = None) -> ImportSetup:
    refuse_if_busy(tx)
    context, pair = tx.context, pair or tx.pair
    on_offer = tuple(context.languages.values())
    languages = Languages(context.language(pair.target), context.language(pair.native), on_offer)
    has_model, rules = context.model is not None, tx.rules if tx.registered_user else context.rules
    return ImportSetup(
        tx.user_id,
        languages,
        pair.built_in,
        has_model,
        tx.now,
        rules.desired_retention,
        rules.parameters,
    )


async def plan(
    context: AppContext,
    setup: ImportSetup,
    data: bytes,
    name: str,
    answer: int | None,
    choice: Choice = NO_CHOICE,
) -> Plan:
    """Make the import's plan.

    Raises `RefusedError`, or `WhichColumnError` if the columns are ambiguous and `answer` does not
    settle them.
    """
    check_file_size(len(data))
    work = partial(plan_file, context.database.url, setup, data, name, answer, choice)
    if not needs_worker(data, name):
        return await asyncio.to_thread(work)
    words = await context.database.read(partial(imported_words.count_all, user_id=setup.user_id))
    with refusing_when_stopped():
        return await context.workers.run(IMPORT, setup.user_id, limits_for(data, words), work)


async def offer(
    learner: Learner, setup: ImportSetup, planned: Plan, source: Source | None = None
) -> ImportOffer:
    """Store the plan, so that exactly what was previewed is added later."""
    shown = planned.preview
    source = layouts.remembered(source, shown.layouts) if source and shown.layouts else None
    if not shown.changes_anything:
        choice_id = await learner.write(_keep_unchanged, setup, planned, source) if source else None
        return ImportOffer(shown, None, choice_id)
    import_id = await learner.write(_open_preview, setup, planned, source)
    for number, parts in enumerate(batches(planned.parts, _PARTS_STORED_AT_ONCE)):
        await learner.write(_store_parts, import_id, number * _PARTS_STORED_AT_ONCE, parts)
    return ImportOffer(shown, import_id, import_id if source else None)


def store_question(tx: Transaction, setup: ImportSetup, source: Source) -> int:
    """Remember the file while the learner is asked which column is which."""
    row = _open(tx, setup, Stage.ASKING)
    row.source = source
    return row.import_id


def source_in_question(tx: Transaction, import_id: int) -> Source:
    row = find(tx, import_id, *imports.UNCONFIRMED)
    if row.source is None or row.target_language != tx.profile.target_language:
        raise StaleError
    return row.source


def cancel(tx: Transaction, import_id: int) -> None:
    imports.drop(tx.session, find(tx, import_id, *imports.UNCONFIRMED).import_id)


def _keep_unchanged(tx: Transaction, setup: ImportSetup, plan: Plan, source: Source) -> int:
    """A file that adds nothing can still be read with other columns, or made a list."""
    row = _open(tx, setup, Stage.ASKING)
    row.source, row.unchanged_word_ids = source, plan.unchanged_word_ids
    return row.import_id


def _open_preview(tx: Transaction, setup: ImportSetup, plan: Plan, source: Source | None) -> int:
    row = _open(tx, setup, Stage.PREVIEW)
    row.source, row.unchanged_word_ids = source, plan.unchanged_word_ids
    row.parts = sum(kind is not PartKind.LOOK_UPS for kind, _ in plan.parts)
    row.to_look_up = plan.preview.to_look_up
    return row.import_id


def _store_parts(
    tx: Transaction, import_id: int, first: int, parts: Sequence[tuple[PartKind, str]]
) -> None:
    imports.add_parts(tx.session, find(tx, import_id, Stage.PREVIEW).import_id, first, parts)


def _open(tx: Transaction, setup: ImportSetup, stage: Stage) -> Import:
    imports.drop_unconfirmed(tx.session, tx.user.user_id)
    row = Import(
        user_id=tx.user_id,
        target_language=setup.languages.foreign.code,
        native_language=setup.languages.native.code,
        stage=stage,
        created_at=tx.now,
        changed_at=tx.now,
    )
    return imports.add(tx.session, row)
