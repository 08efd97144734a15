"""Deciding on a reminder at the moment of sending it.

`users.next_reminder_at` is when to look at a learner next. Any activity sets it anew, and it is
empty for those who are to be left alone until they return.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta

from lexiloop.learning.reminder_timing import Timing, Window
from lexiloop.learning.streak import Streak
from lexiloop.services import progress
from lexiloop.services.core import Core
from lexiloop.services.visit import Visit
from lexiloop.storage import reminders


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


async def due_learners(core: Core, limit: int) -> Sequence[int]:
    return await core.database.read(lambda session: reminders.due(session, core.clock(), limit))


def take(visit: Visit) -> Reminder | None:
    """Count a reminder as sent, if one may go right now.

    The learner's row is locked, so only one replica sends this reminder.
    """
    user, now, timing = visit.registered_user, visit.core.clock(), _timing(visit)
    if user is None or (due_at := user.next_reminder_at) is None or due_at > now:
        return None
    profile = visit.active_profile
    if profile is None or not user.notification_enabled:
        user.next_reminder_at = None
        return None
    if (later := timing.send_at(due_at, user.last_active_at, now, visit.core.rng)) > now:
        user.next_reminder_at = later
        return None

    user.reminders_ignored += 1
    user.next_reminder_at = timing.after_reminder(now, user.reminders_ignored)
    standing = progress.standing(visit)
    return Reminder(
        interface=user.interface_language,
        language=profile.target_language,
        due_words=standing.due,
        lesson_is_open=standing.lesson_is_open,
        streak=standing.habit.streak,
        is_last=user.next_reminder_at is None,
        was_due_at=due_at,
        active_at=user.last_active_at,
    )


def put_back(visit: Visit, reminder: Reminder) -> None:
    """Telegram did not take the reminder, so it is due again."""
    if _has_stayed_away(visit, reminder):
        visit.user.next_reminder_at = reminder.was_due_at
        visit.user.reminders_ignored -= 1


def note_unreachable(visit: Visit, reminder: Reminder) -> None:
    if _has_stayed_away(visit, reminder):
        visit.user.next_reminder_at = None


def postpone(visit: Visit) -> Postponed | None:
    """Answer "Later" with a full interval of quiet. None if reminders are off."""
    if not visit.user.notification_enabled:
        return None
    visit.user.next_reminder_at = until = _timing(visit).after_activity(visit.now)
    until = until.astimezone(visit.zone)
    return Postponed(until, (until.date() - visit.today).days)


def _has_stayed_away(visit: Visit, reminder: Reminder) -> bool:
    user = visit.registered_user
    return user is not None and user.last_active_at == reminder.active_at


def _timing(visit: Visit) -> Timing:
    settings = visit.core.settings
    window = Window(settings.notification_time_start, settings.notification_time_end, visit.zone)
    return Timing(timedelta(hours=settings.notification_interval_hours), window)
