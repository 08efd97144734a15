"""How a word is used, and which prepositions follow it, as far as the word list shows."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from lexiloop.languages.inflection import inflect
from lexiloop.languages.letters import bare, search_key
from lexiloop.lexicon.index import Lexicon
from lexiloop.lexicon.sense import Sense
from lexiloop.tutor.words.questions import prepositions_of

_EXAMPLES, _MORE_EXAMPLES = 2, 3
_DEGREES = ("comparative", "superlative")
_MOST_PREPOSITIONS = 3
# A Spanish preposition merges with the article, and a Russian one may gain a vowel.
_ALSO_SPELT = {"al": "a", "del": "de", "conmigo": "con", "contigo": "con", "во": "в", "со": "с"}


@dataclass(frozen=True)
class PhraseUsage:
    phrase: str
    # Senses whose examples have the phrase. There are none if the list does not know it.
    examples: list[Sense]


def usages(lexicon: Lexicon, word: str, language: str, named: Sequence[str]) -> list[PhraseUsage]:
    """The word with each named preposition, or with its commonest ones; the best attested first."""
    followed = re.compile(rf"{_any_form(word, language)} (\w+)", re.IGNORECASE)
    found: dict[str, list[Sense]] = {one: [] for one in named or prepositions_of(language)}
    for sense in lexicon.senses:
        for after in followed.findall(bare(sense[language].example)):
            found.get(_ALSO_SPELT.get(after, after), []).append(sense)

    def nearness(sense: Sense, phrase: str) -> tuple[bool, bool, str]:
        lemma = search_key(sense[language].lemma)
        return lemma != phrase, lemma != word, sense[language].level or ""

    # A phrase of the list outweighs any number of chance meetings in examples.
    ranked = sorted(
        found, key=lambda one: (not lexicon.named(f"{word} {one}", language), -len(found[one]))
    )
    shown = ranked if named else [one for one in ranked if found[one]][:_MOST_PREPOSITIONS]
    return [
        PhraseUsage(
            phrase, sorted(found[one], key=lambda sense: nearness(sense, phrase))[:_EXAMPLES]
        )
        for one in shown
        for phrase in [f"{word} {one}"]
    ]


def examples(lexicon: Lexicon, word: str, language: str, said: str) -> PhraseUsage:
    """Sentences with the word that are not in `said`: its own first, and then the easiest."""
    pattern = re.compile(rf"{_any_form(word, language)}\b", re.IGNORECASE)
    found = [
        sense
        for sense in lexicon.senses
        if pattern.search(bare(example := sense[language].example)) and example not in said
    ]
    found.sort(
        key=lambda one: (search_key(one[language].lemma) != word, one[language].level or "Z")
    )
    return PhraseUsage(
        word, list({one[language].example: one for one in found}.values())[:_MORE_EXAMPLES]
    )


def _any_form(word: str, language: str) -> str:
    # "The best in town" says nothing of "good in".
    forms = (form.text for form in inflect(language, word) if form.label not in _DEGREES)
    return rf"\b(?:{'|'.join(map(re.escape, {word, *forms}))})"
