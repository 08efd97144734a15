"""Run with `-s` to see the figures."""

from collections import Counter
from random import Random
from statistics import NormalDist

import pytest

from lexiloop.learning.levels import LEVELS
from lexiloop.learning.placement import (
    QUESTIONS,
    PlacementReply,
    Response,
    level_to_ask,
    level_to_study,
)

LEARNERS_PER_LEVEL = 100


class SimulatedLearner:
    """Unlike what the test assumes: another curve, uneven words, and better luck in guessing."""

    def __init__(self, level, guessing, rng):
        self.rng, self.guessing = rng, guessing
        self.ability = LEVELS.index(level) + rng.uniform(-0.5, 0.5)
        self.patchiness = rng.uniform(0.5, 1.5)
        self.slips = rng.uniform(0, 0.1)
        # Some can rule out one of the four options.
        self.luck = rng.uniform(1 / 4, 1 / 3)

    def reply(self, level):
        difficulty = self.rng.gauss(LEVELS.index(level), 0.7)
        if self.rng.random() < NormalDist(difficulty, self.patchiness).cdf(self.ability):
            return PlacementReply.WRONG if self.rng.random() < self.slips else PlacementReply.RIGHT
        if self.rng.random() >= self.guessing:
            return PlacementReply.UNKNOWN
        return PlacementReply.RIGHT if self.rng.random() < self.luck else PlacementReply.WRONG


def sit(reply):
    responses = []
    for _ in range(QUESTIONS):
        level = level_to_ask(responses)
        responses.append(Response(level, reply(level)))
    return responses


@pytest.mark.parametrize("guessing", [1.0, 0.5, 0.0])
def test_nine_learners_in_ten_land_within_one_level(guessing):
    rng, errors = Random(7), Counter()
    for level in LEVELS * LEARNERS_PER_LEVEL:
        found = level_to_study(sit(SimulatedLearner(level, guessing, rng).reply))
        errors[abs(LEVELS.index(found) - LEVELS.index(level))] += 1
    exact, near = errors[0] / errors.total(), (errors[0] + errors[1]) / errors.total()
    print(f"guessing {guessing:.0%}: within one level {near:.1%}, exact {exact:.1%}")  # noqa: T201
    assert near >= 0.9


def test_nine_in_ten_who_know_nothing_and_tap_at_random_start_at_the_beginning():
    rng = Random(7)
    found = Counter(
        level_to_study(
            sit(lambda _: PlacementReply.RIGHT if rng.random() < 1 / 4 else PlacementReply.WRONG)
        )
        for _ in range(LEARNERS_PER_LEVEL)
    )
    assert found["A1"] >= 0.9 * LEARNERS_PER_LEVEL


@pytest.mark.parametrize(
    ("reply", "level"),
    [(PlacementReply.RIGHT, "C2"), (PlacementReply.WRONG, "A1"), (PlacementReply.UNKNOWN, "A1")],
)
def test_the_questions_start_in_the_middle_and_follow_the_answers(reply, level):
    responses = sit(lambda _: reply)
    assert (responses[0].level, responses[-1].level) == ("B1", level)
    assert level_to_study(responses) == level
