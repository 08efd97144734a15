"""Asking a well-known word as a gap in its example sentence."""

import re
from collections.abc import Collection, Iterator
from random import Random

from lexiloop.learning.word_state import BOTH_DIRECTIONS, WordState

GAP = "_____"
GAP_SHARE = 0.3
_WELL_KNOWN_RUN = 6
# An imported example can be a whole paragraph.
MAX_SENTENCE = 300
_WORD_START, _WORD_END = r"(?<!\w)(?<!\w['’-])", r"(?!\w|['’-]\w)"
# An object or an adjective of up to four words may stand inside a phrase.
_INSERTED = r"(?: [\w'’-]+){1,4}? "


def wants_gap(state: WordState, rng: Random) -> bool:
    well_known = state.run >= _WELL_KNOWN_RUN and state.typed_directions == BOTH_DIRECTIONS
    return well_known and rng.random() < GAP_SHARE


def find_gap(sentence: str, forms: Collection[str]) -> str | None:
    """The word's form in the sentence, unless it is absent or a second one would give it away.

    A phrase may stand in two parts: the form in "she gave it up" is "gave up".
    """
    found: list[str] = _whole(forms).findall(sentence)
    found = found or [f"{one[1]} {one[3]}" for one in _in_two_parts(sentence, forms)]
    return found[0] if len(found) == 1 and found[0] != sentence.strip(" .!?¡¿") else None


def with_gap(sentence: str, form: str) -> str:
    if split := _split_form(sentence, form):
        return sentence[: split.start()] + GAP + split[2] + GAP + sentence[split.end() :]
    return _whole([form]).sub(GAP, sentence)


def as_written(sentence: str, form: str) -> str:
    """The form, with any words that the sentence has between its parts."""
    split = _split_form(sentence, form)
    return split[0] if split else form


def _whole(forms: Collection[str]) -> re.Pattern[str]:
    """Matches any of the words or phrases, but not as a part of "cat's" or "well-known"."""
    longest_first = "|".join(map(re.escape, sorted(forms, key=len, reverse=True)))
    return re.compile(f"{_WORD_START}(?:{longest_first}){_WORD_END}", re.IGNORECASE)


def _split_form(sentence: str, form: str) -> re.Match[str] | None:
    if " " not in form or _whole([form]).search(sentence):
        return None
    return next(_in_two_parts(sentence, [form]), None)


def _in_two_parts(sentence: str, forms: Collection[str]) -> Iterator[re.Match[str]]:
    """Each match has three groups: the phrase's start, the words inside it, and its end."""
    lowered = sentence.lower()
    for words in map(str.split, dict.fromkeys(form.lower() for form in forms)):
        # Compiling a pattern for each of a verb's forms would be slow.
        if not all(word in lowered for word in words):
            continue
        for cut in range(1, len(words)):
            start, end = (re.escape(" ".join(part)) for part in (words[:cut], words[cut:]))
            pattern = f"{_WORD_START}({start})({_INSERTED})({end}){_WORD_END}"
            yield from re.finditer(pattern, sentence, re.IGNORECASE)
