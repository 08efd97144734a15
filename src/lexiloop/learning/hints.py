"""The hint of a typed question."""

import re

from rapidfuzz.distance import Prefix

BLANK = "_"


def first_letter(answer: str) -> str:
    """How the answer begins, which tells it from a synonym. A one-letter answer shows nothing."""
    return f"{answer[0]}…" if len(answer) > 1 else BLANK


def hint(answer: str) -> str:
    """Show the first third of each word, at least one letter, and never the whole answer."""

    def masked(word: re.Match[str]) -> str:
        length = len(word[0])
        shown = min(max(1, length // 3), length - 1)
        return word[0][:shown] + BLANK * (length - shown)

    return re.sub(r"[^\W_]+", masked, answer)


def form_hint(form: str, lemma: str) -> str:
    """Show half of the form, or all that it shares with the word shown, but never its end."""
    shown = min(max(len(form) // 2, Prefix.similarity(form, lemma)), len(form) - 1)
    return form[:shown] + re.sub(r"\w", BLANK, form[shown:])
