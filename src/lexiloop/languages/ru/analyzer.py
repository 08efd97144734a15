"""The Russian morphological analyzer."""

from typing import Any

from lexiloop.languages.dictionaries import loaded_once


@loaded_once
def russian_analyzer() -> Any:
    """pymorphy3 with the OpenCorpora dictionary, and no guessing at unknown words."""
    from pymorphy3 import MorphAnalyzer
    from pymorphy3.units import DictionaryAnalyzer

    return MorphAnalyzer(units=[DictionaryAnalyzer()])
