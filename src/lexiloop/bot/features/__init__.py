"""Each module here, or each package's `router` module, is one feature with a `router`."""

from importlib import import_module
from pkgutil import iter_modules

from aiogram import Router


def feature_routers() -> list[Router]:
    """Every feature's router.

    Lessons come early, since most updates are answers; only a teacher's reply to a student must be
    seen before them. The list of languages and the tutor follow, because they pass on a text that
    is not for them. No other two match the same update.
    """
    first = {"teacher_input": 0, "lesson": 1, "start": 2, "ask": 3}
    features = sorted(iter_modules(__path__), key=lambda one: first.get(one.name, len(first)))
    modules = (f"{feature.name}.router" if feature.ispkg else feature.name for feature in features)
    return [import_module(f"{__name__}.{module}").router for module in modules]
