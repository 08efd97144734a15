"""The picture that /stats sends: one figure, sized to be read on a phone."""

from babel.numbers import format_decimal
from matplotlib.figure import Figure

from lexiloop.bot.charts import panels
from lexiloop.bot.charts.canvas import GREEN, INK, blank
from lexiloop.languages.texts import Texts
from lexiloop.services.progress.figures import Directions, ProgressHistory

_LEFT, _MIDDLE, _RIGHT = 0.05, 0.54, 0.95


def draw(t: Texts, history: ProgressHistory, directions: Directions) -> Figure:
    """Draw the panels at fixed positions, since a layout engine would draw everything twice."""
    figure = blank()

    known = format_decimal(history.known_today, locale=t.locale)
    figure.text(_LEFT, 0.915, known, size=26, weight="bold", color=GREEN)
    caption = t.plain("chart-known", count=history.known_today)
    figure.text(_LEFT, 0.872, caption, size=11, weight="bold", color=INK)
    panels.known_words(figure.add_axes((_LEFT, 0.63, _RIGHT - _LEFT, 0.205)), t, history)

    for x, y, title in (
        (_LEFT, 0.535, t.plain("chart-calendar")),
        (_LEFT, 0.255, t.plain("chart-accuracy")),
        (_MIDDLE, 0.255, t.plain("chart-reviews")),
    ):
        figure.text(x, y, title, size=10, weight="bold", color=INK)
    panels.calendar(figure.add_axes((0.135, 0.315, _RIGHT - 0.135, 0.175)), t, history)
    panels.accuracy(figure.add_axes((_LEFT, 0.03, 0.43, 0.205)), t, directions)
    panels.reviews(figure.add_axes((_MIDDLE, 0.06, _RIGHT - _MIDDLE, 0.175)), t, history)
    return figure
