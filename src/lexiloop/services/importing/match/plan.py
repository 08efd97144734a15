"""What an import would do: the figures for its preview, and the parts to write."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from typing import TypeVar

from lexiloop.exchange.choosing import Layout
from lexiloop.exchange.listing import Languages, Skipped
from lexiloop.learning.memory import STOCK, Parameters
from lexiloop.services.importing.incoming import Effect
from lexiloop.storage.tables.imports import PartKind

T = TypeVar("T")

PART_SIZE = 100
SAMPLE_SIZE = 5


@dataclass(frozen=True)
class ImportSetup:
    """All that matching needs to know of the bot and the learner."""

    user_id: int
    languages: Languages
    has_word_list: bool
    has_model: bool
    now: datetime
    retention: float
    parameters: Parameters = STOCK


@dataclass
class ImportPreview:
    new: int = 0
    already_there: int = 0
    # Among both the new and those already there.
    with_progress: int = 0
    to_look_up: int = 0
    # The lists that a JSON export brings back or adds to.
    lists: int = 0
    # Only a JSON export brings texts, and words that were marked as known in them.
    texts: int = 0
    familiar: int = 0
    skipped: list[Skipped] = field(default_factory=list)
    # The file's first words, each with its translations.
    sample: list[tuple[str, Sequence[str]]] = field(default_factory=list)
    title: str = ""
    layouts: list[Layout] = field(default_factory=list)

    @property
    def changes_anything(self) -> bool:
        besides_words = self.lists or self.texts or self.familiar
        return bool(self.new or self.with_progress or self.to_look_up or besides_words)

    def show(self, word: str, translations: Sequence[str]) -> None:
        self.sample += [(word, translations)][: SAMPLE_SIZE - len(self.sample)]

    def count(
        self, effect: Effect, has_progress: bool, word: str, translations: Sequence[str]
    ) -> None:
        self.show(word, translations)
        if effect is Effect.NEW:
            self.new += 1
        else:
            self.already_there += 1
        self.with_progress += has_progress and effect in (Effect.NEW, Effect.GAINS_PROGRESS)


@dataclass(frozen=True)
class Plan:
    preview: ImportPreview
    parts: list[tuple[PartKind, str]]
    # The file's words that the learner has already, and that no part mentions.
    unchanged_word_ids: tuple[int, ...] = ()


def batches(items: list[T], size: int = PART_SIZE) -> Iterator[list[T]]:
    return (items[start : start + size] for start in range(0, len(items), size))
