"""What a message such as "an example?" or «не понял» wants, when it names no topic of its own."""

import re
from typing import Literal, NamedTuple

from rapidfuzz import process
from rapidfuzz.distance import OSA

from lexiloop.tutor.phrases import LANGUAGES
from lexiloop.tutor.search.cues import Cues, cues_for
from lexiloop.tutor.search.words import lone_signs, split_words

WishKind = Literal["example", "simpler", "reason", "steps", "more", "any"]

MAX_CHARACTERS = 300
MAX_WORDS = 7  # A longer "how…?" or "why…?" has a topic, unless it points back to one.

# The first that a message shows is taken: "I didn't understand, any example?" wants an example.
_KINDS: tuple[WishKind, ...] = ("example", "reason", "simpler", "steps", "more", "any")
_DRAWN_OUT = re.compile(r"(\w)\1{2,}")
_QUOTE = re.compile(r"[«“\"`]")
_PUZZLED = re.compile(r"[\s¿]*[?🤔😕🤷][\s?!🤔😕🤷]*")


class Wish(NamedTuple):
    """What is wanted of the last topic, and the language of the asking if it shows."""

    kind: WishKind
    language: str | None


def wish_of(text: str) -> Wish | None:
    """The wish of a text in any of the tutor's languages, or None if it has a topic or no wish."""
    if _PUZZLED.fullmatch(text):
        return Wish("simpler", None)
    has_sign = set(lone_signs(text)) - {"-"}
    if len(text) > MAX_CHARACTERS or has_sign or _QUOTE.search(text):
        return None
    written = split_words(_DRAWN_OUT.sub(r"\1", text))
    for language in LANGUAGES:
        cues = cues_for(language)
        words = [word if is_filler(word, cues) else _corrected(word, cues) for word in written]
        if all(is_filler(word, cues) for word in words):
            plain = " ".join(words)
            kind = kind_of_wish(plain, cues)
            if kind and not _has_small_topic(words, kind, cues) and not _closes(text, kind, cues):
                return Wish(kind, language)
    return None


def kind_of_wish(text: str, cues: Cues) -> WishKind | None:
    """What a text wants, whether or not it also has a topic."""
    return next((kind for kind in _KINDS if cues.finds(f"wants_{kind}", text)), None)


def is_filler(word: str, cues: Cues) -> bool:
    """Whether a folded word can stand in a follow-up without changing the topic."""
    return not cues.is_topical(word) or cues.is_word("filler", word)


def _corrected(word: str, cues: Cues) -> str:
    nearest = process.extractOne(word, cues.often_mistyped, scorer=OSA.distance, score_cutoff=1)
    return nearest[0] if nearest else word


def _has_small_topic(words: list[str], kind: WishKind, cues: Cues) -> bool:
    """Whether small words are themselves its topic, as in "a or the?"."""
    text = " ".join(words)
    is_long = len(words) > MAX_WORDS and kind in ("reason", "steps", "any")
    return cues.finds("cited", text) or (is_long and not cues.finds("pointer", text))


def _closes(text: str, kind: WishKind, cues: Cues) -> bool:
    """Whether it only holds a wish's word, as "thanks for the example" does."""
    if "?" in text or not cues.finds("closing", text):
        return False
    is_puzzled = kind == "simpler" and cues.finds("negation", text)
    return not (is_puzzled or cues.finds("request", text) or cues.finds("please", text))
