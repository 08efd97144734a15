"""The words of a question that a search goes by."""

from lexiloop.tutor.search.cues import Cues
from lexiloop.tutor.search.words import lone_signs, split_words

MAX_WORDS = 150  # These many are read of one question, and again of its context.


def asked_words(text: str, cues: Cues) -> list[str]:
    """Its folded words and any sign that it asks about, less "in the lecture" and the like."""
    words = split_words(text)[:MAX_WORDS]
    # "What was in the lecture on X?" does ask about the lecture.
    if any(cues.finds(cue, text) for cue in ("wants_simpler", "definition", "subject")):
        rest = cues.without("met_in", words)
        words = rest if any(map(cues.is_topical, rest)) else words
    return [*words, *_asked_signs(text, words, cues)]


def compared_words(text: str, cues: Cues) -> set[str]:
    """The two sides of "say vs tell", which are its topic however common they are."""
    words = split_words(text)[:MAX_WORDS]
    positions = cues.positions("cited", words)
    sides = [words[position] for position in positions]
    if len(sides) != 3 or not cues.is_word("comparison", sides[1]):
        return set()
    has_other_topic = any(cues.is_topical(word) and word not in sides for word in words)
    return set() if has_other_topic else {sides[0], sides[2]}


def _asked_signs(text: str, words: list[str], cues: Cues) -> list[str]:
    """A sign is the topic of "what does % do?", but not of "have + participle" or "ser - what?"."""
    is_bare = all(cues.is_word("sign", word) for word in words if cues.is_topical(word))
    return [sign for sign in dict.fromkeys(lone_signs(text)) if is_bare or f"`{sign}`" in text]
