"""Previewing a file: its plan is made and stored, and the dictionary stays as it is."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from lexiloop.exchange.limits import check_file_size
from lexiloop.exchange.listing import Languages
from lexiloop.services.core import Core
from lexiloop.services.errors import StaleError
from lexiloop.services.importing.limits import (
    IMPORT,
    limits_for,
    needs_worker,
    refusing_when_stopped,
)
from lexiloop.services.importing.match.file import plan_file
from lexiloop.services.importing.match.plan import ImportContext, Plan, Preview, batches
from lexiloop.services.importing.status import find, refuse_if_busy
from lexiloop.services.learner import Learner
from lexiloop.services.visit import Visit
from lexiloop.storage import imported_words, imports
from lexiloop.storage.tables.imports import Import, PartKind, Source, Stage
from lexiloop.storage.words import Pair

_PARTS_STORED_AT_ONCE = 20


@dataclass(frozen=True)
class Offer:
    """A preview, with the import that it would start if it changes anything."""

    preview: Preview
    import_id: int | None


def context(visit: Visit, pair: Pair | None = None) -> ImportContext:
    refuse_if_busy(visit)
    core, pair = visit.core, pair or visit.pair
    on_offer = tuple(core.languages.values())
    languages = Languages(core.language(pair.target), core.language(pair.native), on_offer)
    has_model, retention = core.model is not None, core.rules.desired_retention
    return ImportContext(visit.user_id, languages, pair.built_in, has_model, visit.now, retention)


async def plan(
    core: Core, context: ImportContext, data: bytes, name: str, answer: int | None
) -> Plan:
    """Raises `RefusedError`, or `WhichColumnError` until that has its `answer`."""
    check_file_size(len(data))
    work = partial(plan_file, core.database.url, context, data, name, answer)
    if not needs_worker(data):
        return await asyncio.to_thread(work)
    words = await core.database.read(partial(imported_words.count_all, user_id=context.user_id))
    with refusing_when_stopped():
        return await core.workers.run(IMPORT, context.user_id, limits_for(data, words), work)


async def offer(learner: Learner, context: ImportContext, planned: Plan) -> Offer:
    """Store the plan, so that exactly what was previewed is added later."""
    if not planned.preview.changes_anything:
        return Offer(planned.preview, None)
    import_id = await learner.write(_open_preview, context, planned)
    for number, parts in enumerate(batches(planned.parts, _PARTS_STORED_AT_ONCE)):
        await learner.write(_store_parts, import_id, number * _PARTS_STORED_AT_ONCE, parts)
    return Offer(planned.preview, import_id)


def store_question(visit: Visit, context: ImportContext, source: Source) -> int:
    """Remember the file while the learner is asked which column is which."""
    row = _open(visit, context, Stage.ASKING)
    row.source = source
    return row.import_id


def source_in_question(visit: Visit, import_id: int) -> Source:
    row = find(visit, import_id, Stage.ASKING)
    if row.source is None or row.target_language != visit.profile.target_language:
        raise StaleError
    return row.source


def cancel(visit: Visit, import_id: int) -> None:
    imports.drop(visit.session, find(visit, import_id, *imports.UNCONFIRMED).import_id)


def _open_preview(visit: Visit, context: ImportContext, plan: Plan) -> int:
    row = _open(visit, context, Stage.PREVIEW)
    row.parts = sum(kind is not PartKind.LOOK_UPS for kind, _ in plan.parts)
    row.to_look_up = plan.preview.to_look_up
    return row.import_id


def _store_parts(
    visit: Visit, import_id: int, first: int, parts: Sequence[tuple[PartKind, str]]
) -> None:
    imports.add_parts(visit.session, find(visit, import_id, Stage.PREVIEW).import_id, first, parts)


def _open(visit: Visit, context: ImportContext, stage: Stage) -> Import:
    imports.drop_unconfirmed(visit.session, visit.user.user_id)
    row = Import(
        user_id=visit.user_id,
        target_language=context.languages.foreign.code,
        native_language=context.languages.native.code,
        stage=stage,
        created_at=visit.now,
        changed_at=visit.now,
    )
    return imports.add(visit.session, row)
