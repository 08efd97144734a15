"""The four panels of the picture that /stats sends.

Labels are placed as plain text: an axis with ticks takes longer to draw than all the rest.
"""

from bisect import bisect
from datetime import date, timedelta
from typing import Any

from babel.dates import format_date, format_skeleton
from babel.numbers import format_decimal, format_percent
from matplotlib.axes import Axes
from matplotlib.ticker import MaxNLocator

from lexiloop.bot.charts.canvas import AMBER, BLUE, GREEN, GREY, INK, PALE
from lexiloop.languages.texts import Texts
from lexiloop.services.progress.figures import (
    CALENDAR_WEEKS,
    Directions,
    ProgressHistory,
    calendar_start,
)

_SHADES = (PALE, "#b4e2c4", "#6cc58f", "#2f9e62", "#14633a")
# A day needs this many answers to reach each shade after the first.
_SHADE_FROM = (1, 25, 50, 75)
_KEY_COLUMNS, _KEY_ROW = (14, 16.7, 20, 23.3), -2.6
_MIN_DAYS_SHOWN = 6


def known_words(axes: Axes, t: Texts, history: ProgressHistory) -> None:
    """Plot the words known, starting from zero on the day before the first lesson."""
    days = [(day - history.today).days for day in history.known]
    span = max(1 - days[0], _MIN_DAYS_SHOWN)
    days, words = [-span, days[0] - 1, *days], [0, 0, *history.known.values()]
    marks = MaxNLocator(3, integer=True, steps=[1, 2, 5, 10]).tick_values(0, max(*words, 4))
    _frame(axes, (-span * 1.17, span * 0.02), (0, marks[-1]))

    axes.hlines(marks, -span, 0, color=PALE, linewidth=0.8, zorder=0, clip_on=False)
    for mark in marks:
        _label(axes, -span * 1.02, mark, format_decimal(mark, locale=t.locale), ha="right")
    axes.fill_between(days, words, color=GREEN, alpha=0.15, linewidth=0)
    axes.plot(days, words, "o-", color=GREEN, linewidth=2, markevery=[-1], clip_on=False)

    skeleton = "yMMM" if span > 300 else "MMMd"
    for ago, side in ((span, "left"), (span // 2, "center"), (0, "right")):
        day = format_skeleton(skeleton, history.today - timedelta(days=ago), locale=t.locale)
        _label(axes, -ago, -0.11 * marks[-1], day, ha=side)


def calendar(axes: Axes, t: Texts, history: ProgressHistory) -> None:
    """A column for each week, and a square for each day: the darker, the more answers."""
    start = calendar_start(history.today)
    days = [start + timedelta(days=n) for n in range((history.today - start).days + 1)]
    squares: dict[tuple[float, float], str] = {
        divmod(n, 7): _SHADES[bisect(_SHADE_FROM, history.answers.get(day, 0))]
        for n, day in enumerate(days)
    }
    for week, least, shade in zip(_KEY_COLUMNS, _SHADE_FROM, _SHADES[1:], strict=True):
        squares[week, _KEY_ROW] = shade
        _label(axes, week + 0.55, _KEY_ROW + 0.05, f"{least}+", size=7)

    _frame(axes, (-0.5, CALENDAR_WEEKS - 0.5), (6.5, -0.5))
    weeks, rows = zip(*squares, strict=True)
    axes.scatter(weeks, rows, 56, list(squares.values()), marker="s", linewidths=0, clip_on=False)
    for row in (0, 2, 4, 6):
        _label(axes, -0.8, row, _date(t, start + timedelta(days=row), "EEE"), ha="right")
    for week, monday in enumerate(days[::7]):
        if monday.day <= 7 and week < CALENDAR_WEEKS - 2:
            _label(axes, week - 0.4, -1.2, _date(t, monday, "LLL"))


def accuracy(axes: Axes, t: Texts, directions: Directions) -> None:
    _frame(axes, (0, 1), (2, 0))
    for row, (source, target, tally) in enumerate(directions):
        share = tally.right / tally.total if tally.total else 0
        _label(axes, 0, row + 0.17, f"{t.language_name(source)} → {t.language_name(target)}")
        axes.barh(row + 0.58, [1, share], height=0.42, color=[PALE, BLUE])
        if not tally.total:
            _label(axes, 0.03, row + 0.59, t.plain("chart-no-answers"))
            continue
        fits_inside = share > 0.35
        _label(
            axes,
            0.03 if fits_inside else share + 0.03,
            row + 0.6,
            format_percent(share, locale=t.locale),
            color="white" if fits_inside else INK,
            weight="bold",
        )


def reviews(axes: Axes, t: Texts, history: ProgressHistory) -> None:
    """Plot the coming reviews. Today's bar is highlighted, and includes all that is overdue."""
    counts = history.reviews
    tallest = max(*counts, 1)
    _frame(axes, (-0.5, len(counts) - 0.5), (0, tallest * 1.22))
    axes.bar(range(len(counts)), counts, 0.75, color=[AMBER] + [BLUE] * (len(counts) - 1))
    axes.axhline(0, color=PALE, linewidth=0.8, clip_on=False)
    size = 8.5 if tallest < 100 else 7.5 if tallest < 1000 else 6
    for ahead, count in enumerate(counts):
        _label(axes, ahead, count + 0.1 * tallest, str(count), ha="center", color=INK, size=size)
        weekday = _date(t, history.today + timedelta(days=ahead), "EEEEEE")
        _label(axes, ahead, -0.16 * tallest, weekday, ha="center")


def _frame(axes: Axes, across: tuple[float, float], up: tuple[float, float]) -> None:
    axes.set_axis_off()
    axes.set(xlim=across, ylim=up)


def _label(axes: Axes, x: float, y: float, text: str, **style: Any) -> None:
    axes.text(x, y, text, **{"size": 8.5, "color": GREY, "va": "center", **style})


def _date(t: Texts, day: date, pattern: str) -> str:
    return format_date(day, pattern, locale=t.locale).rstrip(".").capitalize()
