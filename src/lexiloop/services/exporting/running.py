"""Making an export without delaying anyone's lesson."""

import asyncio
from dataclasses import dataclass
from functools import partial

from lexiloop.services.exporting.files import ExportRequest, Format, write_file
from lexiloop.services.runtime.learner import Learner
from lexiloop.services.runtime.transaction import Transaction
from lexiloop.services.runtime.worker import JobKind, Limits
from lexiloop.storage.accounts import exports
from lexiloop.storage.vocabulary import user_words

EXPORT = JobKind("export", at_once=2)
LIMITS = Limits(cpu_seconds=300, seconds=900, megabytes=1600)

_SMALL_ROWS = 1000


@dataclass(frozen=True)
class ExportSize:
    language: str
    words: int


def export_size(tx: Transaction) -> ExportSize | None:
    """None for somebody who learns no language, as a teacher may."""
    if tx.registered_user and tx.active_profile is None:
        return None
    words = user_words.count(tx.session, tx.profile_id, user_words.VISIBLE)
    return ExportSize(tx.profile.target_language, words)


async def export(learner: Learner, kind: Format) -> tuple[str, bytes]:
    """The file's name and its content. Raises `WorkerError`."""
    order, rows = await learner.read(_order, kind)
    work = partial(write_file, learner.context.database.url, order, kind)
    if rows <= _SMALL_ROWS:
        return await asyncio.to_thread(work)
    return await learner.context.workers.run(EXPORT, learner.user_id, LIMITS, work)


def _order(tx: Transaction, kind: Format) -> tuple[ExportRequest, int]:
    if kind is Format.JSON and tx.active_profile is None:
        return ExportRequest(tx.user.user_id, 0, "", "", "", tx.now, "", ()), 0
    t, pair = tx.context.interface(tx.user.interface_language), tx.pair
    foreign, native = (t.language_name(code).capitalize() for code in (pair.target, pair.native))
    header = (
        foreign,
        native,
        t.plain("export-example"),
        t.plain("export-example-translation"),
        t.plain("export-level"),
        t.plain("export-next-review"),
    )
    order = ExportRequest(
        tx.user_id, tx.profile_id, pair.target, pair.native, t.language, tx.now,
        f"Lexiloop::{foreign}", header,
    )  # fmt: skip
    return order, exports.rough_size(tx.session, tx.user_id)
