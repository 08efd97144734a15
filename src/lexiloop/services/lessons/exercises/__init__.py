"""The kinds of question. Each module here defines one, and is found by itself.

To add a kind, write its class here, its screen in `bot/features/lesson/exercises/`, and its texts.
"""

from collections.abc import Iterator
from functools import cache
from importlib import import_module
from inspect import isabstract
from pkgutil import iter_modules
from random import Random

from pydantic import TypeAdapter

from lexiloop.services.lessons.exercises.base import Exercise
from lexiloop.services.lessons.prompt import Prompt
from lexiloop.storage.tables.lessons import Question


@cache
def kinds() -> dict[str, type[Exercise]]:
    """Every kind by its name, in the order in which they are tried."""
    for module in iter_modules(__path__, prefix=f"{__name__}."):
        import_module(module.name)
    found = sorted(_concrete(Exercise.__subclasses__()), key=lambda one: one.priority, reverse=True)
    return {one.kind: one for one in found}


def _concrete(classes: list[type[Exercise]]) -> Iterator[type[Exercise]]:
    for one in classes:
        yield from _concrete(one.__subclasses__()) if isabstract(one) else [one]


def choose(prompt: Prompt, rng: Random) -> Exercise:
    """The first kind of question on the meaning that fits and can be made. Typing it always can."""
    return next(_made(prompt, rng, is_drill=False))


def drill_for(prompt: Prompt, rng: Random) -> Exercise | None:
    """The prompt's drill, if some kind can make it."""
    return next(_made(prompt, rng, is_drill=True), None)


def _made(prompt: Prompt, rng: Random, is_drill: bool) -> Iterator[Exercise]:
    tried = (one for one in kinds().values() if one.is_drill is is_drill)
    return filter(None, (one.make(prompt, rng) for one in tried if one.fits(prompt, rng)))


def of(question: Question) -> Exercise:
    return _adapter(question.kind).validate_python(question.details)


@cache
def _adapter(kind: str) -> TypeAdapter[Exercise]:
    return TypeAdapter(kinds()[kind])
