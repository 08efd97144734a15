"""Which Spanish forms and genders are asked, and what answers them."""

import re
from collections.abc import Collection, Iterable
from functools import cache

from lexiloop.languages.drills.rules import DrillRules, Paradigm
from lexiloop.languages.es.verbs import PRONOUNS, conjugate
from lexiloop.languages.exception_lists import word_set, word_table

_LEVELS = {
    "plural": "A1", "feminine": "A1", "present": "A1",
    "gerund": "A2", "participle": "A2", "perfect": "A2", "preterite": "A2", "imperfect": "A2",
    "imperative 2sg": "A2", "imperative": "B1", "future": "B1", "conditional": "B1",
    "subjunctive": "B1", "imperfect-subjunctive": "B2",
}  # fmt: skip
# The first pronoun is the one that a question shows.
_SUBJECTS = {
    "1sg": "yo",
    "2sg": "tú",
    "3sg": "él ella usted ud",
    "1pl": "nosotros nosotras",
    "2pl": "vosotros vosotras",
    "3pl": "ellos ellas ustedes uds",
    "polite": "usted ud",
    "polite-plural": "ustedes uds",
}
_ONE_PERSON = ("1sg", "2sg", "3sg", "polite")
_ARTICLES = {"plural": "los las unos unas", "feminine": "la las una unas"}
_REGULAR_STEMS = {"ar": "habl", "er": "com", "ir": "viv"}
_FEMININE = re.compile("(?:a|ión|[dt]ad|tud|umbre|[ei]z)$")
# Nouns with these endings are mostly people, who can be of either gender.
_PERSON = re.compile("(?:ista|[ae]nte)$")
# A feminine noun that begins with a stressed "a" takes "el": el agua, el águila.
_STRESSED_A = re.compile("h?á.*|h?a[iu]?[^aeiou]*[iu]?[aeo]")


class SpanishDrills(DrillRules):
    def level(self, label: str, word: Paradigm, varieties: Collection[str]) -> str | None:
        row, _, column = label.partition(" ")
        if column == "2pl" and "LA" in varieties:  # Latin America has no "vosotros".
            return None
        return _LEVELS.get(label) or _LEVELS.get(row)

    def is_natural(self, label: str, word: Paradigm) -> bool:
        row, _, column = label.partition(" ")
        lemma, head = word.lemma, word.lemma.partition(" ")[0]
        if lemma in word_set("es", "forms-not-asked"):
            return False
        if lemma in word_set("es", "said-of-things"):
            return row != "imperative" and column in ("", "3sg", "3pl")
        if lemma in word_set("es", "said-of-several") and column in _ONE_PERSON:
            return False
        return row != "imperative" or not {lemma, head} & word_set("es", "not-ordered")

    def irregular(self, word: Paradigm) -> set[str]:
        if word.pos != "verb":
            stem = word.lemma.removesuffix("o")
            regular = {word.lemma + "s", word.lemma + "es", stem + "a", stem + "as"}
            return {label for label, forms in word.forms.items() if forms[0] not in regular}
        verb = word.lemma.lower().split()[0].removesuffix("se")
        stem, ending = verb[:-2], verb[-2:].replace("í", "i")
        is_plain = verb == word.lemma  # Then it need not be conjugated again.
        forms = {k: texts[0] for k, texts in word.forms.items()} if is_plain else _first_forms(verb)
        return {
            label
            for label, form in forms.items()
            if form != _regular_forms(ending).get(label, "").replace(_REGULAR_STEMS[ending], stem)
        }

    def variants(self, label: str, word: Paradigm) -> Iterable[str]:
        others = word_table("es", "other-forms")
        found = [
            form.replace(part, other)
            for form in word.forms[label]
            for part in form.split()
            for other in others.get(part, ())
            # As a present, "vamos" has no variant.
            if label.startswith("imperative") or not part.endswith(("mos", "nos"))
        ]
        if word.lemma == "haber" and label == "present 3sg":
            found.append("hay")
        if label == "plural" and word.pos == "adjective":  # The question names no gender.
            found += word.forms.get("feminine plural", ())
        if label == "plural" and word.lemma.endswith(("í", "ú")):
            found += [word.lemma + "s", word.lemma + "es"]
        return found

    def subject(self, label: str) -> str | None:
        return next(iter(_SUBJECTS.get(label.partition(" ")[2], "").split()), None)

    def optional_words(self, label: str, pos: str) -> Collection[str]:
        row, _, column = label.partition(" ")
        conjunctions = "que si" if row.endswith("subjunctive") else ""
        return f"{_SUBJECTS.get(column, '')} {_ARTICLES.get(row, '')} {conjunctions}".split()

    def without_reflexive(self, form: str) -> str:
        pronoun, _, rest = form.partition(" ")
        return rest if rest and pronoun in PRONOUNS else form

    def usual_gender(self, noun: str) -> str | None:
        return "f" if _FEMININE.search(noun) else "m"

    def has_doubtful_gender(self, noun: str, gender: str) -> bool:
        return (
            not noun.islower()
            or noun in word_set("es", "either-gender")
            or bool(_PERSON.search(noun) or (gender == "f" and _STRESSED_A.fullmatch(noun)))
        )


def _first_forms(verb: str) -> dict[str, str]:
    return {
        f"{row.key} {column}".strip(): form
        for row in reversed(conjugate(verb))
        for column, form in zip(row.columns or ("",), row.forms, strict=True)
    }


@cache
def _regular_forms(ending: str) -> dict[str, str]:
    return _first_forms(_REGULAR_STEMS[ending] + ending)
