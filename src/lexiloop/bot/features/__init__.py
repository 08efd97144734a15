"""Each module here, or each package's `router` module, is one feature with a `router`."""

from importlib import import_module
from pkgutil import iter_modules

from aiogram import Router


def feature_routers() -> list[Router]:
    """Every feature's router.

    Lessons come first, since most updates are answers. The list of languages is next, because it
    passes on a text that names no language. No other two match the same update.
    """
    first = {"lesson": 0, "start": 1}
    features = sorted(iter_modules(__path__), key=lambda one: first.get(one.name, len(first)))
    modules = (f"{feature.name}.router" if feature.ispkg else feature.name for feature in features)
    return [import_module(f"{__name__}.{module}").router for module in modules]
