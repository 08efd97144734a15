"""What the analysis knows of each language: a class for its forms, and a file of its word sets."""

from functools import cache
from importlib import import_module

from lexiloop.services.reading.analysis.grammar.base import Grammar
from lexiloop.services.reading.analysis.grammar.tables import LANGUAGES


@cache
def grammar_of(language: str) -> Grammar:
    if language not in LANGUAGES:
        return Grammar(language)
    grammar: Grammar = import_module(f"{__name__}.{language}").GRAMMAR(language)
    return grammar
