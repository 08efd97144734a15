"""The charts of an evaluation."""

from collections.abc import Sequence
from dataclasses import astuple
from pathlib import Path

from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator

from lexiloop.tutor.adequacy.evaluation import Result, rated, summarise


def draw_charts(results: Sequence[Result], threshold: float, folder: Path) -> None:
    """Write `questions.png` and `types.png`, and `ratings.png` if the teacher gave marks."""
    charts = {"questions": _by_question, "types": _by_type}
    if rated(results):
        charts["ratings"] = _by_rating
    for name, draw in charts.items():
        figure = Figure(figsize=(9, 4.5), layout="constrained")
        axes = figure.subplots()
        draw(axes, results)
        axes.axhline(threshold, color="black", linestyle="--", label=f"τ = {threshold:g}")
        axes.set_ylim(0, 1.08)
        for label in figure.legend(loc="outside right upper").get_texts():
            label.set_parse_math(False)
        figure.savefig(folder / f"{name}.png", dpi=120)


def _by_question(axes: Axes, results: Sequence[Result]) -> None:
    for kind in dict.fromkeys(result.type for result in results if result.adequacy):
        bars = {
            number: result.adequacy.total
            for number, result in enumerate(results, 1)
            if result.adequacy and result.type == kind
        }
        axes.bar(list(bars), list(bars.values()), label=kind)
    axes.xaxis.set_major_locator(MaxNLocator(integer=True))
    axes.set(title="Adequacy of each answer", xlabel="Question (a gap: declined)", ylabel="K")


def _by_type(axes: Axes, results: Sequence[Result]) -> None:
    means = {s.type: astuple(s.means) for s in summarise(results) if s.means}
    for number, name in enumerate("SCRK"):
        places = [group + (number - 1.5) * 0.2 for group in range(len(means))]
        bars = axes.bar(places, [scores[number] for scores in means.values()], 0.2, label=name)
        axes.bar_label(bars, fmt="%.2f", fontsize=8)
    axes.set_xticks(range(len(means)), list(means), parse_math=False)
    axes.set(title="Mean scores by type of question")


def _by_rating(axes: Axes, results: Sequence[Result]) -> None:
    marks, totals = zip(*rated(results), strict=True)
    axes.scatter(marks, totals, label="answer")
    axes.set(title="Adequacy against the teacher's marks", xlabel="Mark", ylabel="K")
