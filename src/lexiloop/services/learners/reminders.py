"""Deciding on a reminder at the moment of sending it.

`users.next_reminder_at` is when to look at a learner next. Any activity sets it anew, and it is
empty for those who are to be left alone until they return.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta

from lexiloop.learning.reminder_timing import Timing, Window
from lexiloop.learning.streak import Streak
from lexiloop.services.progress import statistics
from lexiloop.services.runtime.context import AppContext
from lexiloop.services.runtime.transaction import Transaction
from lexiloop.storage.accounts import reminders


@dataclass(frozen=True)
class Reminder:
    interface: str
    language: str
    due_words: int
    lesson_is_open: bool
    streak: Streak
    is_last: bool
    was_due_at: datetime
    # Tells whether the learner has been back since the reminder was taken.
    active_at: datetime


@dataclass(frozen=True)
class Postponed:
    """The next reminder's time in the learner's zone, and how many days off that is."""

    until: datetime
    days_ahead: int


async def due_learners(context: AppContext, limit: int) -> Sequence[int]:
    return await context.database.read(
        lambda session: reminders.due(session, context.clock(), limit)
    )


def take(tx: Transaction) -> Reminder | None:
    """Count a reminder as sent, if one may go right now.

    The learner's row is locked, so only one replica sends this reminder.
    """
    user, now, timing = tx.registered_user, tx.context.clock(), _timing(tx)
    if user is None or (due_at := user.next_reminder_at) is None or due_at > now:
        return None
    if tx.active_profile is None or not user.notification_enabled:
        user.next_reminder_at = None
        return None
    if (later := timing.send_at(due_at, user.last_active_at, now, tx.context.rng)) > now:
        user.next_reminder_at = later
        return None

    user.reminders_ignored += 1
    user.next_reminder_at = timing.after_reminder(now, user.reminders_ignored)
    overview = statistics.overview(tx)
    return Reminder(
        interface=user.interface_language,
        language=tx.profile.target_language,
        due_words=overview.due,
        lesson_is_open=overview.lesson_is_open,
        streak=overview.habit.streak,
        is_last=user.next_reminder_at is None,
        was_due_at=due_at,
        active_at=user.last_active_at,
    )


def put_back(tx: Transaction, reminder: Reminder) -> None:
    """Make the reminder due again, because Telegram did not accept it."""
    if _has_stayed_away(tx, reminder):
        tx.user.next_reminder_at = reminder.was_due_at
        tx.user.reminders_ignored -= 1


def note_unreachable(tx: Transaction, reminder: Reminder) -> None:
    if _has_stayed_away(tx, reminder):
        tx.user.next_reminder_at = None


def postpone(tx: Transaction) -> Postponed | None:
    """Put the next reminder off by a full interval. Return None if reminders are off."""
    if not tx.user.notification_enabled:
        return None
    tx.user.next_reminder_at = until = _timing(tx).after_activity(tx.now)
    until = until.astimezone(tx.zone)
    return Postponed(until, (until.date() - tx.today).days)


def _has_stayed_away(tx: Transaction, reminder: Reminder) -> bool:
    user = tx.registered_user
    return user is not None and user.last_active_at == reminder.active_at


def _timing(tx: Transaction) -> Timing:
    settings = tx.context.settings
    window = Window(settings.notification_time_start, settings.notification_time_end, tx.zone)
    return Timing(timedelta(hours=settings.notification_interval_hours), window)
