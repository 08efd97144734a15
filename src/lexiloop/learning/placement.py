"""The adaptive placement test: which level to ask next, and which to recommend.

Ability is a point on the scale of levels, where the learner knows half of the words: that is the
level worth studying. Every answer updates a belief about two things, the ability and how readily
the learner guesses, so a lucky tap counts for less from someone who never says "I don't know".
"""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum
from functools import cache
from itertools import product
from math import exp
from operator import mul

from lexiloop.learning.choices import OPTIONS
from lexiloop.learning.levels import LEVELS

QUESTIONS = 20

# In quarters of a level, from one level below A1 to one above C2.
_ABILITIES = [step / 4 for step in range(-4, 4 * len(LEVELS) + 1)]
# The share of unknown words at which a learner takes a guess.
_GUESSING = (0.1, 0.5, 0.95)
_LEARNERS = list(product(_ABILITIES, _GUESSING))
# One level down a learner knows 82% of the words, and one level up 18%.
_STEEPNESS = 1.5
# The chance of a wrong tap on a known word.
_SLIP = 0.04
# Guessing makes hard questions tell little, so the best ones lie a little below the ability.
_AIM_BELOW = 0.3


class PlacementReply(str, Enum):
    RIGHT = "right"
    WRONG = "wrong"
    UNKNOWN = "unknown"


Reply = PlacementReply  # Scripts may still import the earlier name.


@dataclass(frozen=True)
class Response:
    level: str
    reply: PlacementReply


def level_to_ask(responses: Sequence[Response]) -> str:
    return _nearest_level(_ability(responses) - _AIM_BELOW)


def level_to_study(responses: Sequence[Response]) -> str:
    return _nearest_level(_ability(responses))


def _ability(responses: Sequence[Response]) -> float:
    """The mean of the belief, which starts even."""
    belief = [1.0] * len(_LEARNERS)
    for response in responses:
        belief = list(map(mul, belief, _chances(response)))
    weighted = (ability * weight for (ability, _), weight in zip(_LEARNERS, belief, strict=True))
    return sum(weighted) / sum(belief)


@cache
def _chances(response: Response) -> list[float]:
    return [_chance(response, ability, guessing) for ability, guessing in _LEARNERS]


def _chance(response: Response, ability: float, guessing: float) -> float:
    knows = 1 / (1 + exp(_STEEPNESS * (LEVELS.index(response.level) - ability)))
    guesses = (1 - knows) * guessing
    if response.reply is PlacementReply.RIGHT:
        return knows * (1 - _SLIP) + guesses / OPTIONS
    if response.reply is PlacementReply.WRONG:
        return knows * _SLIP + guesses * (1 - 1 / OPTIONS)
    return 1 - knows - guesses


def _nearest_level(ability: float) -> str:
    return LEVELS[min(max(round(ability), 0), len(LEVELS) - 1)]
