"""A word's past answers as reviews, and what a set of FSRS parameters makes of them."""

import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from datetime import date
from statistics import fmean

from fsrs import Rating

from lexiloop.learning.memory import Memory, Parameters, recall_chance, review
from lexiloop.learning.word_state import Mode, Outcome, WordState, rating_of

# A learner who has forgotten a word still picks it out of four options this often.
GUESS_CHANCE = 1 / 4
_LEAST_CHANCE = 1e-6


@dataclass(frozen=True)
class Answer:
    day: date
    before: WordState
    outcome: Outcome
    mode: Mode


@dataclass(frozen=True, slots=True)
class Review:
    """A word's first answer of a day."""

    day: date
    rating: Rating
    mode: Mode = Mode.TYPED


@dataclass(frozen=True)
class WordHistory:
    reviews: Sequence[Review]
    # The memory before the first review. Only a word that was imported with its progress has one.
    start: Memory | None = None


@dataclass(frozen=True)
class Prediction:
    """The chance that an answer would be right, and whether it was."""

    chance: float
    was_right: bool


def history_of(answers: Iterable[Answer]) -> WordHistory:
    """The reviews among one word's answers, which come oldest first."""
    start: Memory | None = None
    reviews: list[Review] = []
    reviewed_on = None
    for answer in answers:
        memory = answer.before.memory
        # The earlier answers did not lead to this memory, so it was imported or was reset.
        if memory is None or memory.reviewed_on != reviewed_on:
            start, reviews, reviewed_on = memory, [], memory.reviewed_on if memory else None
        if answer.outcome is Outcome.NEUTRAL:
            continue
        if reviewed_on is None or reviewed_on < answer.day:
            rating = rating_of(answer.before, answer.outcome, answer.mode)
            reviews.append(Review(answer.day, rating, answer.mode))
            reviewed_on = answer.day
    return WordHistory(reviews, start)


def replay(history: WordHistory, parameters: Parameters) -> Memory | None:
    """The memory after the last review."""
    memory = history.start
    for one in history.reviews:
        memory = review(memory, one.rating, one.day, parameters)
    return memory


def predictions(
    histories: Iterable[WordHistory], parameters: Parameters, since: date
) -> Iterator[Prediction]:
    """Predict each repeated review from that day on, knowing only the reviews before it."""
    for history in histories:
        if not history.reviews or history.reviews[-1].day < since:
            continue
        memory = history.start
        for one in history.reviews:
            if memory is not None and one.day >= since:
                chance = recall_chance(memory, one.day, parameters)
                if one.mode is Mode.CHOICE:
                    chance += (1 - chance) * GUESS_CHANCE
                yield Prediction(chance, one.rating is not Rating.Again)
            memory = review(memory, one.rating, one.day, parameters)


def log_loss(predicted: Iterable[Prediction]) -> float:
    """The mean surprise at what happened. Lower is better."""
    chances = (one.chance if one.was_right else 1 - one.chance for one in predicted)
    return fmean(-math.log(max(chance, _LEAST_CHANCE)) for chance in chances)


def before_day(histories: Iterable[WordHistory], day: date) -> list[WordHistory]:
    """The histories as they stood when that day began."""
    return [
        WordHistory([one for one in history.reviews if one.day < day], history.start)
        for history in histories
    ]
