"""New words from the model, for a level that has run out or a language that has no word list."""

from dataclasses import dataclass
from datetime import timedelta
from functools import partial

import structlog
from sqlalchemy.orm import Session

from lexiloop.lexicon.sense import TOPICS
from lexiloop.llm.new_words import new_words
from lexiloop.services import model_calls, supply
from lexiloop.services.core import Core
from lexiloop.services.learner import Learner
from lexiloop.services.visit import Visit
from lexiloop.storage import caches, candidates, model_words, words
from lexiloop.storage.caches import TranslationKey
from lexiloop.storage.tables.model import Purpose
from lexiloop.storage.words import Pair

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


def shortage(visit: Visit) -> Shortage | None:
    """The learner's level, if it needs words and the model has not lately said it has none."""
    short = Shortage(visit.pair, visit.profile.level)
    left = supply.words_left(visit)
    if left >= candidates.with_spares(visit.lesson_size):
        return None
    size = words.count_shared(visit.session, short.pair, short.level)
    if left and (short.pair.built_in or size >= FULL_LEVEL):
        return None
    is_dry = caches.translations(visit.session, short.dry_mark, visit.now) is not None
    return None if is_dry else short


async def order(learner: Learner, tell_learner: bool) -> None:
    """Have the learner's level topped up in the background, if it needs that."""
    core = learner.core
    if core.model is None or core.model.is_paused or core.jobs is None:
        return
    if short := await learner.read(shortage):
        # However often the button is pressed, that makes one job a minute.
        minute = int(core.clock().timestamp() // 60)
        key = f"{learner.user_id}-{short.pair.target}-{short.level}-{tell_learner:d}-{minute}"
        await core.jobs.enqueue(WORKFLOW, key, learner.user_id, int(tell_learner))


async def fill(core: Core, user_id: int, short: Shortage) -> None:
    """Add words for all learners of the level. Raises `ModelUnavailableError`."""

    async def write_words() -> None:
        added = 0
        for _ in range(MAX_CALLS):
            topic, known = await core.database.read(partial(_next_request, core, short))
            client = await model_calls.admit(core, user_id)
            languages = core.language(short.pair.target), core.language(short.pair.native)
            drafts = await new_words(client, *languages, short.level, topic, known)
            senses = [(draft.sense, draft.forms) for draft in drafts]
            new = await core.database.write(
                partial(model_words.add_new, senses=senses, pair=short.pair)
            )
            added += new
            if added >= supply.STOCK or not (new or topic):  # With no topic it would only repeat.
                break
        log.info("level_topped_up", language=short.pair.target, level=short.level, words=added)
        if not added:
            now = core.clock()
            await core.database.write(
                lambda s: caches.store_translations(s, short.dry_mark, [], now, now + DRY_FOR)
            )

    await model_calls.client_of(core).shared_calls.share(short, write_words)


def _next_request(core: Core, short: Shortage, session: Session) -> tuple[str | None, list[str]]:
    """All known words while they fit in a prompt; after that, one topic with its own."""
    known = model_words.lemmas(session, short.pair, topic=None, limit=MAX_KNOWN + 1)
    if len(known) <= MAX_KNOWN:
        return None, known
    topic = core.rng.choice(TOPICS)
    return topic, model_words.lemmas(session, short.pair, topic, MAX_KNOWN)
