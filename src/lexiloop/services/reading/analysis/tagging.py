"""Chooses each word's reading from its neighbours."""

from collections.abc import Container, Sequence
from dataclasses import dataclass

from lexiloop.services.reading.analysis.grammar import tables
from lexiloop.services.reading.analysis.grammar.base import Grammar, Reading
from lexiloop.services.reading.analysis.tokens import LOWER, Token

# What a verb needs before it still counts across an adverb: "will not go", "has just left".
_AUXILIARIES = frozenset({"subject", "modal", "copula", "perfect", "to"})
_ADVERBS = frozenset({"adverb", "negation"})
_LIKE = {"plural": "noun", "numeral": "adjective"}
_MARKS = frozenset({"mark", "opener"})
_FUNCTION_WORD_AS_NOUN = -2.5


@dataclass(slots=True)
class Tagged:
    """A sentence, with one item for each token in each list."""

    tokens: Sequence[Token]
    # A name, a mark or a word that no dictionary has gets None.
    readings: list[Reading | None]
    tags: list[str]

    def tag_at(self, place: int) -> str:
        return self.tags[place] if 0 <= place < len(self.tags) else "mark"


class Tagger:
    def __init__(self, grammar: Grammar) -> None:
        self._grammar = grammar
        self._after = tables.scores(grammar.language, "after")
        self._before = tables.scores(grammar.language, "before")
        self._chosen: dict[tuple[Token, str, str], Reading] = {}

    def tag(self, tokens: Sequence[Token], names: Container[int] = ()) -> Tagged:
        readings: list[Reading | None] = []
        tags: list[str] = []
        previous = "opener"
        for place, token in enumerate(tokens):
            reading = None
            if place in names:
                tag = "name"
            elif not token.readings:
                tag = token.tag or "noun"
            else:
                reading = token.readings[0]
                if len(token.readings) > 1:
                    following = tokens[place + 1].likely_tag if place + 1 < len(tokens) else "mark"
                    key = (token, previous, "name" if place + 1 in names else following)
                    reading = self._chosen.get(key) or self._choose(*key)
                tag = token.tag if token.tag and reading.pos != "noun" else reading.role
            readings.append(reading)
            tags.append(tag)
            if tag not in _ADVERBS or previous not in _AUXILIARIES:
                previous = _carried(previous, tag) if tag in ("article", "object") else tag
        self._grammar.revise([token.key for token in tokens], readings)
        return Tagged(tokens, readings, tags)

    def _choose(self, token: Token, previous: str, following: str) -> Reading:
        after, before = self._after.get(previous, {}), self._before.get(following, {})

        def score(reading: Reading) -> float:
            role = _LIKE.get(reading.role, reading.role)
            penalty = _FUNCTION_WORD_AS_NOUN if token.tag and role == "noun" else 0.0
            # "Depende" and "пошли" are set phrases only when they stand alone.
            if role == "phrase":
                penalty = 2.0 if {previous, following} <= _MARKS else -3.0
            # The capital of a German noun tells "das Essen" from "wir essen".
            if reading.lemma[0].isupper():
                penalty = -9.0 if token.case is LOWER else 0.0 if previous == "opener" else 9.0
            return reading.weight + after.get(role, 0.0) + before.get(role, 0.0) + penalty

        self._chosen[token, previous, following] = best = max(token.readings, key=score)
        return best


def _carried(previous: str, tag: str) -> str:
    """The class by which the next word is judged."""
    if tag == "article" and previous in ("clitic", "negation", "subject"):
        return "clitic"  # In "no la cuenta", "la" is a pronoun.
    if tag == "article" and previous == "preposition":
        return "determiner"
    if tag == "object" and previous in ("opener", "conjunction", "relative", "mark"):
        return "subject"  # "It" and "everyone" open a clause here.
    return tag
