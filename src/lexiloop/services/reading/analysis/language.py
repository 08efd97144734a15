"""Which language a text is in, and which of its sentences and words are in another."""

from collections.abc import Container, Sequence

from lexiloop.services.reading.analysis.grammar.base import Grammar
from lexiloop.services.reading.analysis.tokens import LOWER, Token

# The list holds over 90% of the words of ordinary text, and about 60% of a close language's.
_SURELY_OWN = 0.8
_POSSIBLY_OWN = 0.6
# A bilingual post is read if this much of it is in the language being learned.
_ENOUGH_OWN = 0.3


def language_of(sentences: Sequence[tuple[str, Sequence[Token]]], grammar: Grammar) -> str | None:
    """The language of a sample of sentences, each with its tokens."""
    words = [one for _, tokens in sentences for one in _telling(tokens)]
    if not words:
        return None
    if _listed_share(words) >= _SURELY_OWN:
        return grammar.language
    own = [
        one
        for _, tokens in sentences
        if not is_foreign(tokens, grammar)
        for one in _telling(tokens)
        if one.is_word
    ]
    if len(own) >= _ENOUGH_OWN * len(words) and _listed_share(own) >= _SURELY_OWN + 0.1:
        return grammar.language
    # The classifier takes a second to load, so only a doubtful text waits for it.
    import py3langid

    language: str = py3langid.classify(" ".join(text for text, _ in sentences).lower())[0]
    # It often mistakes a short text for a close language, where the dictionary does not.
    is_all_known = all(one.readings for one in words) and _listed_share(words) >= _POSSIBLY_OWN
    return grammar.language if is_all_known else language


def is_foreign(tokens: Sequence[Token], grammar: Grammar) -> bool:
    """Whether a sentence is in another language of the same script."""
    if len([one for one in tokens if one.is_word and not one.is_listed]) < max(len(tokens) / 12, 2):
        return False
    words = [one for one in _telling(tokens) if one.is_word]
    unlisted = [one for one in words if not one.is_listed]
    if len(unlisted) < 2 or len(unlisted) < len(words) / 4:
        return False
    strange = sum(_is_foreign_word(one, grammar) for one in unlisted)
    unknown = sum(not one.readings for one in unlisted)
    return (strange > 0 and len(unlisted) >= 0.4 * len(words)) or unknown > 0.5 * len(words)


def foreign_places(tokens: Sequence[Token], names: Container[int], grammar: Grammar) -> set[int]:
    """The words of another language inside a sentence, with their unlisted neighbours."""
    unlisted = [
        at for at, one in enumerate(tokens) if one.is_word and not one.is_listed and at not in names
    ]
    if not unlisted:
        return set()
    found = {at for at in unlisted if _is_foreign_word(tokens[at], grammar)}
    for run in (unlisted, reversed(unlisted)):
        for at in run:
            if at - 1 in found or at + 1 in found:
                found.add(at)
    return found


def _is_foreign_word(token: Token, grammar: Grammar) -> bool:
    if token.key in grammar.word_set("foreign"):
        return True
    return not token.readings and token.key in grammar.words.foreign_words


def _telling(tokens: Sequence[Token]) -> list[Token]:
    """The words in any script, less those that may be names."""
    words = [one for one in tokens if one.is_word or one.tag == "foreign"]
    plain = [one for one in words if one.case is LOWER and not one.key[0].isupper()]
    return (
        plain + [one for one in words[:1] if one.is_listed and one not in plain] if plain else words
    )


def _listed_share(words: Sequence[Token]) -> float:
    return sum(one.is_listed for one in words) / len(words)
