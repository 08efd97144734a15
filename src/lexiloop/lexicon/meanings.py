"""How the meanings of two senses compare, judged by the words that they share."""

from lexiloop.languages.letters import search_key
from lexiloop.lexicon.sense import Entry, Sense


def is_close_meaning(sense: Sense, other: Sense) -> bool:
    """Whether the two are the same part of speech, and share a word in every language.

    That alone would join *commission* (a fee) and *committee*, since the word has both meanings in
    all three languages. So a sense that needs a gloss must share a second word somewhere.
    """
    if sense.pos != other.pos and None not in (sense.pos, other.pos):
        return False
    entries = _entries(sense, other)
    shared = [len(mine.keys & theirs.keys) for mine, theirs in entries]
    has_gloss = any(mine.gloss for mine, _ in entries)
    return min(shared) > 0 and (max(shared) > 1 or not has_gloss)


def is_same_meaning(sense: Sense, other: Sense) -> bool:
    """True for *film* and *movie*: close senses, where this one lists the other's lemma.

    In one language, it is enough that the other lists this one's lemma.
    """
    if not is_close_meaning(sense, other):
        return False
    unlisted = [
        (mine, theirs)
        for mine, theirs in _entries(sense, other)
        if search_key(theirs.lemma) not in mine.keys
    ]
    return len(unlisted) <= 1 and all(
        search_key(mine.lemma) in theirs.keys for mine, theirs in unlisted
    )


def _entries(sense: Sense, other: Sense) -> list[tuple[Entry, Entry]]:
    return [(entry, other[code]) for code, entry in sense.entries.items() if code in other.entries]
