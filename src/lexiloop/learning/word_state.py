"""Where one word stands for one learner, and how an answer moves it."""

from dataclasses import dataclass, replace
from datetime import date, datetime, time, timedelta
from enum import Enum

from fsrs import Rating

from lexiloop.learning.memory import (
    MAX_INTERVAL_DAYS,
    STOCK,
    Memory,
    Parameters,
    interval_days,
    review,
)

MISSES_BEFORE_DEMOTION = 2
MISSES_BEFORE_PARKING = 8
# The longest wait in days, by the number of directions in which a word has been typed rightly.
_LONGEST_WAIT = (3, 14, MAX_INTERVAL_DAYS)


class Status(str, Enum):
    NEW = "new"
    LEARNING = "learning"
    REVIEWING = "reviewing"
    MASTERED = "mastered"


class Direction(str, Enum):
    TO_FOREIGN = "native_to_foreign"
    TO_NATIVE = "foreign_to_native"


class Mode(str, Enum):
    """How an answer is given. Each kind of question has one of the two."""

    CHOICE = "multiple_choice"
    TYPED = "input"


class Outcome(str, Enum):
    RIGHT = "right"
    TYPO = "typo"
    HINTED = "hinted"
    WRONG = "wrong"
    # The answer shows neither that the word is known nor that it is forgotten.
    NEUTRAL = "neutral"


BOTH_DIRECTIONS = frozenset(Direction)

_RATING = {
    Outcome.RIGHT: Rating.Good,
    Outcome.TYPO: Rating.Hard,
    Outcome.HINTED: Rating.Hard,
    Outcome.WRONG: Rating.Again,
}


@dataclass(frozen=True)
class Rules:
    choices_before_input: int = 2
    mastered_threshold: int = 30
    desired_retention: float = 0.75
    parameters: Parameters = STOCK


@dataclass(frozen=True)
class WordState:
    status: Status = Status.NEW
    memory: Memory | None = None
    last_reviewed_at: datetime | None = None
    next_review_at: datetime | None = None
    run: int = 0
    run_directions: frozenset[Direction] = frozenset()
    typed_directions: frozenset[Direction] = frozenset()
    misses_in_a_row: int = 0
    misses: int = 0

    @property
    def is_past_choice(self) -> bool:
        """Whether the word has reached the stage at which it is typed."""
        return self.status in (Status.REVIEWING, Status.MASTERED)

    @property
    def mode(self) -> Mode:
        """How a word at this stage is usually answered."""
        return Mode.TYPED if self.is_past_choice else Mode.CHOICE

    @property
    def was_known_already(self) -> bool:
        """Whether its one right answer was typed, as after "I know this word", and none missed."""
        is_typed = self.status is Status.REVIEWING and bool(self.typed_directions)
        return is_typed and self.run == 1 and not self.misses

    @property
    def is_leech(self) -> bool:
        """True on the eighth miss and every eighth after it, so that the offer does not nag."""
        return self.misses_in_a_row > 0 and self.misses % MISSES_BEFORE_PARKING == 0


def advance(
    state: WordState,
    outcome: Outcome,
    direction: Direction,
    mode: Mode,
    now: datetime,
    rules: Rules,
) -> WordState:
    """Return the state after an answer. `now` is in the learner's own time zone."""
    if outcome is Outcome.NEUTRAL:
        return state
    # Answers later the same day say little about long-term memory.
    memory = state.memory
    if memory is None or memory.reviewed_on < now.date():
        memory = review(memory, rating_of(state, outcome, mode), now.date(), rules.parameters)

    after = count_answer(state, outcome, direction, mode, rules)
    due = datetime.combine(due_day(memory, state, after, mode, rules), time(), now.tzinfo)
    return replace(after, memory=memory, last_reviewed_at=now, next_review_at=due)


def rating_of(before: WordState, outcome: Outcome, mode: Mode) -> Rating:
    """What an answer tells the memory model, both when it is given and when it is replayed."""
    # A right choice may be luck, so it is weaker evidence than a typed word.
    if outcome is Outcome.RIGHT and mode is Mode.CHOICE:
        return Rating.Hard
    # A word that is typed rightly at its first meeting was known before.
    if outcome is Outcome.RIGHT and before.status is Status.NEW and mode is Mode.TYPED:
        return Rating.Easy
    return _RATING[outcome]


def due_day(memory: Memory, before: WordState, after: WordState, mode: Mode, rules: Rules) -> date:
    """When to ask a word next, given its states before and after its latest answer."""
    may_be_a_guess = before.status is Status.NEW and mode is Mode.CHOICE
    unsure = may_be_a_guess or after.misses_in_a_row
    longest = 1 if unsure else _LONGEST_WAIT[len(after.typed_directions)]
    # A learner who chose taps only never proves a word by typing, and would drown in reviews.
    chose_taps = before.is_past_choice and mode is Mode.CHOICE and not unsure
    if chose_taps or (before.status is Status.NEW and after.was_known_already):
        longest = MAX_INTERVAL_DAYS
    wait = interval_days(memory, rules.desired_retention, rules.parameters)
    return memory.reviewed_on + timedelta(days=min(wait, longest))


def count_answer(
    state: WordState, outcome: Outcome, direction: Direction, mode: Mode, rules: Rules
) -> WordState:
    """The half of `advance` that needs no clock: the run, the misses and the stage."""
    if outcome is Outcome.NEUTRAL:
        return state
    typed = state.typed_directions
    if _typed_unaided(outcome, mode):
        typed |= {direction}
    if outcome is Outcome.WRONG:
        state = replace(
            state,
            run=0,
            run_directions=frozenset(),
            misses_in_a_row=state.misses_in_a_row + 1,
            misses=state.misses + 1,
        )
    elif outcome is Outcome.RIGHT:
        directions = state.run_directions | {direction}
        state = replace(state, run=state.run + 1, run_directions=directions, misses_in_a_row=0)
    else:
        state = replace(state, misses_in_a_row=0)
    status = _status(state, outcome, mode, rules)
    typed = frozenset() if status is Status.LEARNING else typed
    return replace(state, status=status, typed_directions=typed)


def _status(state: WordState, outcome: Outcome, mode: Mode, rules: Rules) -> Status:
    if state.run >= rules.mastered_threshold and state.run_directions == BOTH_DIRECTIONS:
        return Status.MASTERED
    if state.is_past_choice:
        demoted = state.misses_in_a_row >= MISSES_BEFORE_DEMOTION
        return Status.LEARNING if demoted else Status.REVIEWING
    # A word is typed this early only after "I know this word".
    promoted = state.run >= rules.choices_before_input or _typed_unaided(outcome, mode)
    return Status.REVIEWING if promoted else Status.LEARNING


def _typed_unaided(outcome: Outcome, mode: Mode) -> bool:
    return mode is Mode.TYPED and outcome in (Outcome.RIGHT, Outcome.TYPO)
