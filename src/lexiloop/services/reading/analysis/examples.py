"""Which sentence makes the best example of a word, and how to shorten a long one."""

import re

from lexiloop.learning.gaps import MAX_SENTENCE
from lexiloop.services.reading.analysis.tagging import Tagged

_BEST_LENGTH = range(30, 111)
_CLAUSE_END = re.compile(r"[,;:] | [—–] ")
_EXCERPT = 90
_PAIRS = (("«", "»"), ("“", "”"), ("(", ")"))


def sentence_quality(text: str, sentence: Tagged) -> float:
    """Higher for a whole, short sentence of common words."""
    if len(text) > MAX_SENTENCE:
        return -10.0 - len(text) / 1000
    too_short = max(_BEST_LENGTH.start - len(text), 0) / 8
    too_long = max(len(text) - _BEST_LENGTH.stop, 0) / 60
    is_whole = text.rstrip("\"”»’')").endswith((".", "!", "?")) and not text[0].islower()
    hard = sum(one.is_word and not one.is_listed for one in sentence.tokens)
    hard += sentence.tags.count("number") + sentence.tags.count("foreign")
    has_link = "://" in text or "#" in text or "@" in text
    return 1.5 * is_whole - too_short - too_long - 0.2 * hard - 2 * has_link - text.isupper()


def excerpt(sentence: str, start: int, end: int) -> str:
    """The sentence, or the clauses around `start:end` if all of it would not fit on a card."""
    if len(sentence) <= MAX_SENTENCE:
        return _without_stray_marks(sentence)
    reach = min(_EXCERPT, (MAX_SENTENCE - 2 - (end - start)) // 2)
    before, after = sentence[max(start - reach, 0) : start], sentence[end : end + reach]
    if start > reach:
        clause = _CLAUSE_END.search(before)
        before = "…" + (before[clause.end() :] if clause else before.partition(" ")[2])
    if end + reach < len(sentence):
        clauses = list(_CLAUSE_END.finditer(after))
        after = (after[: clauses[-1].start()] if clauses else after.rpartition(" ")[0]) + "…"
    return before + sentence[start:end] + after


def _without_stray_marks(sentence: str) -> str:
    """A sentence from the middle of a quotation has only one of its marks."""
    for opening, closing in _PAIRS:
        if closing not in sentence:
            sentence = sentence.removeprefix(opening)
        elif opening not in sentence:
            sentence = sentence.removesuffix(closing)
    if sentence.count('"') == 1:
        sentence = sentence.strip('"')
    return sentence.lstrip("—–- ")
