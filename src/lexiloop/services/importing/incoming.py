"""A word on its way into a learner's dictionary, and what it will do there."""

from dataclasses import dataclass
from datetime import datetime, time, timedelta
from enum import Enum, auto
from typing import Any

from pydantic import TypeAdapter

from lexiloop.exchange.listing import History
from lexiloop.learning.memory import Parameters, interval_days
from lexiloop.learning.shelf import Shelf
from lexiloop.learning.word_state import BOTH_DIRECTIONS, Status, WordState
from lexiloop.lexicon.sense import Sense
from lexiloop.storage.tables.words import FormTable, UserWord
from lexiloop.storage.vocabulary.user_words import VISIBLE


@dataclass(frozen=True)
class Incoming:
    """A built-in word has only a `sense_id`. Any other word has its whole `sense`."""

    language: str
    native: str
    sense_id: str | None = None
    sense: Sense | None = None
    forms: FormTable | None = None
    # The learner's translations that a built-in sense lacks, each after its language.
    own_answers: tuple[tuple[str, str], ...] = ()
    state: WordState = WordState()  # noqa: RUF009 - frozen
    shelf: Shelf = Shelf.ACTIVE
    # The preview counted it as new, so it counts as added even if the bot has suggested it since.
    is_new: bool = False
    # Only a JSON export supplies the fields below.
    added_by_learner: bool = True
    added_at: datetime | None = None
    # A sentence from the learner's own text.
    example: str | None = None
    statistics: tuple[dict[str, Any], ...] = ()
    source_id: int | None = None


@dataclass(frozen=True)
class Untranslated:
    """A word for the model to look up."""

    text: str
    state: WordState = WordState()  # noqa: RUF009 - frozen
    shelf: Shelf = Shelf.ACTIVE


INCOMING = TypeAdapter(list[Incoming])
UNTRANSLATED = TypeAdapter(list[Untranslated])


class Effect(Enum):
    NEW = auto()
    # This effect and the next ones are for words that the learner has already.
    GAINS_PROGRESS = auto()
    # The bot suggested the word but has not taught it yet, and now the learner has added it.
    MOVES_UP = auto()
    NONE = auto()


def effect_on(existing: UserWord | None, word: Incoming) -> Effect:
    """What importing the word would change. Progress made in this bot is never overwritten."""
    if existing is None or (existing.shelf not in VISIBLE and word.shelf is not Shelf.REMOVED):
        return Effect.NEW
    if word.state.memory and not existing.stability:
        return Effect.GAINS_PROGRESS
    is_chosen = word.added_by_learner or word.shelf is not Shelf.ACTIVE
    return Effect.MOVES_UP if is_chosen and is_unseen_suggestion(existing) else Effect.NONE


def is_unseen_suggestion(existing: UserWord) -> bool:
    """Whether the bot picked the word for the learner, and has not taught it yet."""
    return (
        existing.shelf is Shelf.ACTIVE
        and existing.status is Status.NEW
        and not existing.added_by_learner
    )


def shelf_after(history: History | None) -> Shelf:
    return Shelf.PARKED if history and history.suspended else Shelf.ACTIVE


def state_after(
    history: History | None, now: datetime, retention: float, parameters: Parameters
) -> WordState:
    """The state of an imported word.

    One that was learned in another program is asked by typing, when its review falls due.
    """
    if history is None or history.memory is None:
        return WordState()
    last = datetime.combine(history.memory.reviewed_on, time(), now.tzinfo)
    wait = interval_days(history.memory, retention, parameters) if history.graduated else 1
    return WordState(
        status=Status.REVIEWING if history.graduated else Status.LEARNING,
        memory=history.memory,
        last_reviewed_at=last,
        next_review_at=last + timedelta(days=wait),
        typed_directions=BOTH_DIRECTIONS if history.graduated else frozenset(),
        misses=history.lapses,
    )
