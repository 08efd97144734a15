"""The FSRS memory model, counted in the learner's calendar days.

FSRS rounds elapsed time down to whole days, so by the clock an evening lesson and the next
morning's would be "the same day". Dates avoid that.
"""

from dataclasses import dataclass
from datetime import date, datetime, time, timezone
from functools import lru_cache

from fsrs import Card, Rating, Scheduler, State
from fsrs.scheduler import DEFAULT_PARAMETERS, LOWER_BOUNDS_PARAMETERS, UPPER_BOUNDS_PARAMETERS

MAX_INTERVAL_DAYS = 3650
# The top of FSRS's own scale.
MAX_DIFFICULTY = 10.0

# FSRS's 21 numbers. The stock ones serve until a learner has their own: see `fitting.py`.
Parameters = tuple[float, ...]
STOCK: Parameters = tuple(DEFAULT_PARAMETERS)


@dataclass(frozen=True)
class Memory:
    stability: float
    difficulty: float
    reviewed_on: date


def review(
    memory: Memory | None, recall: Rating, today: date, parameters: Parameters = STOCK
) -> Memory:
    """Return the memory after a review; `None` stands for a word never seen."""
    card = Card(card_id=0)
    if memory is not None:
        card.state, card.step = State.Review, None
        card.stability, card.difficulty = memory.stability, memory.difficulty
        card.last_review = _instant(memory.reviewed_on)
    card, _ = _scheduler(parameters).review_card(card, recall, _instant(today))
    assert card.stability is not None
    assert card.difficulty is not None
    return Memory(card.stability, card.difficulty, today)


def recall_chance(memory: Memory, today: date, parameters: Parameters = STOCK) -> float:
    """The probability that the learner would recall the word today."""
    elapsed = max(0, (today - memory.reviewed_on).days)
    factor, decay = _curve(parameters)
    return float((1 + factor * elapsed / memory.stability) ** decay)


def interval_days(memory: Memory, retention: float, parameters: Parameters = STOCK) -> int:
    """Days from the last review until the chance of recall falls to `retention`."""
    factor, decay = _curve(parameters)
    days = memory.stability / factor * (retention ** (1 / decay) - 1)
    return min(max(round(float(days)), 1), MAX_INTERVAL_DAYS)


def within_bounds(parameters: Parameters) -> Parameters:
    """The nearest parameters that FSRS accepts. There must be as many as in `STOCK`."""
    bounded = zip(parameters, LOWER_BOUNDS_PARAMETERS, UPPER_BOUNDS_PARAMETERS, strict=True)
    return tuple(min(max(value, low), high) for value, low, high in bounded)


@lru_cache(maxsize=1024)
def _scheduler(parameters: Parameters) -> Scheduler:
    return Scheduler(parameters, learning_steps=(), relearning_steps=(), enable_fuzzing=False)


def _curve(parameters: Parameters) -> tuple[float, float]:
    """The forgetting curve's factor and exponent. It passes 90% after `stability` days."""
    decay = -parameters[20]
    return 0.9 ** (1 / decay) - 1, decay


def _instant(day: date) -> datetime:
    return datetime.combine(day, time(), timezone.utc)
