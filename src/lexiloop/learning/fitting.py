"""Fitting FSRS's parameters to one learner's reviews."""

from collections import Counter
from collections.abc import Iterator, Sequence
from datetime import date
from itertools import pairwise

from fsrs import Rating
from fsrs_rs_python import FSRS, FSRSItem, FSRSReview

from lexiloop.learning.memory import STOCK, Parameters, within_bounds
from lexiloop.learning.replay import GUESS_CHANCE, WordHistory, before_day, log_loss, predictions
from lexiloop.learning.word_state import Mode

FIRST_FIT_AT = 600
# The answers must grow by this factor between fits, so a fit is tested on answers newer than the
# parameters that it would replace.
GROWTH = 1.5
_TESTED_SHARE = 1 / 4
_FEWEST_TO_FIT = 200
_WRONG_CHOICES_PER_GUESS = round((1 - GUESS_CHANCE) / GUESS_CHANCE)


def is_time_to_fit(answers: int, answers_at_last_fit: int | None) -> bool:
    last = answers_at_last_fit or 0
    # There are fewer answers than before once an import has been undone.
    return answers >= FIRST_FIT_AT and not last <= answers < last * GROWTH


def best_parameters(histories: Sequence[WordHistory], current: Parameters) -> Parameters:
    """Whichever predicts the latest quarter of the reviews best: stock, current or fitted.

    The trial fit sees only the reviews before those. If it wins, it is made again from them all.
    The stock parameters always compete, so a fit that once won by luck does not stay for ever.
    """
    days = sorted(
        one.day for history in histories for one in history.reviews[0 if history.start else 1 :]
    )
    if not days:
        return current
    since = days[int(len(days) * (1 - _TESTED_SHARE))]

    def loss(parameters: Parameters) -> float:
        return log_loss(predictions(histories, parameters, since))

    trial = fit(before_day(histories, since))
    best = min(dict.fromkeys([current, STOCK, trial or current]), key=loss)
    return (fit(histories) or best) if best == trial else best


def fit(histories: Sequence[WordHistory]) -> Parameters | None:
    """The optimiser's parameters, untested. None if there is too little to learn from."""
    items = list(_items(histories))
    if len(items) < _FEWEST_TO_FIT:
        return None
    fitted = FSRS(STOCK).compute_parameters(items)
    # The optimiser returns nothing when it fails. Its 32-bit numbers can fall just out of bounds.
    return within_bounds(tuple(fitted)) if fitted else None


def _items(histories: Sequence[WordHistory]) -> Iterator[FSRSItem]:
    """Each repeated review after those that led to it. The optimiser wants the oldest first."""
    wrong_choices: Counter[tuple[Rating, int]] = Counter()
    for _, word, index in sorted(_repeats(histories)):
        reviews = histories[word].reviews[: index + 1]
        ratings = [one.rating for one in reviews]
        # Three wrong choices stand for one lucky guess. So one right choice in a like position
        # is taken as a miss, or the fit would mistake luck for memory.
        if reviews[-1].mode is Mode.CHOICE:
            position = ratings[-2], index
            if ratings[-1] is Rating.Again:
                wrong_choices[position] += 1
            elif wrong_choices[position] >= _WRONG_CHOICES_PER_GUESS:
                wrong_choices[position] -= _WRONG_CHOICES_PER_GUESS
                ratings[-1] = Rating.Again
        waits = [0, *((later.day - one.day).days for one, later in pairwise(reviews))]
        yield FSRSItem(list(map(FSRSReview, ratings, waits)))


def _repeats(histories: Sequence[WordHistory]) -> Iterator[tuple[date, int, int]]:
    """Imported words are left out, since the optimiser needs a word's history from its start."""
    for word, history in enumerate(histories):
        if history.start is None:
            for index in range(1, len(history.reviews)):
                yield history.reviews[index].day, word, index
