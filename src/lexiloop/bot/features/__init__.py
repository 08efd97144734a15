"""Each module here, or each package's `router` module, is one feature with a `router`."""

from importlib import import_module
from pkgutil import iter_modules

from aiogram import Router


def feature_routers() -> list[Router]:
    """Every feature's router.

    Lessons come first, since most updates are answers. The list of languages and the tutor follow,
    because they pass on a text that is not for them. No other two match the same update.
    """
    first = {"lesson": 0, "start": 1, "ask": 2}
    features = sorted(iter_modules(__path__), key=lambda one: first.get(one.name, len(first)))
    modules = (f"{feature.name}.router" if feature.ispkg else feature.name for feature in features)
    return [import_module(f"{__name__}.{module}").router for module in modules]
