"""Ordering a picture from the process that draws them.

matplotlib would take 60 MB of the bot's memory, and each picture would hold up answers. The other
process imports this package, so nothing here imports aiogram or the database.
"""

from contextlib import suppress
from dataclasses import dataclass
from datetime import date
from functools import partial
from importlib import import_module

from lexiloop.languages.texts import Texts
from lexiloop.resident_process import ProcessFailedError, ResidentProcess
from lexiloop.services.progress.figures import Directions, ProgressHistory


@dataclass(frozen=True)
class ClassFigures:
    students: int
    # How many students practised on each day.
    days: dict[date, int]
    # Each assignment's title, and how many students have finished it, begun it, and not begun it.
    tasks: list[tuple[str, tuple[int, int, int]]]
    # The hardest words, each with the number of students who miss it.
    words: list[tuple[str, int]]


async def of_progress(
    process: ResidentProcess, t: Texts, history: ProgressHistory, directions: Directions
) -> bytes:
    return await process.run(partial(_png, "progress", t, history, directions))


async def of_class(process: ResidentProcess, t: Texts, figures: ClassFigures) -> bytes:
    return await process.run(partial(_png, "class_report", t, figures))


async def warm_up(process: ResidentProcess) -> None:
    """Load matplotlib before the first learner needs it. A failure shows when one does."""
    with suppress(ProcessFailedError):
        await process.run(_load)


def _load() -> None:
    import_module(f"{__package__}.progress")


def _png(chart: str, *arguments: object) -> bytes:
    from lexiloop.bot.charts import canvas

    return canvas.png(import_module(f"{__package__}.{chart}").draw(*arguments))
