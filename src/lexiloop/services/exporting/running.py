"""Making an export without holding up anyone's lesson."""

import asyncio
from dataclasses import dataclass
from functools import partial

from lexiloop.services.exporting.files import Format, Order, write_file
from lexiloop.services.learner import Learner
from lexiloop.services.runtime.worker import JobKind, Limits
from lexiloop.services.visit import Visit
from lexiloop.storage import dictionary, exports

EXPORT = JobKind("export", at_once=2)
LIMITS = Limits(cpu_seconds=300, seconds=900, megabytes=1600)

_SMALL_ROWS = 1000


@dataclass(frozen=True)
class Holdings:
    language: str
    words: int


def holdings(visit: Visit) -> Holdings:
    words = dictionary.count(visit.session, visit.profile.profile_id, dictionary.VISIBLE)
    return Holdings(visit.profile.target_language, words)


async def export(learner: Learner, kind: Format) -> tuple[str, bytes]:
    """The file's name and its content. Raises `WorkerError`."""
    order, rows = await learner.read(_order)
    work = partial(write_file, learner.core.database.url, order, kind)
    if rows <= _SMALL_ROWS:
        return await asyncio.to_thread(work)
    return await learner.core.workers.run(EXPORT, learner.user_id, LIMITS, work)


def _order(visit: Visit) -> tuple[Order, int]:
    t, pair = visit.core.interface(visit.user.interface_language), visit.pair
    foreign, native = (t.language_name(code).capitalize() for code in (pair.target, pair.native))
    header = (
        foreign,
        native,
        t.plain("export-example"),
        t.plain("export-example-translation"),
        t.plain("export-level"),
        t.plain("export-next-review"),
    )
    order = Order(
        visit.user_id, visit.profile.profile_id, pair.target, pair.native, t.language, visit.now,
        f"Lexiloop::{foreign}", header,
    )  # fmt: skip
    return order, exports.rough_size(visit.session, visit.user_id)
