"""The picture that /stats sends: one figure, sized to be read on a phone."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from io import BytesIO

from babel.numbers import format_decimal
from matplotlib.backends.backend_agg import RendererAgg
from matplotlib.figure import Figure
from matplotlib.image import imsave

from lexiloop.bot.features.stats import panels
from lexiloop.languages.texts import Texts
from lexiloop.services.progress.history import ProgressHistory
from lexiloop.services.progress.statistics import Directions

# This is 1024 by 1280 pixels, which Telegram does not scale down. A font's size in points is then
# about its size on a phone.
_INCHES, _DPI = (4, 5), 256
_LEFT, _MIDDLE, _RIGHT = 0.05, 0.54, 0.95

# One thread, since matplotlib is not thread-safe and all pictures share one renderer.
_CHART_THREAD = ThreadPoolExecutor(1, thread_name_prefix="chart")


async def picture(t: Texts, history: ProgressHistory, directions: Directions) -> bytes:
    """A PNG, drawn off the event loop."""
    return await painted(lambda: draw(t, history, directions))


async def painted(make: Callable[[], Figure]) -> bytes:
    """The PNG of any figure that starts from `blank`."""
    return await asyncio.get_running_loop().run_in_executor(_CHART_THREAD, _png, make)


def blank() -> Figure:
    return Figure(figsize=_INCHES, dpi=_DPI)


def draw(t: Texts, history: ProgressHistory, directions: Directions) -> Figure:
    """Draw the panels at fixed positions, since a layout engine would draw everything twice."""
    figure = blank()

    known = format_decimal(history.known_today, locale=t.locale)
    figure.text(_LEFT, 0.915, known, size=26, weight="bold", color=panels.GREEN)
    caption = t.plain("chart-known", count=history.known_today)
    figure.text(_LEFT, 0.872, caption, size=11, weight="bold", color=panels.INK)
    panels.known_words(figure.add_axes((_LEFT, 0.63, _RIGHT - _LEFT, 0.205)), t, history)

    for x, y, title in (
        (_LEFT, 0.535, t.plain("chart-calendar")),
        (_LEFT, 0.255, t.plain("chart-accuracy")),
        (_MIDDLE, 0.255, t.plain("chart-reviews")),
    ):
        figure.text(x, y, title, size=10, weight="bold", color=panels.INK)
    panels.calendar(figure.add_axes((0.135, 0.315, _RIGHT - 0.135, 0.175)), t, history)
    panels.accuracy(figure.add_axes((_LEFT, 0.03, 0.43, 0.205)), t, directions)
    panels.reviews(figure.add_axes((_MIDDLE, 0.06, _RIGHT - _MIDDLE, 0.175)), t, history)
    return figure


@cache
def renderer() -> RendererAgg:
    """The renderer that all pictures share.

    A new one for each would leave 5 MB of pixels waiting for the garbage collector.
    """
    width, height = (inches * _DPI for inches in _INCHES)
    return RendererAgg(width, height, _DPI)  # type: ignore[no-untyped-call]


def _png(make: Callable[[], Figure]) -> bytes:
    # The figure's white background paints over the previous picture.
    make().draw(renderer())
    png, pixels = BytesIO(), renderer().buffer_rgba()  # type: ignore[no-untyped-call]
    imsave(png, pixels, format="png", pil_kwargs={"compress_level": 3})
    return png.getvalue()
