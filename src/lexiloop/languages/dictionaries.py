"""simplemma's dictionaries, and a way to load any dictionary once, on first use."""

import threading
from collections.abc import Callable, Mapping
from functools import cache, wraps
from typing import ParamSpec, TypeVar

_P = ParamSpec("_P")
_T = TypeVar("_T")


def loaded_once(load: Callable[_P, _T]) -> Callable[_P, _T]:
    # functools.cache alone would let two threads both run a slow first call.
    lock = threading.Lock()
    cached: Callable[..., _T] = cache(load)

    @wraps(load)
    def locked(*args: _P.args, **kwargs: _P.kwargs) -> _T:
        with lock:
            return cached(*args, **kwargs)

    return locked


@loaded_once
def simplemma_words(code: str) -> Mapping[str, str]:
    """Each known spelling with one lemma; empty for a language that simplemma lacks."""
    from simplemma.strategies.dictionaries import LOW_MEMORY_DICTIONARY_FACTORY

    try:
        return LOW_MEMORY_DICTIONARY_FACTORY.get_dictionary(code)
    except ValueError:
        return {}
