"""Spanish plurals and feminines, and which word of a phrase changes."""

import re

from lexiloop.languages.dictionaries import simplemma_words
from lexiloop.languages.es.stress import DROP_ACCENT, SYLLABLE, has_accent, with_ending
from lexiloop.languages.es.verbs import conjugate, infinitive_of
from lexiloop.languages.exception_lists import word_set, word_table
from lexiloop.languages.paradigm import NUMBERS, FormRow

_FOLLOWS_THE_SUBJECT = re.compile(r"\b(?:sus?|suy[oa]s?|sí|consigo|uno|\w+[aeií]rse)\b")


def paradigms(lemma: str, pos: str | None, grammar: frozenset[str]) -> list[list[FormRow]]:
    """One paradigm for each part of speech that fits."""
    head, _, rest = lemma.lower().partition(" ")
    is_verb = pos in (None, "verb", "phrase") and infinitive_of(head) is not None
    found = [_verb(head, rest)] if is_verb else []
    if "pl" in grammar or (is_verb and (pos or lemma not in word_set("es", "also-nouns"))):
        return found
    if rest:
        return [*found, _noun_phrase(head, rest)] if pos in (None, "noun") else found
    if pos in (None, "noun", "adjective", "pronoun", "numeral") and lemma.islower():
        found.append(_nominal(lemma, pos))
    return found


def _verb(head: str, rest: str) -> list[FormRow]:
    follower = rest.partition(" ")[0]
    if head in word_set("es", "linking") and (follower.endswith("o") or _is_adjective(follower)):
        return []
    return [] if _FOLLOWS_THE_SUBJECT.search(rest) else conjugate(head, rest)


def _noun_phrase(head: str, rest: str) -> list[FormRow]:
    plural = _checked_plural(head, "noun")
    if not plural or head in word_set("es", "prepositions"):
        return []
    if rest.split()[0] in word_set("es", "prepositions"):
        return [FormRow("plural", (f"{plural} {rest}",))]
    # Two nouns, as in "hora punta", do not both change; only an adjective does.
    if _is_adjective(rest) and (agreeing := _checked_plural(rest, "adjective")):
        return [FormRow("plural", (f"{plural} {agreeing}",))]
    return []


def _nominal(word: str, pos: str | None) -> list[FormRow]:
    # The noun "este" means the east, and does not inflect like the demonstrative.
    if pos == "noun" and word == "este":
        return []
    feminine = _checked_feminine(word, pos)
    plural = _checked_plural(word, "adjective" if feminine else pos)
    if pos in ("numeral", "pronoun") and not feminine and word not in word_table("es", "plural"):
        return []
    rows = [FormRow("plural", (plural,))] if plural else []
    if feminine:
        forms = (feminine, _plural(feminine))
        rows.append(FormRow("feminine", forms, NUMBERS))
        if forms[1] not in simplemma_words("es"):
            rows[-1] = rows[-1].only("singular")
    return rows


def _checked_plural(word: str, pos: str | None) -> str | None:
    known = simplemma_words("es")
    if word in word_set("es", "no-plural"):
        return None
    if word in word_table("es", "plural"):
        return word_table("es", "plural")[word][0]
    plural = _plural(word)
    # The noun "lunes" is its own plural, but "gafas" and "antes" have none.
    if plural == word and pos != "noun":
        return word if pos is None and known.get(word) == word and _is_invariable(word) else None
    if plural not in known:
        return None
    # With no part of speech to go by, the plural must be listed under this very word.
    return (
        plural if pos in ("noun", "adjective") or known[plural] in (word, known.get(word)) else None
    )


def _is_invariable(word: str) -> bool:
    return word.endswith(("sis", "us")) or word in word_set("es", "invariable")


def _plural(word: str) -> str:
    syllables = list(SYLLABLE.finditer(word))
    # The word ends in a vowel, or is a loan such as "récord".
    if not re.search("[aeiouáéíóú][djlnrsxyz]$|í$", word):
        return word if word.endswith("s") else word + "s"
    stressed_last = len(syllables) == 1 or has_accent(syllables[-1][0])
    if word[-1] in "sx" and not stressed_last:
        return word
    # The extra syllable calls for an accent, as in "joven" and "jóvenes".
    if word[-1] == "n" and not stressed_last and not has_accent(word):
        return with_ending(word, "es")
    return re.sub("z$", "c", _before_an_ending(word)) + "es"


def _before_an_ending(word: str) -> str:
    """One more syllable makes the accent of canción needless, but not that of país."""
    return re.sub("(?:[áéó]|(?<![aeo])[íú])[ns]$", lambda end: end[0].translate(DROP_ACCENT), word)


def _checked_feminine(word: str, pos: str | None) -> str | None:
    if word in word_table("es", "feminine"):
        return word_table("es", "feminine")[word][0]
    if word in word_set("es", "no-feminine") or not re.search("(?:o|or|[áíó]n|és)$", word):
        return None
    feminine = _before_an_ending(word).removesuffix("o") + "a"
    listed_under = simplemma_words("es").get(feminine)
    if word in word_set("es", "people") or pos == "adjective":
        return feminine if listed_under else None
    if pos == "noun" or word in word_set("es", "not-adjectives"):
        return None
    # "Libra" is not the feminine of "libro", so with no part of speech the dictionary must confirm
    # the link.
    return feminine if listed_under == word or (listed_under and _has_derivatives(word)) else None


def _is_adjective(word: str) -> bool:
    known = simplemma_words("es")
    if word not in known or word in word_set("es", "prepositions"):
        return False
    masculine = re.sub("a$", "o", word)
    has_both_genders = known.get(re.sub("o$", "a", masculine)) == masculine and word[-1] in "oa"
    return has_both_genders or _has_derivatives(word) or word.endswith(("al", "ble", "nte"))


def _has_derivatives(word: str) -> bool:
    """Only an adjective gives an adverb or a superlative."""
    stem = _before_an_ending(word).rstrip("oae")
    derived = (stem + "amente", word + "mente", stem.translate(DROP_ACCENT) + "ísimo")
    return any(form in simplemma_words("es") for form in derived)
