"""What a reminder says."""

from aiogram.filters.callback_data import CallbackData

from lexiloop.bot.screen import Go, Screen, button, go
from lexiloop.languages.texts import Html, Texts, join, paragraphs
from lexiloop.learning.streak import Streak
from lexiloop.services.learners.reminders import Postponed, Reminder


class Later(CallbackData, prefix="remind-later"):
    pass


class Never(CallbackData, prefix="remind-never"):
    pass


def reminder(t: Texts, about: Reminder) -> Screen:
    lines = [
        t("reminder", language=t.language_name(about.language)),
        t("reminder-due", count=about.due_words),
        t("reminder-open-lesson") if about.lesson_is_open else None,
        _at_stake(t, about.streak),
    ]
    start = t.plain("reminder-continue") if about.lesson_is_open else t.plain("reminder-start")
    return Screen(
        paragraphs(join(lines), t("reminder-last") if about.is_last else None),
        [
            [button(start, Go(to="lesson"))],
            [button(t.plain("reminder-later"), Later()), button(t.plain("reminder-off"), Never())],
        ],
    )


def postponed(t: Texts, next_one: Postponed) -> Screen:
    until = next_one.until
    text = t(
        "reminder-postponed", days=next_one.days_ahead, day=t.day(until), time=f"{until:%H:%M}"
    )
    return Screen(text, [[go(t, "lesson"), go(t, "start")]])


def turned_off(t: Texts) -> Screen:
    return Screen(t("reminders-are-off"), [[go(t, "settings"), go(t, "start")]])


def _at_stake(t: Texts, streak: Streak) -> Html | None:
    if not streak.days:
        return None
    if streak.practised_today:
        return t("reminder-streak-safe", days=streak.days)
    if streak.freezes:
        return t("reminder-streak-freeze", days=streak.days)
    return t("reminder-streak-at-stake", days=streak.days)
