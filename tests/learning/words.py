"""Words in a chosen state, and random ones with a history that the rules could have produced."""

from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

from lexiloop.learning.word_state import Direction, Mode, Outcome, Rules, Status, WordState, advance

NOW = datetime(2027, 3, 10, 12, 0, tzinfo=ZoneInfo("Europe/Moscow"))
RULES = Rules(choices_before_input=2, mastered_threshold=30, desired_retention=0.8)

_OUTCOMES = {"+": Outcome.RIGHT, "-": Outcome.WRONG, "t": Outcome.TYPO, "h": Outcome.HINTED}


def answer(state, mark, now=NOW, direction=Direction.TO_FOREIGN, rules=RULES):
    """`+` is right, `-` wrong, `t` a typo and `h` a hinted answer."""
    return advance(state, _OUTCOMES[mark], direction, state.mode, now, rules)


def after(marks, days_ago=0, every=1, rules=RULES):
    """The state after answers in alternating directions, the last of them `days_ago`."""
    state = WordState()
    for number, mark in enumerate(marks):
        now = NOW - timedelta(days=days_ago + every * (len(marks) - 1 - number))
        state = answer(state, mark, now, list(Direction)[number % 2], rules)
    return state


def known_already(days_ago=0):
    """The state after "I know this word" and a right answer."""
    now = NOW - timedelta(days=days_ago)
    return advance(WordState(), Outcome.RIGHT, Direction.TO_FOREIGN, Mode.TYPED, now, RULES)


def random_state(rng, miss_rate, longest_absence):
    """Times are coarse, so that many words tie."""
    state = WordState()
    now = NOW - timedelta(days=rng.randint(0, longest_absence), hours=rng.choice([1, 11, 13]))
    every = timedelta(days=rng.choice([0, 1, 5]))
    for left in reversed(range(rng.choice([0, 1, 2, 3, 4, 6, 12]))):
        mark = "-" if rng.random() < miss_rate else rng.choice("++++t")
        rules = Rules(mastered_threshold=10)
        if state.status is not Status.MASTERED:
            state = answer(state, mark, now - left * every, rng.choice(list(Direction)), rules)
    return state
