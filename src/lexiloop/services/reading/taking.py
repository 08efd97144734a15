"""Taking a text in: reading it in the worker, and storing its counts and the words to offer."""

import asyncio
from dataclasses import dataclass
from functools import partial

from lexiloop.exchange.documents import Unread
from lexiloop.services.reading import choosing, pending, work
from lexiloop.services.reading.analysis.text_kind import TextKind
from lexiloop.services.reading.limits import MAX_TEXTS, MAX_TITLE, OFFERED_FOR, queue_and_limits
from lexiloop.services.reading.offers import offers_for
from lexiloop.services.reading.standing import standing_of, update_shares
from lexiloop.services.reading.work import (
    Counted,
    ListToImport,
    OtherLanguage,
    TextLearner,
    Unclear,
)
from lexiloop.services.runtime.errors import StaleError
from lexiloop.services.runtime.learner import Learner
from lexiloop.services.runtime.transaction import Transaction
from lexiloop.storage.reading import texts
from lexiloop.storage.tables.reading import LearnerText, OfferedWord
from lexiloop.storage.vocabulary.words import Pair


@dataclass(frozen=True)
class TakenWords:
    page: choosing.TextPage
    unread: tuple[Unread, ...]


async def read(
    learner: Learner, data: bytes, name: str, kind: TextKind | None
) -> Counted | ListToImport | Unclear | OtherLanguage:
    """Raises `DocumentError`, or `WorkerError` if the text passes a limit of time or memory."""
    reader = await learner.read(_reader)
    queue, limits = queue_and_limits(data, name)
    job = partial(work.read, data, name, reader, kind)
    return await learner.context.workers.run(queue, learner.user_id, limits, job)


async def store(learner: Learner, counted: Counted) -> TakenWords:
    pair = await learner.read(lambda tx: tx.pair)
    offers = await asyncio.to_thread(offers_for, learner.context, pair, counted.candidates)
    return TakenWords(await learner.write(_store, pair, counted, offers), counted.unread)


def _reader(tx: Transaction) -> TextLearner:
    standing = standing_of(tx)
    return TextLearner(tx.profile.target_language, standing.level, frozenset(standing.taken))


def _store(
    tx: Transaction, pair: Pair, counted: Counted, offers: list[OfferedWord]
) -> choosing.TextPage:
    if pair != tx.pair:
        raise StaleError
    session, profile_id, title = tx.session, tx.profile_id, _shortened(counted.title)
    earlier = texts.same_as(session, profile_id, title, counted.length)
    text = LearnerText(
        profile_id=profile_id,
        title=title,
        read_at=tx.now,
        length=counted.length,
        word_counts=counted.word_counts,
        offers_until=tx.now + OFFERED_FOR,
        last_addition_id=earlier.last_addition_id if earlier else None,
    )
    texts.add(session, text, offers)
    first_parts = texts.find(session, profile_id, pending.release(tx, text.text_id) or 0)
    for replaced in filter(None, {earlier, first_parts}):
        session.delete(replaced)
    session.flush()
    texts.keep_newest(session, profile_id, MAX_TEXTS)
    update_shares(tx, text)
    return choosing.page(tx, text.text_id)


def _shortened(title: str) -> str:
    line = " ".join(title[: 4 * MAX_TITLE].split())
    if len(line) <= MAX_TITLE:
        return line
    return f"{line[:MAX_TITLE].rsplit(maxsplit=1)[0].rstrip(' .,;:—–-')}…"
