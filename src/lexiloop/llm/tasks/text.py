"""Cleaning the text that is sent to the model, and the text that it returns."""

import re
import unicodedata

from lexiloop.languages.spelling import bare

MAX_INPUT = 100

_INVISIBLE = ("Cc", "Cf", "Cs")
_WITHOUT_OUTER_PUNCTUATION = re.compile(r"[^\W_].*[^\W_]|[^\W_]")


def one_line(text: str) -> str:
    """Composed, one space between words, and with no control characters."""
    spaced = " ".join(unicodedata.normalize("NFC", text).split())
    return "".join(c for c in spaced if unicodedata.category(c) not in _INVISIBLE).strip()


def bounded(text: str, length: int) -> str:
    line = one_line(text)
    return line if len(line) <= length else f"{line[: length - 1]}…"


def normalised(typed: str) -> str:
    """A learner's text as the model gets it and as the caches know it.

    The model sees exactly the cache key, so one learner cannot add text that changes the reply
    which others get from the cache.
    """
    line = one_line(bare(one_line(typed).lower()))
    if (found := _WITHOUT_OUTER_PUNCTUATION.search(line)) is None:
        return ""
    end = found.end()
    while end < len(line) and unicodedata.category(line[end]).startswith("M"):  # a vowel sign
        end += 1
    return line[found.start() : end]
