"""How the meanings of two senses compare, judged by the words that they share."""

from lexiloop.languages.letters import search_key
from lexiloop.lexicon.sense import Entry, Sense


def is_same_meaning(one: Sense, other: Sense) -> bool:
    """True for *film* and *movie*: in every language, one of the two lists the other's lemma.

    That alone would also join *commission* (a fee) and *committee*, since the word has both
    meanings in all three languages. So senses that need a gloss must share a second word too.
    """
    entries = _entries(one, other)
    if not _is_same_part_of_speech(one, other) or not all(
        search_key(mine.lemma) in theirs.keys or search_key(theirs.lemma) in mine.keys
        for mine, theirs in entries
    ):
        return False
    return not any(mine.gloss for mine, _ in entries) or any(
        len(mine.keys & theirs.keys) > 1 for mine, theirs in entries
    )


def is_close_meaning(one: Sense, other: Sense) -> bool:
    """Whether the senses share a word in two languages. In only one, it may be a homonym."""
    shared = sum(not mine.keys.isdisjoint(theirs.keys) for mine, theirs in _entries(one, other))
    return _is_same_part_of_speech(one, other) and shared >= 2


def _is_same_part_of_speech(one: Sense, other: Sense) -> bool:
    return one.pos == other.pos or None in (one.pos, other.pos)


def _entries(one: Sense, other: Sense) -> list[tuple[Entry, Entry]]:
    return [
        (one[language], other[language]) for language in one.entries if language in other.entries
    ]
