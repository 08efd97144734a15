"""The weekly leaderboard: joining under a nickname, leaving, the table and its totals."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from functools import partial

from sqlalchemy.orm import Session

from lexiloop.services.progress import nicknames
from lexiloop.services.runtime import dialogue
from lexiloop.services.runtime.context import AppContext
from lexiloop.services.runtime.transaction import Transaction
from lexiloop.storage.progress import leaderboard

NICKNAME = "nickname"
PLACES_SHOWN = 10
RECOUNT_MINUTES = 5

_BATCH = 50
# An answer may be stamped before a count begins, and committed after it.
_OVERLAP = timedelta(minutes=1)


class BadNicknameError(Exception):
    """The nickname is too short or long, has no letter, mixes scripts or has a forbidden sign."""


class NicknameTakenError(Exception):
    """Another learner has this nickname."""


@dataclass(frozen=True)
class LeaderboardRow:
    # Equal points share a rank.
    rank: int
    nickname: str
    points: int
    is_own: bool = False


@dataclass(frozen=True)
class Board:
    week: date
    # The top rows come first, and then the learner's own if it is lower.
    places: list[LeaderboardRow]


def board(tx: Transaction) -> Board | None:
    """The table, with the learner's own points counted afresh. None if they have not joined."""
    session, user_id, start = tx.session, tx.user.user_id, week_start(tx.context)
    contestant = leaderboard.find(session, user_id)
    if contestant is None:
        return None
    week, points = start.date(), leaderboard.points_since(session, user_id, start)
    rivals = leaderboard.best_rivals(session, user_id, week, PLACES_SHOWN)
    scores = [points, *(score for _, score in rivals)]
    places = [
        LeaderboardRow(1 + sum(s > score for s in scores), name, score) for name, score in rivals
    ]
    above = leaderboard.count_rivals_above(session, user_id, week, points)
    places.insert(above, LeaderboardRow(above + 1, contestant.nickname, points, is_own=True))
    return Board(week, [one for n, one in enumerate(places) if n < PLACES_SHOWN or one.is_own])


def join(tx: Transaction, typed: str) -> None:
    """Join under this nickname, or change to it."""
    nickname = nicknames.tidy(typed)
    if not nicknames.is_allowed(nickname):
        raise BadNicknameError
    if not leaderboard.enter(tx.session, tx.user.user_id, nickname, nickname.casefold()):
        raise NicknameTakenError
    dialogue.expect(tx, None)


def leave(tx: Transaction) -> None:
    leaderboard.remove(tx.session, tx.user_id)


def week_start(context: AppContext) -> datetime:
    """Monday's midnight in the operator's time zone, so that all have the same week."""
    zone = context.settings.timezone
    today = context.clock().astimezone(zone).date()
    return datetime.combine(today - timedelta(days=today.weekday()), time(), zone)


async def recount(context: AppContext) -> None:
    """Bring the stored totals up to date. The counting is done in reads, so no answer waits."""
    as_of, start = context.clock() - _OVERLAP, week_start(context)

    def count(user_ids: Sequence[int], session: Session) -> dict[int, int]:
        return {one: leaderboard.points_since(session, one, start) for one in user_ids}

    waiting = await context.database.read(leaderboard.out_of_date)
    for first in range(0, len(waiting), _BATCH):
        points = await context.database.read(partial(count, waiting[first : first + _BATCH]))
        await context.database.write(
            partial(leaderboard.store_points, points=points, week=start.date(), as_of=as_of)
        )
