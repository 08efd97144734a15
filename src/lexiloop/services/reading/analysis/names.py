"""Tells names from words, even when they are spelt alike: Bill, Rosa, Вера."""

from collections import Counter
from collections.abc import Sequence
from itertools import chain

from lexiloop.services.reading.analysis.grammar.base import Grammar
from lexiloop.services.reading.analysis.tokens import LOWER, TITLE, UPPER, Token

_AFTER_A_NAME = ("finite", "copula", "modal", "perfect", "mark", "opener", "conjunction", "clitic")
_BEFORE_A_WORD = ("determiner", "possessive", "article", "adjective", "subject", "modal", "to")
_FEWEST_IN_A_TITLE = 4


class Names:
    """It learns from the whole text how each word is written where a capital is telling."""

    def __init__(self, grammar: Grammar, sentences: Sequence[Sequence[Token]]) -> None:
        self._grammar = grammar
        self._in_lower_case = Counter[str]()
        for token, count in Counter(chain.from_iterable(sentences)).items():
            self._in_lower_case[token.key] += count * (token.case is LOWER)
        self._with_capital: Counter[str] = Counter()
        for tokens in sentences:
            capitals = _capitals(tokens)
            if capitals and not _is_headline(tokens, capitals):
                self._with_capital.update(
                    tokens[at].key for at in capitals if _is_inside(tokens, at)
                )

    def places(self, tokens: Sequence[Token]) -> set[int]:
        capitals = _capitals(tokens)
        is_headline = _is_headline(tokens, capitals)
        return {place for place in capitals if self._is_name(tokens, place, is_headline)}

    def _is_name(self, tokens: Sequence[Token], place: int, is_headline: bool) -> bool:
        token = tokens[place]
        if not token.readings:
            return True
        before = tokens[place - 1 - (place > 1 and tokens[place - 1].key == ".")] if place else None
        after = tokens[place + 1] if place + 1 < len(tokens) else None
        may_be_name = self._grammar.may_be_name(token.key)
        if token.tag and not may_be_name:
            # A function word is a name only inside a longer one, or as an acronym such as US.
            is_acronym = token.case is UPPER and token.tag in ("object", "subject")
            return is_acronym and not is_headline
        if before and before.key in self._grammar.word_set("titles") and before.case != LOWER:
            return may_be_name or not is_headline
        if self._grammar.capitalises_nouns and (noun := _capitalised_noun(tokens, place)):
            words = [one.key for one in tokens[max(place - 2, 0) : place]]
            # In "der Kanzler Scholz", the article belongs to the first noun.
            follows_noun = before and before.case is not LOWER and not before.tag
            return not self._grammar.is_common_noun(noun, [] if follows_noun else words)
        if not is_headline and self._has_telling_capital(tokens, place):
            return not self._is_always_capitalised(token, before, after)
        if self._with_capital[token.key] > self._in_lower_case[token.key] and not token.tag:
            return not self._is_always_capitalised(token, before, after)
        if may_be_name:
            return self._stands_as_name(token, before, after, is_headline)
        if self._in_lower_case[token.key]:
            return False
        # The first word of "Golden Gate is…" is told by the second.
        opens_name = not is_headline and after and after.case is TITLE and not after.tag
        is_nominal = token.readings[0].pos in ("noun", "adjective")
        is_title = token.key in self._grammar.word_set("titles")
        if not token.is_listed and token.readings[0].pos is None:
            return bool(opens_name) or self._grammar.is_proper_noun(token.key)
        return bool(opens_name and is_nominal and not is_title)

    def _has_telling_capital(self, tokens: Sequence[Token], place: int) -> bool:
        token = tokens[place]
        if token.case is UPPER:
            # Capitals are for emphasis, unless the word is as short as an acronym.
            return not token.is_listed or (
                len(token.key) <= 3 and not self._in_lower_case[token.key]
            )
        return _is_inside(tokens, place)

    def _is_always_capitalised(self, token: Token, *neighbours: Token | None) -> bool:
        """Monday and English are words, except in a longer name. Countries are names."""
        if any(one and one.case is TITLE and not one.readings for one in neighbours):
            return False
        listings = self._grammar.words.listings.get
        capitalised = [
            one.row
            for reading in token.readings
            for one in listings(reading.lemma, ())
            if not one.name.islower() and one.name.isupper() == (token.case is UPPER)
        ]
        if self._grammar.may_be_name(token.key):
            is_date = any(one and one.tag in ("number", "preposition") for one in neighbours)
            return bool(capitalised) and is_date
        return bool(capitalised)

    def _stands_as_name(
        self, token: Token, before: Token | None, after: Token | None, is_headline: bool
    ) -> bool:
        """For a word such as "Will" or "Rosa", where the capital says nothing."""
        if before and before.likely_tag in _BEFORE_A_WORD:
            return False
        if after is None or after.key == "'s":
            return True
        has_surname = after.case is not LOWER and not after.tag
        if has_surname and not (is_headline and after.readings):
            return token.tag != "modal"
        if token.key not in self._grammar.word_set("given-names"):
            return not self._in_lower_case[token.key] and not self._is_common(token)
        is_finite = any(one.role == "finite" for one in after.readings) and not after.tag
        return is_finite or after.likely_tag in (*_AFTER_A_NAME, "negation", "adverb")

    def _is_common(self, token: Token) -> bool:
        return any(self._grammar.words.is_headword(one.lemma) for one in token.readings)


def _capitalised_noun(tokens: Sequence[Token], place: int) -> str | None:
    """The word's lemma as a noun, unless it opens a sentence and may be another word."""
    lemmas = [one.lemma for one in tokens[place].readings]
    is_noun = lemmas[-1][0].isupper() and (len(lemmas) == 1 or _is_inside(tokens, place))
    return lemmas[-1] if is_noun else None


def _capitals(tokens: Sequence[Token]) -> list[int]:
    return [at for at, one in enumerate(tokens) if one.case is not LOWER and one.is_word]


def _is_inside(tokens: Sequence[Token], place: int) -> bool:
    """Whether a word comes before this one in its sentence, or in its quotation."""
    for before in range(place - 1, max(place - 4, -1), -1):
        if tokens[before].tag == "opener":
            return False
        if tokens[before].tag != "mark":
            return True
    return False


def _is_headline(tokens: Sequence[Token], capitals: Sequence[int]) -> bool:
    """Whether it is all in capitals, or has a capital on every word but the small ones."""
    if len(capitals) < 2:
        return sum(one.is_word for one in tokens) == 1
    for one in tokens:
        if one.case is LOWER and one.is_word and not one.tag:
            return False
    if all(tokens[at].case is UPPER or len(tokens[at].key) == 1 for at in capitals):
        return True
    return len(capitals) >= _FEWEST_IN_A_TITLE and tokens[-1].key not in ".!?"
