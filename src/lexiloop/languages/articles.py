"""A noun as a learner should memorise it: with the article that shows its gender."""

from lexiloop.languages.catalog import Language
from lexiloop.languages.letters import without_accents

_GENDERS = ("m", "f", "n")
_VOWELS = tuple("aeiouœæ")
_APOSTROPHES = ("'", "’")


def with_article(language: Language, lemma: str, grammar: frozenset[str]) -> str:
    """*el agua*, *las gafas*, *el/la artista*; the bare lemma where articles show no gender."""

    def article(gender: str) -> str | None:
        wanted = {gender, *grammar.difference(_GENDERS)}
        fitting = [
            word
            for word, nouns in language.articles.items()
            if any(set(tags.split()) == wanted for tags in nouns)
        ]
        whole = [word for word in fitting if not word.endswith(_APOSTROPHES)]
        # Before a vowel, "l'" replaces "le" and "la", but not "un".
        if whole and without_accents(lemma[:1].lower(), "").startswith(_VOWELS):
            elided = (word for word in fitting if word[:-1] == whole[0][:-1] and word not in whole)
            return next(elided, whole[0])
        return next(iter(whole), None)

    articles = [article(gender) for gender in _GENDERS if gender in grammar]
    shown = "/".join(dict.fromkeys(filter(None, articles)))
    return shown + lemma if shown.endswith(_APOSTROPHES) else f"{shown} {lemma}".lstrip()
