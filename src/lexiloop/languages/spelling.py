"""How a language is written: what counts as the same spelling, a real word or a form."""

from functools import cache
from itertools import islice, product

from lexiloop.languages.built_in import rules_of
from lexiloop.languages.catalog import Language
from lexiloop.languages.inflection import inflect
from lexiloop.languages.letters import (
    bare,
    in_script_of,
    retype,
    search_key,
    split_words,
    without_accents,
)
from lexiloop.languages.shorthand.marks import marks_of
from lexiloop.languages.shorthand.variants import variants
from lexiloop.languages.vocabulary import VerbInPhrase

__all__ = ["Spelling", "bare", "search_key", "spelling_of"]

_MAX_SPELLINGS = 16  # This covers four words of a phrase, each British or American.
_GENDERS = frozenset({"m", "f", "n"})


class Spelling:
    """A language's spelling rules and dictionary. Safe to share between threads."""

    def __init__(self, language: Language) -> None:
        self.language = language
        self._vocabulary = rules_of(language.code).vocabulary
        self._same_letters = str.maketrans(language.same_letters)
        self._articles = {
            article.lower().replace("’", "'"): [frozenset(tags.split()) for tags in nouns]
            for article, nouns in language.articles.items()
        }
        self._article_tags = frozenset(
            tag for nouns in self._articles.values() for tags in nouns for tag in tags
        )
        self._leading = {*self._articles, language.infinitive_marker}
        self._elided = [article for article in self._articles if article.endswith("'")]
        self._layouts = [
            str.maketrans(other, language.keyboard)
            for other in language.other_keyboards
            if language.keyboard
        ]

    def fold(self, text: str) -> str:
        """The text without what does not matter in an answer. Answers that fold alike are equal."""
        _, rest = self.split_article(self.clean(text))
        return " ".join(self._vocabulary.spellings(word, None)[0] for word in rest.split())

    def clean(self, text: str) -> str:
        """Lower-case words in the language's own script, one space apart."""
        words = (in_script_of(self.language.alphabet, word) for word in split_words(text))
        return " ".join(words).lower().translate(self._same_letters)

    def split_article(self, clean: str) -> tuple[str, str]:
        """The leading article or "to", if a word follows it, and the rest."""
        for article in self._elided:
            # Both "l'eau" and "l' eau" are typed, and cleaning leaves the second no apostrophe.
            if clean.startswith((article, f"{article[:-1]} ")):
                return article, clean[len(article) :]
        first, _, rest = clean.partition(" ")
        # "el la" is two guesses at the article.
        if rest and first in self._leading and rest not in self._leading:
            return first, rest
        return "", clean

    def article_fits(self, article: str, answer: str, grammar: frozenset[str]) -> bool:
        """False only if the answer's gender, or its own article, rules this article out."""
        own, noun = self.split_article(self.clean(answer))
        if not grammar & _GENDERS:
            grammar = next(iter(self._articles.get(own, ())), frozenset())
        takers = self._articles.get(article)
        if article == own or not takers or not grammar & _GENDERS:
            return True
        marks = [(grammar & self._article_tags) - _GENDERS]
        forms = inflect(self.language.code, noun, "noun", grammar)
        if any(form.label == "plural" and form.text == noun for form in forms):
            marks.append(frozenset({"pl"}))  # The noun is its own plural: "el lunes", "los lunes".
        return any(tags & _GENDERS <= grammar and tags - _GENDERS in marks for tags in takers)

    def spellings(self, clean: str, pos: str | None = None) -> list[str]:
        """Every right way to spell the text, such as British and American."""
        choices = product(*(self._vocabulary.spellings(word, pos) for word in clean.split()))
        found = [clean, *map(" ".join, islice(choices, _MAX_SPELLINGS))]
        for letter, letters in self.language.also_written.items():
            if letter in clean:
                found += [one.replace(letter, letters) for one in found[:_MAX_SPELLINGS]]
        return list(dict.fromkeys(found))

    def variants(self, answer: str, typed: str) -> list[str]:
        """The other clean texts that an answer in shorthand, such as `pecoso/a`, stands for."""
        return variants(answer, typed, marks_of(self.language), self.clean)

    def without_accents(self, clean: str) -> str:
        """The text without diacritics; ñ and й are letters of their own."""
        return without_accents(clean, self.language.alphabet)

    def on_own_layout(self, text: str) -> list[str]:
        """What was meant, if the text was typed with another language's keyboard on."""
        return [self.clean(retype(text, layout)) for layout in self._layouts]

    def is_word(self, text: str) -> bool:
        """Whether the dictionary knows every word of the text, in any form."""
        words = self.clean(text).split()
        return bool(words) and all(map(self._vocabulary.knows, words))

    def is_rival(self, word: str, expected: str) -> bool:
        """Whether a clean word is a word in its own right rather than a slip for `expected`."""
        return self._vocabulary.is_rival(word, expected)

    def forms(self, answer: str, pos: str | None, grammar: frozenset[str]) -> set[str]:
        """The answer's generated forms, cleaned."""
        article, rest = self.split_article(self.clean(answer))
        lemma = rest if article else answer
        if article and pos is None:
            pos = "verb" if article == self.language.infinitive_marker else "noun"
        forms = inflect(self.language.code, lemma, pos, grammar)
        # A Russian short neuter is spelled like the adverb, which is another word: "быстро".
        texts = {form.text for form in forms if form.label != "short neuter"}
        return {text for form in texts for text in self.spellings(self.clean(form), pos)}

    def is_form(self, word: str, lemma: str, pos: str | None, grammar: frozenset[str]) -> bool:
        """Whether the dictionary lists a clean word under this lemma."""
        return self._vocabulary.is_form(word, lemma, pos, grammar)

    def is_aspect_pair(self, word: str, other: str, listed_together: bool) -> bool:
        """Whether two clean infinitives are one verb in its two aspects."""
        return self._vocabulary.is_aspect_pair(word, other, listed_together)

    def lemmas(self, text: str) -> set[str]:
        """The dictionary forms that the text may be a form of; compare them by `search_key`."""
        _, rest = self.split_article(self.clean(text))
        return self._vocabulary.phrase_lemmas(rest.split())

    def verbs_in(self, text: str) -> list[VerbInPhrase]:
        """The verb among pronouns and auxiliaries. It is for look-ups: "no voy" is no answer."""
        return self._vocabulary.verbs_in(self.clean(text).split())


@cache
def spelling_of(language: Language) -> Spelling:
    """The one shared `Spelling` of a language."""
    return Spelling(language)
