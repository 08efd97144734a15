"""The daily goal and the streak. Both count all of a learner's languages."""

from dataclasses import dataclass

from lexiloop.learning.streak import Streak, streak
from lexiloop.services.runtime.errors import StaleError
from lexiloop.services.runtime.transaction import Transaction
from lexiloop.storage.progress import practice

# Goals are in right answers a day. The default is one lesson that goes fairly well.
GOALS = (10, 20, 30, 50, 100)
DEFAULT_GOAL = 20


@dataclass(frozen=True)
class Habit:
    goal: int
    right_today: int
    streak: Streak


def habit(tx: Transaction) -> Habit:
    user_id = tx.user.user_id
    return Habit(
        goal=practice.goal(tx.connection, user_id) or DEFAULT_GOAL,
        right_today=practice.right_answers_on(tx.connection, user_id, tx.today),
        streak=current_streak(tx),
    )


def current_streak(tx: Transaction) -> Streak:
    return streak(practice.days(tx.connection, tx.user.user_id), tx.today)


def set_goal(tx: Transaction, goal: int) -> Habit:
    if goal not in GOALS:
        raise StaleError
    practice.set_goal(tx.session, tx.user.user_id, goal)
    return habit(tx)
