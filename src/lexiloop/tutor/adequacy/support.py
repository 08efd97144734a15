"""Whether an answer says only what the retrieved facts say, and more than the question did."""

import re
from typing import NamedTuple

from lexiloop.tutor.search.cues import cues_for
from lexiloop.tutor.search.evidence import Evidence
from lexiloop.tutor.search.words import split_sentences, split_words, stem

MIN_NEW_WORDS = 3
MAX_SKIPPED = 3  # words of a fact that a claim may leave out between two that it keeps

_NOT = "¬"
_PAUSE = ","
_CLAUSE_END = re.compile(r"[,;:]\s")
_SIGNS = re.compile(r"[−<>≤≥+]|(?<!\w)-(?=\d)")


class _Fact(NamedTuple):
    concept: str
    words: list[str]


def is_echo(question: str, answer: str, language: str) -> bool:
    """Whether the answer adds next to nothing to the question's words."""
    new = set(_claim_words(answer, language)) - set(_claim_words(question, language))
    return len(new) < MIN_NEW_WORDS


def unsupported_claims(answer: str, evidence: Evidence) -> list[str]:
    """The answer's sentences that the facts do not bear out.

    A clause may shorten a fact and inflect its words, but not add, reorder or negate any.
    That turns away many true paraphrases, which only costs a fall back to the course's text.
    """
    language = evidence.language
    facts = [
        _Fact(passage.concept, _with_pauses(sentence, language))
        for passage in evidence.passages
        for sentence in split_sentences(f"{passage.task}\n{passage.text}")
    ]
    return [
        sentence
        for sentence in split_sentences(answer)
        if not _is_supported(sentence, facts, language)
    ]


def _is_supported(sentence: str, facts: list[_Fact], language: str) -> bool:
    """All its clauses must rest on facts about the same concept."""
    concepts = {fact.concept for fact in facts}
    for clause in _CLAUSE_END.split(sentence):
        if claim := _claim_words(clause, language):
            concepts &= {fact.concept for fact in facts if _abridges(claim, fact.words)}
    return bool(concepts)


def _abridges(claim: list[str], fact: list[str]) -> bool:
    ends = {
        position
        for position, word in enumerate(fact)
        if word == claim[0] and fact[position - 1 : position] != [_NOT]
    }
    for word in claim[1:]:
        ends = {
            position
            for end in ends
            for position in range(end + 1, min(len(fact), end + 2 + MAX_SKIPPED))
            if fact[position] == word and _may_skip(fact[end + 1 : position])
        }
    return bool(ends)


def _may_skip(words: list[str]) -> bool:
    """Dropping a negation, or splicing the halves of two clauses, makes a new claim."""
    return _NOT not in words and (_PAUSE not in words or words == [_PAUSE])


def _with_pauses(sentence: str, language: str) -> list[str]:
    clauses = _CLAUSE_END.split(sentence)
    return [word for clause in clauses for word in (*_claim_words(clause, language), _PAUSE)]


def _claim_words(text: str, language: str) -> list[str]:
    """Stems, numbers, signs and negations: all but the words that only hold a sentence together."""
    cues = cues_for(language)
    spelled = _SIGNS.sub(lambda sign: f" sign{ord(sign[0].replace('-', '−'))} ", text)
    return [
        _NOT if cues.finds("negation", word) else stem(word, language)
        for word in split_words(spelled)
        if not cues.finds("glue", word)
    ]
