"""A class's report as one picture, sized to be read on a phone."""

from collections.abc import Sequence

from babel.dates import format_skeleton
from matplotlib.figure import Figure
from matplotlib.font_manager import findfont, get_font
from matplotlib.patches import Rectangle

from lexiloop.bot.charts.canvas import AMBER, BLUE, GREEN, GREY, INK, PALE, blank
from lexiloop.bot.charts.pictures import ClassFigures
from lexiloop.languages.texts import Texts

# Positions are shares of the picture's width and height.
_LEFT, _BARS, _RIGHT = 0.05, 0.44, 0.95
_ROW, _BAR = 0.042, 0.03
# These are the colours of the signs on the report's screen.
_STAGES = ((GREEN, "white"), (AMBER, INK), (PALE, INK))


def draw(t: Texts, report: ClassFigures) -> Figure:
    figure = blank()
    _title(figure, 0.955, t.plain("class-chart-days", students=report.students))
    _days(figure, t, report, bottom=0.74, height=0.16)

    _title(figure, 0.655, t.plain("class-chart-tasks"))
    keys = ("class-chart-finished", "class-chart-going", "class-chart-idle")
    for x, key, (colour, _) in zip((_LEFT, 0.35, 0.65), keys, _STAGES, strict=True):
        _box(figure, x, 0.607, 0.025, 0.02, colour)
        _label(figure, x + 0.035, 0.617, t.plain(key))
    y = 0.61
    for title, counts in report.tasks:
        y -= _ROW
        _row(figure, y, title, list(zip(counts, _STAGES, strict=True)), sum(counts))

    if report.words:
        _title(figure, y := y - 0.07, t.plain("class-chart-words"))
        for word, students in report.words:
            y -= _ROW
            _row(figure, y, word, [(students, (BLUE, "white"))], report.students)
    return figure


def _days(figure: Figure, t: Texts, report: ClassFigures, bottom: float, height: float) -> None:
    days = list(report.days)
    width = (_RIGHT - _LEFT) / len(days)
    for number, count in enumerate(report.days.values()):
        x, share = _LEFT + number * width, count / max(report.students, 1)
        _box(figure, x + 0.1 * width, bottom, 0.8 * width, height, PALE)
        _box(figure, x + 0.1 * width, bottom, 0.8 * width, height * share, GREEN)
        _label(figure, x + width / 2, bottom + height + 0.017, str(count), "center", size=7)
    for x, day, side in ((_LEFT, days[0], "left"), (_RIGHT, days[-1], "right")):
        _label(figure, x, bottom - 0.02, format_skeleton("MMMd", day, locale=t.locale), side)


def _row(
    figure: Figure, y: float, name: str, parts: Sequence[tuple[int, tuple[str, str]]], whole: int
) -> None:
    """A named bar of several parts, each with its count, its colour and the count's colour."""
    _label(figure, _LEFT, y, _drawable(name), colour=INK)
    _box(figure, x := _BARS, y - _BAR / 2, _RIGHT - _BARS, _BAR, PALE)
    for count, (colour, ink) in parts:
        width = (_RIGHT - _BARS) * count / max(whole, 1)
        _box(figure, x, y - _BAR / 2, width, _BAR, colour)
        if width > 0.018 * len(str(count)):
            _label(figure, x + width / 2, y, str(count), "center", ink, size=7)
        elif count and len(parts) == 1:
            _label(figure, x + width + 0.01, y, str(count), size=7)
        x += width


def _drawable(text: str) -> str:
    """The text without what the font lacks, such as emoji, which would show as empty boxes."""
    font = get_font(findfont("DejaVu Sans"))
    return "".join(c for c in text if font.get_char_index(ord(c))).strip() or "…"


def _box(figure: Figure, x: float, y: float, width: float, height: float, colour: str) -> None:
    figure.add_artist(Rectangle((x, y), width, height, facecolor=colour, linewidth=0))


def _title(figure: Figure, y: float, text: str) -> None:
    figure.text(_LEFT, y, text, size=10, weight="bold", color=INK, va="center")


def _label(
    figure: Figure,
    x: float,
    y: float,
    text: str,
    side: str = "left",
    colour: str = GREY,
    size: int = 8,
) -> None:
    # Text between two dollar signs would otherwise be read as a formula.
    figure.text(x, y, text, size=size, color=colour, ha=side, va="center", parse_math=False)
