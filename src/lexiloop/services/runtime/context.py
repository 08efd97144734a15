"""What every use case works with."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from datetime import datetime, timezone
from random import Random
from typing import Protocol

from lexiloop.dictionaries.installed import InstalledDictionaries
from lexiloop.languages.catalog import Language
from lexiloop.languages.spelling import Spelling, spelling_of
from lexiloop.languages.texts import FALLBACK, Texts
from lexiloop.learning.word_state import Rules
from lexiloop.lexicon.index import Lexicon
from lexiloop.llm.client import ModelClient
from lexiloop.resident_process import ResidentProcess
from lexiloop.services.runtime.worker import Workers
from lexiloop.services.sound.speaker import Speaker
from lexiloop.settings import Settings
from lexiloop.storage.database import Database
from lexiloop.storage.vocabulary.words import Pair


def utc_now() -> datetime:
    return datetime.now(timezone.utc)


class JobQueue(Protocol):
    async def enqueue(self, workflow: str, key: str, *ids: int | str) -> None:
        """Run a workflow in the background, durably, and once for each `key`."""


@dataclass
class AppContext:
    settings: Settings
    database: Database
    languages: Mapping[str, Language]
    texts: Mapping[str, Texts]
    lexicon: Lexicon
    model: ModelClient | None = None
    dictionaries: InstalledDictionaries = field(default_factory=InstalledDictionaries)
    # This is set while the bot runs. A one-off command has no background jobs.
    jobs: JobQueue | None = None
    workers: Workers = field(default_factory=Workers)
    drawing: ResidentProcess = field(default_factory=lambda: ResidentProcess(60, niceness=5))
    # None when sound is off.
    sound: Speaker | None = None
    clock: Callable[[], datetime] = utc_now
    rng: Random = field(default_factory=Random)
    # Indexes of the model's words, for pairs that the built-in list lacks.
    model_lexicons: dict[Pair, Lexicon] = field(default_factory=dict)
    # The number of words in each topic of a level, after the time at which they were counted.
    topic_sizes: dict[object, tuple[datetime, dict[str | None, int]]] = field(default_factory=dict)

    @property
    def rules(self) -> Rules:
        return Rules(
            self.settings.choices_before_input,
            self.settings.mastered_threshold,
            self.settings.desired_retention,
        )

    def pair(self, target: str, native: str) -> Pair:
        return Pair(target, native, built_in={target, native} <= self.lexicon.languages)

    def language(self, code: str) -> Language:
        """The language with this code.

        If the operator has removed its file, it still works, with default settings.
        """
        return self.languages.get(code) or Language(code=code, name=code, english_name=code)

    def spelling(self, code: str) -> Spelling:
        return spelling_of(self.language(code))

    def interface(self, code: str | None) -> Texts:
        """The texts for a language code or tag such as es-419; English if there are none."""
        return self.texts.get((code or "").partition("-")[0].lower()) or self.texts[FALLBACK]
