"""How each kind of question is shown. A module here has the kind's name, and a `draw` function."""

from functools import cache
from importlib import import_module

from lexiloop.bot.features.lesson.exercises.base import Draw, Drawing
from lexiloop.languages.texts import Texts
from lexiloop.services.lessons.views import Asked


def draw(t: Texts, asked: Asked) -> Drawing:
    return _draw_of(asked.exercise.kind)(t, asked, asked.exercise)


@cache
def _draw_of(kind: str) -> Draw:
    function: Draw = import_module(f"{__name__}.{kind}").draw
    return function
