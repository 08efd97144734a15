"""English words and their lemmas, in British and American spelling."""

from breame.spelling import get_american_spelling, get_british_spelling

from lexiloop.languages.en.word_forms import lemmas_of
from lexiloop.languages.exception_lists import word_set, word_table
from lexiloop.languages.vocabulary import Vocabulary

_PARTS = {"NOUN": "noun", "VERB": "verb", "AUX": "verb", "ADJ": "adjective", "ADV": "adverb"}


class EnglishVocabulary(Vocabulary):
    def lemmas(self, word: str) -> set[str]:
        by_part = lemmas_of(word)
        irregular = {lemma for lemma, forms in word_table("en", "plural").items() if word in forms}
        found = super().lemmas(word).union(irregular, *by_part.values())
        return {spelling for lemma in found for spelling in self.spellings(lemma, "noun")}

    def phrase_lemmas(self, words: list[str]) -> set[str]:
        found = super().phrase_lemmas(words)
        return found | {words[1]} if len(words) == 2 and words[0] in ("more", "most") else found

    def is_form(self, word: str, lemma: str, pos: str | None, grammar: frozenset[str]) -> bool:
        # This accepts rarer forms that no card shows, such as "persons" and "fishes".
        countable = "uncountable" not in grammar and lemma not in word_set("en", "uncountable")
        return any(
            lemma in lemmas and pos in (None, _PARTS.get(part)) and (countable or part != "NOUN")
            for part, lemmas in lemmas_of(word).items()
        )

    def spellings(self, word: str, pos: str | None) -> list[str]:
        if pos is not None and word in word_set("en", "sense-bound"):
            return [word]  # The word list gives the other spelling where the sense has one.
        extra = word_table("en", "british")
        american = next((us for us, uk in extra.items() if word in uk), get_american_spelling(word))
        british = extra.get(american, (get_british_spelling(american),))
        return list(dict.fromkeys([american, *british, word]))

    def is_noun(self, word: str, lemma: str) -> bool:
        return "NOUN" in lemmas_of(word)
