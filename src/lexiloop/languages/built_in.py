"""Finds each language's rules, so that other code need not test for a language's code."""

from functools import cache
from importlib import import_module

from lexiloop.languages.catalog import BUILT_IN
from lexiloop.languages.rules import LanguageRules
from lexiloop.languages.vocabulary import Vocabulary

RULES: dict[str, LanguageRules] = {
    code: import_module(f"lexiloop.languages.{code}").RULES for code in BUILT_IN
}


def rules_of(code: str) -> LanguageRules:
    """A built-in language's own rules, or the defaults for any other."""
    return RULES.get(code) or LanguageRules(Vocabulary(code))


@cache
def leading_varieties(chosen: str | None) -> tuple[str, ...]:
    """One variety of each language: among the space-separated `chosen`, or else its default."""
    return tuple(
        next((one for one in rules.varieties if one in (chosen or "").split()), rules.varieties[0])
        for rules in RULES.values()
        if rules.varieties
    )
