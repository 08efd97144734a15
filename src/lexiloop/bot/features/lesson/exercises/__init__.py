"""How each kind of question is shown.

A module here has the kind's name and a `draw` function. A drill's also has `explain`, which
writes its verdict.
"""

from functools import cache
from importlib import import_module

from lexiloop.bot.cards import Reader
from lexiloop.bot.features.lesson.exercises.base import Draw, Drawing, Explain
from lexiloop.languages.texts import Html, Texts
from lexiloop.services.lessons.views import Asked, Feedback


def draw(t: Texts, asked: Asked) -> Drawing:
    return _draw_of(asked.exercise.kind)(t, asked, asked.exercise)


def explain(reader: Reader, feedback: Feedback) -> Html:
    function: Explain = import_module(f"{__name__}.{feedback.kind}").explain
    return function(reader, feedback)


@cache
def _draw_of(kind: str) -> Draw:
    function: Draw = import_module(f"{__name__}.{kind}").draw
    return function
