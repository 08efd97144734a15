"""Which words a lesson asks, and in which direction."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime, time
from itertools import chain, zip_longest
from random import Random

from lexiloop.learning.memory import recall_chance
from lexiloop.learning.word_state import Direction, Status, WordState

# Without this place the intervals outgrow the run, and no word is mastered within a year.
FINISHING_PLACES = 1
# Kept for words at the choice stage, so that a backlog of reviews does not freeze them.
CHOICE_PLACES = 5
_UNTYPED_DIRECTION_WEIGHT = 4
_IN_PRACTICE = (Status.LEARNING, Status.REVIEWING)


@dataclass(frozen=True)
class Candidate:
    id: int
    state: WordState
    added_by_learner: bool = False
    spellings: frozenset[str] = frozenset()


@dataclass(frozen=True)
class Tally:
    right: int = 0
    wrong: int = 0

    @property
    def total(self) -> int:
        return self.right + self.wrong


@dataclass
class _Lesson:
    size: int
    words: dict[int, Candidate] = field(default_factory=dict)
    spellings: set[str] = field(default_factory=set)

    @property
    def room(self) -> int:
        return self.size - len(self.words)

    def take(self, words: Iterable[Candidate], at_most: int | None = None) -> None:
        stop_at_room = 0 if at_most is None else max(0, self.room - at_most)
        for word in words:
            if self.room <= stop_at_room:
                return
            # Two senses of one spelling would give each other's answers away.
            if word.id not in self.words and self.spellings.isdisjoint(word.spellings):
                self.words[word.id] = word
                self.spellings |= word.spellings


def plan_lesson(
    words: Sequence[Candidate], size: int, new_allowed: int, now: datetime, rng: Random
) -> list[int]:
    """Return the ids of up to `size` different words, shuffled.

    Words never asked must come in the order in which they are to be taught. `now` is in the
    learner's own time zone.
    """
    unmet = [word for word in words if word.state.status is Status.NEW]
    met = sorted(
        (word for word in words if word.state.status in _IN_PRACTICE),
        key=lambda word: (word.state.last_reviewed_at or now, word.id),
    )
    missed = [word for word in reversed(met) if word.state.misses_in_a_row]
    midnight = datetime.combine(now.date(), time(), now.tzinfo)
    rested = [word for word in met if _has_rested(word.state, midnight)]
    due = [word for word in rested if (word.state.next_review_at or now) <= now]
    reviews = sorted(
        (word for word in due if word.state.is_past_choice),
        key=lambda word: (-_recall_chance(word.state, now), word.id),
    )
    longest_runs = sorted(
        (
            word
            for word in rested
            if word.state.run and word.state.is_past_choice and not word.state.was_known_already
        ),
        key=lambda word: -word.state.run,
    )
    # Taken in turns, so that a large import does not starve the words already begun.
    beginning = _in_turns(
        [word for word in unmet if word.added_by_learner],
        [word for word in due if not word.state.is_past_choice],
    )
    fresh = [word for word in unmet if not word.added_by_learner]

    lesson = _Lesson(size)
    lesson.take(missed)
    # A short lesson keeps the same proportions, or it would have no room left for reviews.
    finishing = min(FINISHING_PLACES, size // 5)
    reserved = min(CHOICE_PLACES, len(beginning), size // 5)
    lesson.take(reviews, at_most=lesson.room - finishing - reserved)
    lesson.take(longest_runs, at_most=finishing)
    lesson.take(beginning)
    lesson.take(reviews)
    lesson.take(fresh, at_most=new_allowed)
    lesson.take(word for word in met if not word.state.was_known_already)
    lesson.take(fresh)
    lesson.take(met)

    order = list(lesson.words)
    rng.shuffle(order)
    return order


def choose_direction(
    state: WordState, tallies: Mapping[Direction, Tally], rng: Random
) -> Direction:
    """Pick a direction at random, weighted toward the one that the learner misses more."""

    def weight(direction: Direction) -> float:
        tally = tallies.get(direction, Tally())
        miss_rate = (tally.wrong + 1) / (tally.total + 2)
        untyped = state.is_past_choice and direction not in state.typed_directions
        return miss_rate * (_UNTYPED_DIRECTION_WEIGHT if untyped else 1)

    directions = list(Direction)
    return rng.choices(directions, [weight(direction) for direction in directions])[0]


def _has_rested(state: WordState, midnight: datetime) -> bool:
    """Last answered rightly, and not today."""
    asked = state.last_reviewed_at
    return not state.misses_in_a_row and (asked is None or asked < midnight)


def _recall_chance(state: WordState, now: datetime) -> float:
    return recall_chance(state.memory, now.date()) if state.memory else 0


def _in_turns(first: list[Candidate], second: list[Candidate]) -> list[Candidate]:
    return [word for word in chain.from_iterable(zip_longest(first, second)) if word is not None]
