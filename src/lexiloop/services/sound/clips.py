"""A word's clips: one of the word alone, for listening questions, and one with its example."""

import asyncio
import hashlib
from collections.abc import Iterable
from contextlib import AsyncExitStack
from dataclasses import astuple, dataclass
from datetime import timedelta
from functools import partial
from pathlib import Path

import structlog
from sqlalchemy.orm import Session

from lexiloop.languages.articles import with_article
from lexiloop.services.runtime.context import AppContext
from lexiloop.services.sound.speaker import Clip, Speaker
from lexiloop.sound.process import SynthesisError
from lexiloop.sound.speech import Speech, speech_of
from lexiloop.sound.voices import BrokenVoiceError
from lexiloop.storage.vocabulary import voice_clips

log = structlog.get_logger()

CACHE_BYTES = 100 * 2**20
MAX_READY = 5000
MAX_WANTED = 200
_ASK_AGAIN_AFTER = timedelta(hours=1)
# The time of a clip's last use is only this exact, so that most uses write nothing.
_USE_NOTED_EVERY = timedelta(days=1)


@dataclass(frozen=True)
class ClipRequest:
    """A clip that is wanted. One with an owner is never served to anyone else."""

    speech: Speech
    owner_id: int | None

    def key(self, model: Path | None) -> str:
        parts = (*astuple(self.speech), self.owner_id, model and model.name)
        return hashlib.sha256(ascii(parts).encode()).hexdigest()[:32]


def is_on(context: AppContext, language: str) -> bool:
    return context.sound is not None and language in context.sound.languages


def can_hear(context: AppContext, user_id: int) -> bool:
    """False for a while after the learner's privacy settings have refused a voice message."""
    if context.sound is None:
        return False
    refused_at = context.sound.refused_at.get(user_id)
    return refused_at is None or context.clock() - refused_at > _ASK_AGAIN_AFTER


def note_refused(context: AppContext, user_id: int) -> None:
    _speaker(context).refused_at[user_id] = context.clock()


def is_ready(context: AppContext, word_id: int) -> bool:
    return context.sound is not None and word_id in context.sound.ready


def prepare(context: AppContext, user_id: int, word_ids: Iterable[int]) -> None:
    """Get the clips of these words alone ready, in the background. Call it on the event loop."""
    if (speaker := context.sound) is None:
        return
    # A learner has one list and one task, so opening many lessons takes no turns from others.
    wanted = dict.fromkeys([*word_ids, *speaker.wanted.get(user_id, ())])
    speaker.wanted[user_id] = list(wanted)[:MAX_WANTED]
    speaker.start(user_id, _prepare(context, user_id))


async def finish(context: AppContext) -> None:
    """Wait until the background work is done."""
    while context.sound is not None and context.sound.tasks:
        await asyncio.wait(list(context.sound.tasks.values()))


async def of_word_alone(context: AppContext, user_id: int, word_id: int) -> Clip | None:
    """The clip if it exists. This never makes one, so an answer may wait for it."""
    if context.sound is None:
        return None
    if clip := context.sound.ready.get(word_id):
        return clip
    order = await order_for(context, user_id, word_id, with_example=False)
    if order is None:
        return None
    model = await context.sound.installed_voice(order.speech.language)
    return await _cached(context, order.key(model))


async def order_for(
    context: AppContext, user_id: int, word_id: int, with_example: bool
) -> ClipRequest | None:
    """None if the word is gone, is another learner's, or cannot be spoken."""

    def read(session: Session) -> ClipRequest | None:
        word = voice_clips.audible_word(session, word_id, user_id)
        if word is None or not is_on(context, word.language):
            return None
        sense, language = word.sense, word.language
        if not with_example:
            return ClipRequest(speech_of(sense, language), word.owner_id)
        article = with_article(context.language(language), "", sense[language].grammar)
        if "/" in article:  # A noun of either gender, such as "el/la artista", is said without one.
            article = ""
        own = voice_clips.own_example(session, word_id, user_id)
        said = speech_of(sense, language, article, own or sense[language].example)
        return ClipRequest(said, user_id if own else word.owner_id)

    order = await context.database.read(read)
    return None if order is None or order.speech.is_silent else order


async def get(context: AppContext, order: ClipRequest, in_background: bool = False) -> Clip | None:
    """The clip from the cache, or else a new one. None if it cannot be made."""
    speaker = _speaker(context)
    model = await speaker.voice(order.speech.language)
    if clip := await _cached(context, key := order.key(model)):
        return clip
    try:
        async with AsyncExitStack() as queues:
            if in_background:
                await queues.enter_async_context(speaker.background_queue)
            await queues.enter_async_context(speaker.queue)
            # Someone ahead in the queue may have asked for the same clip.
            return await _cached(context, key) or await _make(context, order, model)
    except BrokenVoiceError as error:
        assert model is not None
        log.warning("voice_broken", cause=str(error))
        speaker.broken_voices.add(model)
        return await get(context, order, in_background)
    except SynthesisError as error:
        log.warning("clip_not_made", language=order.speech.language, cause=str(error))
        return None


async def audio_of(context: AppContext, clip: Clip) -> bytes | None:
    """None if the clip has left the cache since it was found."""
    return await context.database.read(partial(voice_clips.audio, key=clip.key))


async def note_sent(context: AppContext, clip: Clip, file_id: str) -> None:
    clip.file_id = file_id
    await context.database.write(partial(voice_clips.note_file_id, key=clip.key, file_id=file_id))


async def _prepare(context: AppContext, user_id: int) -> None:
    ready, wanted = _speaker(context).ready, _speaker(context).wanted
    try:
        while wanted[user_id]:
            word_id = wanted[user_id].pop(0)
            if order := await order_for(context, user_id, word_id, with_example=False):
                # After a failure the rest would fail too, each at the cost of a new process.
                if not (clip := await get(context, order, in_background=True)):
                    return
                ready[word_id] = clip
                ready.move_to_end(word_id)
            if len(ready) > MAX_READY:
                ready.popitem(last=False)
    finally:
        del wanted[user_id]


async def _cached(context: AppContext, key: str) -> Clip | None:
    found = await context.database.read(partial(voice_clips.find, key=key))
    if found is None:
        return None
    if (now := context.clock()) - found.used_at > _USE_NOTED_EVERY:
        await context.database.write(partial(voice_clips.note_used, key=key, now=now))
    return Clip(key, found.file_id)


async def _make(context: AppContext, order: ClipRequest, model: Path | None) -> Clip:
    audio = await _speaker(context).synthesiser.synthesise(order.speech, model)

    def store(session: Session) -> None:
        voice_clips.shrink_to(session, CACHE_BYTES - len(audio))
        voice_clips.store(session, order.key(model), audio, order.owner_id, context.clock())

    await context.database.write(store)
    return Clip(order.key(model), None)


def _speaker(context: AppContext) -> Speaker:
    assert context.sound is not None
    return context.sound
