"""Asking for a noun's gender, by its article where the language has one that shows it."""

from dataclasses import dataclass
from functools import lru_cache

from lexiloop.languages.articles import with_article
from lexiloop.languages.built_in import rules_of
from lexiloop.languages.catalog import Language
from lexiloop.languages.letters import bare

GENDERS = ("m", "f", "n")


@dataclass(frozen=True)
class AskableGender:
    # Articles, or else the genders' own codes.
    options: tuple[str, ...]
    right: str
    is_irregular: bool


@lru_cache(maxsize=4096)
def askable_gender(language: Language, lemma: str, grammar: frozenset[str]) -> AskableGender | None:
    """None unless exactly one answer is right.

    Any tag beside the gender rules a noun out: *el/la estudiante*, *el agua*, *las gafas*.
    """
    rules, noun = rules_of(language.code).drills, bare(lemma)
    gender = next(iter(grammar), "")
    if len(grammar) != 1 or not noun.isalpha() or rules.has_doubtful_gender(noun, gender):
        return None
    options = {one: one for one in rules.genders} or {
        one: article
        for one in GENDERS
        if (article := with_article(language, noun, frozenset({one})).removesuffix(noun).strip())
    }
    if gender not in options or len(set(options.values())) < max(2, len(options)):
        return None
    is_irregular = rules.usual_gender(noun) != gender
    return AskableGender(tuple(options.values()), options[gender], is_irregular)
