"""Asking the model about a word, through the cache."""

from collections.abc import Sequence
from datetime import timedelta

from sqlalchemy.orm import Session

from lexiloop.lexicon.sense import Sense
from lexiloop.llm.tasks import look_up as task
from lexiloop.llm.tasks.text import MAX_INPUT, normalised
from lexiloop.services.runtime import model_calls
from lexiloop.services.runtime.context import AppContext
from lexiloop.storage.model import caches
from lexiloop.storage.model.caches import TranslationKey
from lexiloop.storage.tables.model import Purpose
from lexiloop.storage.vocabulary import words
from lexiloop.storage.vocabulary.words import Pair

KEPT_FOR = timedelta(days=180)
NOTHING_KEPT_FOR = timedelta(days=7)


async def look_up(context: AppContext, user_id: int, text: str, pair: Pair) -> list[Sense]:
    """The model's senses of a word; none for nonsense. Raises `ModelUnavailableError`."""
    ids = await word_ids(context, user_id, text, pair)
    return await context.database.read(
        lambda session: [word.sense for word in words.visible(session, ids, user_id, pair.target)]
    )


async def word_ids(
    context: AppContext, user_id: int, text: str, pair: Pair, besides: Sequence[str] | None = None
) -> Sequence[int]:
    """The ids of the stored senses. With `besides`, the model is asked for more than those."""
    purpose = Purpose.LOOK_UP if besides is None else Purpose.MORE_MEANINGS
    key = TranslationKey(normalised(text), pair.target, pair.native, purpose)
    if not 0 < len(key.word) <= MAX_INPUT:
        return []

    async def fetch() -> Sequence[int]:
        cached = await context.database.read(lambda s: caches.translations(s, key, context.clock()))
        model_calls.count_cache(task.TASK, is_hit=cached is not None)
        if cached is not None:
            return cached
        client = await model_calls.admit(context, user_id)
        languages = context.language(pair.target), context.language(pair.native)
        drafts = await task.look_up(client, key.word, *languages, known=besides or ())

        def store(session: Session) -> list[int]:
            ids = [words.create_unlisted(session, d.sense, d.forms, pair).word_id for d in drafts]
            now = context.clock()
            until = now + (KEPT_FOR if ids else NOTHING_KEPT_FOR)
            caches.store_translations(session, key, ids, now, until)
            return ids

        return await context.database.write(store)

    return await model_calls.client_of(context).shared_calls.share(key, fetch)
