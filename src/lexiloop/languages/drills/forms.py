"""Asking for one form of a word, and grading the answer.

The ending is what is asked, so the usual rule for typos would accept nearly any guess.
"""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import NamedTuple

from rapidfuzz.distance import OSA, Prefix

from lexiloop.languages.built_in import rules_of
from lexiloop.languages.drills.rules import Paradigm
from lexiloop.languages.inflection import inflect
from lexiloop.languages.spelling import Spelling, search_key
from lexiloop.learning.grading import Verdict
from lexiloop.learning.levels import LEVELS

PARTS_OF_SPEECH = ("noun", "verb", "adjective", "adverb")
# A form that is taught this many levels below the learner's is asked only after the others.
_EASY_BELOW = 2
_SHORTEST_STEM_WITH_TYPO = 4
_MOST_OPTIONAL_WORDS = 3


@dataclass(frozen=True)
class AskableForm:
    label: str
    is_irregular: bool
    is_easy: bool


# There are few different values, so the lists that `forms_to_ask` remembers share them.
_askable_form = cache(AskableForm)


class Inflectable(NamedTuple):
    """All that a word's forms depend on."""

    language: str
    lemma: str
    pos: str | None
    grammar: frozenset[str]
    is_mass: bool


def paradigm_of(
    language: str, lemma: str, pos: str | None, grammar: frozenset[str], is_mass: bool = False
) -> Paradigm:
    """The forms to drill. There are none for a word that is not drilled, such as a noun phrase."""
    forms: dict[str, list[str]] = {}
    if pos == "verb" or (pos in PARTS_OF_SPEECH and " " not in lemma):
        dictionary_form, *others = inflect(language, lemma, pos, grammar)
        lemma = dictionary_form.text
        for form in others:
            forms.setdefault(form.label, []).append(form.text)
    return Paradigm(lemma, pos or "", forms, is_mass and pos == "noun" and "pl" not in grammar)


def askable_forms(
    language: str, word: Paradigm, level: str, varieties: Collection[str] = ()
) -> list[AskableForm]:
    """The forms that are taught by this level, less those that are spelt like the word itself."""
    if not word.forms:
        return []
    rules, lemma = rules_of(language).drills, search_key(word.lemma)
    irregular, found = rules.irregular(word), []
    for label, texts in word.forms.items():
        taught_at = rules.level(label, word, varieties)
        below = LEVELS.index(level) - LEVELS.index(taught_at) if taught_at else -1
        if below < 0 or (word.is_uncountable and label.endswith("plural")):
            continue
        if rules.is_natural(label, word) and lemma not in map(search_key, texts):
            found.append(_askable_form(label, label in irregular, below >= _EASY_BELOW))
    return found


@lru_cache(maxsize=4096)
def forms_to_ask(
    word: Inflectable, level: str, varieties: tuple[str, ...]
) -> Sequence[AskableForm]:
    """As `askable_forms`, but remembered, since a level's learners know much the same words."""
    return tuple(askable_forms(word.language, paradigm_of(*word), level, varieties))


def right_answers(language: str, word: Paradigm, label: str) -> tuple[str, ...]:
    """Every variant of the form, the usual one first. There are none if the question shows one."""
    if label not in word.forms:
        return ()
    texts = (*word.forms[label], *rules_of(language).drills.variants(label, word))
    return () if search_key(word.lemma) in map(search_key, texts) else tuple(dict.fromkeys(texts))


@lru_cache(maxsize=4096)
def answers_to(word: Inflectable, label: str) -> tuple[str, ...]:
    """As `right_answers`, but remembered, like `forms_to_ask`."""
    return right_answers(word.language, paradigm_of(*word), label)


def grade_form(
    typed: str, word: Paradigm, label: str, answers: Sequence[str], spelling: Spelling
) -> tuple[Verdict, str]:
    """The verdict, and the one of the `answers` that it is about."""
    rules, plain = rules_of(spelling.language.code).drills, spelling.without_accents
    if not (whole := spelling.clean(typed)):
        return Verdict.EMPTY, answers[0]
    optional = {plain(spelling.clean(one)) for one in rules.optional_words(label, word.pos)}
    texts = _without_optional_words(whole, optional, spelling)
    right = {
        written: answer
        for answer in reversed(answers)
        for written in spelling.spellings(spelling.clean(answer), word.pos)
    }
    if found := next((right[text] for text in texts if text in right), None):
        return Verdict.CORRECT, found
    text, lemma = texts[-1], spelling.clean(word.lemma)
    others = {spelling.clean(form) for forms in word.forms.values() for form in forms}
    if text == lemma or text in others:
        return Verdict.OTHER, answers[0]
    for written, answer in reversed(right.items()):
        if (
            plain(text) == plain(written)
            or text == rules.without_reflexive(written)
            or written in spelling.on_own_layout(typed)
            or (_has_slip_in_stem(text, written, lemma) and not spelling.is_word(text))
        ):
            return Verdict.TYPO, answer
    return Verdict.OTHER, answers[0]


def _without_optional_words(text: str, optional: Collection[str], spelling: Spelling) -> list[str]:
    """The text, and then the text with one more optional word taken off either end each time."""
    words, texts = text.split(), [text]
    for end in (*[0] * _MOST_OPTIONAL_WORDS, -1):
        if len(words) > 1 and spelling.without_accents(words[end]) in optional:
            del words[end]
            texts.append(" ".join(words))
    return texts


def _has_slip_in_stem(text: str, right: str, lemma: str) -> bool:
    """Whether one letter is off, in the part that the form takes unchanged from the word shown."""
    # The stem's last letter is where it alternates or doubles, so it counts with the ending.
    stem = Prefix.similarity(right, lemma) - 1
    return (
        stem >= _SHORTEST_STEM_WITH_TYPO
        and text.endswith(right[stem:])
        and Prefix.similarity(text, right) < stem
        and OSA.distance(text, right, score_cutoff=1) == 1
    )
