"""Each module here, or each package's `router` module, is one feature with a `router`."""

from importlib import import_module
from pkgutil import iter_modules

from aiogram import Router


def feature_routers() -> list[Router]:
    """Every feature's router.

    No two match the same update, so the order affects only speed: lessons come first, since most
    updates are answers.
    """
    features = sorted(iter_modules(__path__), key=lambda feature: feature.name != "lesson")
    modules = (f"{feature.name}.router" if feature.ispkg else feature.name for feature in features)
    return [import_module(f"{__name__}.{module}").router for module in modules]
