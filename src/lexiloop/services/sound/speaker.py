"""What the running bot holds for sound: its voices, its queue and the clips that are ready."""

import asyncio
from collections import OrderedDict
from collections.abc import Coroutine, Hashable
from dataclasses import dataclass
from datetime import datetime
from functools import partial
from math import inf
from pathlib import Path
from time import monotonic
from typing import Any, Protocol

import structlog

from lexiloop.errors import LexiloopError
from lexiloop.services.runtime import worker
from lexiloop.settings import Settings
from lexiloop.sound import voices
from lexiloop.sound.process import VoiceProcess
from lexiloop.sound.speech import Speech

log = structlog.get_logger()

_DOWNLOAD = worker.Limits(cpu_seconds=120, seconds=1800, megabytes=500)
# A slower download goes on, and eSpeak NG speaks in the meantime.
_SECONDS_TO_WAIT_FOR_VOICE = 20
_SECONDS_BETWEEN_DOWNLOADS = 3600


class Synthesiser(Protocol):
    async def synthesise(self, speech: Speech, model: Path | None) -> bytes: ...

    def close(self) -> None: ...


@dataclass
class Clip:
    """A clip whose audio is in the cache."""

    key: str
    file_id: str | None


@dataclass(frozen=True)
class Tap:
    """Names the task that answers a tap on 🔊."""

    user_id: int
    word_id: int


class Speaker:
    def __init__(self, synthesiser: Synthesiser, languages: frozenset[str], folder: Path) -> None:
        self.synthesiser = synthesiser
        self.languages = languages
        # Clips are made one at a time. All background work shares one place in that queue, so a
        # tap waits for at most one of its clips.
        self.queue = asyncio.Lock()
        self.background_queue = asyncio.Lock()
        # The clips of words alone, by word id, the least recently prepared first.
        self.ready: OrderedDict[int, Clip] = OrderedDict()
        # The words that are still to be prepared, by learner.
        self.wanted: dict[int, list[int]] = {}
        # When each learner's settings last refused a voice message.
        self.refused_at: dict[int, datetime] = {}
        self.tasks: dict[Hashable, asyncio.Task[None]] = {}
        self.broken_voices: set[Path] = set()
        self._folder = folder
        self._voices: dict[str, Path | None] = {}
        self._looked_at: dict[str, float] = {}

    async def voice(self, language: str) -> Path | None:
        """The language's Piper voice, or None if eSpeak NG must do for now."""
        since = monotonic() - self._looked_at.get(language, -inf)
        if not self._voices.get(language) and since > _SECONDS_BETWEEN_DOWNLOADS:
            self._looked_at[language], since = monotonic(), 0
            self.start(language, self._get_voice(language))
        if (getting := self.tasks.get(language)) and language not in self._voices:
            await asyncio.wait([getting], timeout=max(0, _SECONDS_TO_WAIT_FOR_VOICE - since))
        model = self._voices.get(language)
        return None if model in self.broken_voices else model

    async def installed_voice(self, language: str) -> Path | None:
        """As `voice`, but with no download to wait for."""
        model = await asyncio.to_thread(voices.find, self._folder, language)
        return None if model in self.broken_voices else model

    def start(self, name: Hashable, work: Coroutine[Any, Any, None]) -> None:
        """Run the work in the background, unless work of this name is still running."""
        if name in self.tasks and not self.tasks[name].done():
            work.close()
            return
        self.tasks[name] = task = asyncio.create_task(work)
        task.add_done_callback(partial(self._forget, name))

    def words_awaited_by(self, user_id: int) -> list[int]:
        return [n.word_id for n in self.tasks if isinstance(n, Tap) and n.user_id == user_id]

    async def close(self) -> None:
        for task in (running := list(self.tasks.values())):
            task.cancel()
        await asyncio.gather(*running, return_exceptions=True)
        self.synthesiser.close()

    def _forget(self, name: Hashable, task: asyncio.Task[None]) -> None:
        if self.tasks.get(name) is task:
            del self.tasks[name]
        if not task.cancelled() and (error := task.exception()):
            log.warning("sound_failed", cause=type(error).__name__)

    async def _get_voice(self, language: str) -> None:
        model = await asyncio.to_thread(voices.find, self._folder, language)
        if model is None and language in voices.DEFAULT_VOICES:
            try:
                download = partial(voices.download, self._folder, language)
                model = await worker.run_limited(_DOWNLOAD, download)
            except (LexiloopError, worker.WorkerError) as error:
                log.warning("voice_not_downloaded", language=language, cause=str(error))
        self._voices[language] = model


def speaker_for(settings: Settings) -> Speaker | None:
    """None if sound is off, or cannot work."""
    if not settings.sound:
        return None
    if not voices.is_installed():
        log.warning("sound_not_installed", cure=voices.NOT_INSTALLED)
        return None
    return Speaker(VoiceProcess(), voices.espeak_languages(), settings.voices_folder)
