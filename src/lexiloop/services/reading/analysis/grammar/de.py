"""German, which an operator may add. Its nouns have capitals, just as names do."""

from collections.abc import Sequence

from lexiloop.languages.dictionaries import simplemma_words
from lexiloop.services.reading.analysis.grammar.base import UNLISTED_WEIGHT, Grammar, Reading

# A name takes no ending but -s.
_ENDINGS = ("e", "en", "n", "er", "es", "nen", "se")
_UMLAUTS = {"au": "äu", "a": "ä", "o": "ö", "u": "ü"}


class German(Grammar):
    capitalises_nouns = True

    def look_up(self, word: str) -> list[Reading]:
        noun = simplemma_words(self.language).get(word.capitalize(), "")
        found = super().look_up(word)
        if noun[:1].isupper() and word not in self.tags:
            found.append(Reading(noun, "noun", "noun", UNLISTED_WEIGHT))
        return found

    def is_common_noun(self, lemma: str, before: Sequence[str]) -> bool:
        if self.may_be_name(lemma.lower()):
            return False
        if any(word in self.tags for word in before):
            return True
        stems = [lemma, *(new.join(lemma.rsplit(old, 1)) for old, new in _UMLAUTS.items())]
        forms = {stem + ending for stem in stems for ending in ("", *_ENDINGS)} - {lemma}
        return any(simplemma_words(self.language).get(form) == lemma for form in forms)


GRAMMAR = German
