"""Spanish words and their lemmas: simplemma's, completed by our own rules."""

import re

from lexiloop.languages.dictionaries import simplemma_words
from lexiloop.languages.es.inflection import paradigms
from lexiloop.languages.es.verb_phrases import verbs_in
from lexiloop.languages.es.verbs import PRONOUNS, infinitive_of
from lexiloop.languages.exception_lists import word_set, word_table
from lexiloop.languages.letters import without_accents
from lexiloop.languages.vocabulary import VerbInPhrase, Vocabulary

_CLITICS = re.compile("(?:me|te|se|nos|os)?(?:l[aeo]s?)?$")


class SpanishVocabulary(Vocabulary):
    def lemmas(self, word: str) -> set[str]:
        found = super().lemmas(word) | set(word_table("es", "also-forms-of").get(word, ()))
        # The word may be an infinitive with pronouns attached, such as "hacerlo".
        if not found and (verb := infinitive_of(_CLITICS.sub("", word))):
            found = {verb}
        # simplemma gives each form only one lemma: "vacas" is under "vaco", and "cuentas" under
        # "contar".
        stem = re.sub("[ao]?s$|a$", "", word)
        found |= {
            lemma
            for lemma in {stem, stem + "a", stem + "o", stem.removesuffix("e")} - {word}
            if lemma in simplemma_words("es") and word in _forms_as_adjective(lemma)
        }
        verbs = {verb for verb in map(infinitive_of, found) if verb}
        return found | verbs | {f"{verb}se" for verb in verbs if verb != word}

    def phrase_lemmas(self, words: list[str]) -> set[str]:
        found = super().phrase_lemmas(words)
        # A reflexive pronoun may come first, as in "me doy cuenta".
        if len(words) > 1 and words[0] in PRONOUNS:
            words = words[1:]
            found |= super().phrase_lemmas(words)
        # The perfect is found by its participle, as in "he dicho".
        if len(words) > 1 and words[0] in word_table("es", "present")["haber"]:
            lemmas = super().phrase_lemmas(words[1:])
            return found | {one for one in lemmas if infinitive_of(one.partition(" ")[0])}
        return found

    def verbs_in(self, words: list[str]) -> list[VerbInPhrase]:
        return list(verbs_in(words))

    def knows(self, word: str) -> bool:
        if re.search("n[bp]", word):  # simplemma has medieval spellings such as "enbiar".
            return False
        return word in word_set("es", "unlisted") or super().knows(word)

    def is_rival(self, word: str, expected: str) -> bool:
        # Whoever writes numero for número has dropped an accent, not conjugated numerar.
        if without_accents(expected, "ñ") == word:
            return word in word_set("es", "unaccented-twins")
        return self.knows(word)

    def is_form(self, word: str, lemma: str, pos: str | None, grammar: frozenset[str]) -> bool:
        # This accepts the tenses that no card shows. "Ir" and "irse" count as different verbs.
        verb = infinitive_of(lemma) if pos in (None, "verb") else None
        if verb is None:
            return False
        if verb != lemma:
            pronoun, _, rest = word.partition(" ")
            if pronoun not in PRONOUNS:
                # The pronoun is attached, as in "levantarme".
                return word.removeprefix(verb) in PRONOUNS
            word = rest
        return not infinitive_of(word) and simplemma_words("es").get(word) in (verb, lemma)

    def is_noun(self, word: str, lemma: str) -> bool:
        # No Spanish dictionary here has parts of speech, so adjectives count with their nouns.
        return not lemma.endswith(("ar", "er", "ir", "mente"))


def _forms_as_adjective(lemma: str) -> set[str]:
    tables = paradigms(lemma, "adjective", frozenset())
    return {form for rows in tables for row in rows for form in row.forms}
