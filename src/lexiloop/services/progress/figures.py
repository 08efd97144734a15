"""The figures that a learner's chart shows. The process that draws it imports only these."""

from dataclasses import dataclass
from datetime import date, timedelta

from lexiloop.learning.planner import Tally

CALENDAR_WEEKS = 26

# The language asked, the language answered in, and how that has gone.
Directions = list[tuple[str, str, Tally]]


@dataclass(frozen=True)
class ProgressHistory:
    today: date
    # The days are in order, and the last is today.
    known: dict[date, int]
    answers: dict[date, int]
    # The first count is today's, with all that is overdue. One follows for each later day.
    reviews: list[int]

    @property
    def known_today(self) -> int:
        return self.known[self.today]


def calendar_start(today: date) -> date:
    """The Monday of the first week that the chart's calendar shows."""
    return today - timedelta(days=today.weekday(), weeks=CALENDAR_WEEKS - 1)
