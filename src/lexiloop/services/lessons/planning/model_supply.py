"""New words from the model, for a level that has run out or a language that has no word list."""

from dataclasses import dataclass
from datetime import timedelta
from functools import partial

import structlog
from sqlalchemy.orm import Session

from lexiloop.lexicon.sense import TOPICS
from lexiloop.llm.tasks.new_words import new_words
from lexiloop.services.lessons.planning import supply
from lexiloop.services.runtime import model_calls
from lexiloop.services.runtime.context import AppContext
from lexiloop.services.runtime.learner import Learner
from lexiloop.services.runtime.transaction import Transaction
from lexiloop.storage.model import caches
from lexiloop.storage.model.caches import TranslationKey
from lexiloop.storage.tables.model import Purpose
from lexiloop.storage.vocabulary import candidates, model_words, words
from lexiloop.storage.vocabulary.words import Pair

log = structlog.get_logger()

WORKFLOW = "top-up"
# Past this size, a level is left to run out before it grows, so that the next one gets offered.
FULL_LEVEL = 500
MAX_CALLS = 4
MAX_KNOWN = 600
DRY_FOR = timedelta(days=7)


@dataclass(frozen=True)
class Shortage:
    pair: Pair
    level: str

    @property
    def dry_mark(self) -> TranslationKey:
        return TranslationKey(self.level, self.pair.target, self.pair.native, Purpose.TOP_UP)


def shortage(tx: Transaction) -> Shortage | None:
    """The learner's level, if it needs words and the model has not lately said it has none."""
    short = Shortage(tx.pair, tx.profile.level)
    enough = candidates.with_spares(tx.lesson_size)
    if (left := supply.words_left(tx, up_to=enough)) == enough:
        return None
    size = words.count_shared(tx.session, short.pair, short.level)
    if left and (short.pair.built_in or size >= FULL_LEVEL):
        return None
    is_dry = caches.translations(tx.session, short.dry_mark, tx.now) is not None
    return None if is_dry else short


async def order(learner: Learner, tell_learner: bool) -> None:
    """Have the learner's level topped up in the background, if it needs that."""
    context = learner.context
    if context.model is None or context.model.is_paused or context.jobs is None:
        return
    if short := await learner.read(shortage):
        # However often the button is pressed, that makes one job a minute.
        minute = int(context.clock().timestamp() // 60)
        key = f"{learner.user_id}-{short.pair.target}-{short.level}-{tell_learner:d}-{minute}"
        await context.jobs.enqueue(WORKFLOW, key, learner.user_id, int(tell_learner))


async def fill(context: AppContext, user_id: int, short: Shortage) -> None:
    """Add words for all learners of the level. Raises `ModelUnavailableError`."""

    async def write_words() -> None:
        added = 0
        for _ in range(MAX_CALLS):
            topic, known = await context.database.read(partial(_next_request, context, short))
            client = await model_calls.admit(context, user_id)
            languages = context.language(short.pair.target), context.language(short.pair.native)
            drafts = await new_words(client, *languages, short.level, topic, known)
            senses = [(draft.sense, draft.forms) for draft in drafts]
            new = await context.database.write(
                partial(model_words.add_new, senses=senses, pair=short.pair)
            )
            added += new
            if added >= supply.STOCK or not (new or topic):  # With no topic it would only repeat.
                break
        log.info("level_topped_up", language=short.pair.target, level=short.level, words=added)
        if not added:
            now = context.clock()
            await context.database.write(
                lambda s: caches.store_translations(s, short.dry_mark, [], now, now + DRY_FOR)
            )

    await model_calls.client_of(context).shared_calls.share(short, write_words)


def _next_request(
    context: AppContext, short: Shortage, session: Session
) -> tuple[str | None, list[str]]:
    """All known words while they fit in a prompt; after that, one topic with its own."""
    known = model_words.lemmas(session, short.pair, topic=None, limit=MAX_KNOWN + 1)
    if len(known) <= MAX_KNOWN:
        return None, known
    topic = context.rng.choice(TOPICS)
    return topic, model_words.lemmas(session, short.pair, topic, MAX_KNOWN)
