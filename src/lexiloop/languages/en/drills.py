"""Which English forms are asked, and what answers them."""

import re
from collections.abc import Collection, Iterable

from lexiloop.languages.drills.rules import DrillRules, Paradigm
from lexiloop.languages.en.word_forms import inflections_of
from lexiloop.languages.exception_lists import word_set, word_table

# Each form has its level, its regular ending, its tag in the tables, and its optional words.
_SUBJECTS = "i you he she it we they"
_FORMS = {
    "plural": ("A1", "e?s", "NNS", "the two some many"),
    "third-person": ("A1", "e?s", "VBZ", "he she it"),
    "past": ("A1", "ed", "VBD", _SUBJECTS),
    "gerund": ("A1", "ing", "VBG", f"{_SUBJECTS} am is are i'm"),
    "participle": ("A2", "ed", "VBN", f"{_SUBJECTS} have has had i've"),
    "comparative": ("A2", "er", "JJR", "than"),
    "superlative": ("A2", "est", "JJS", "the"),
}
_DEGREES = {"comparative": "more", "superlative": "most"}


class EnglishDrills(DrillRules):
    def level(self, label: str, word: Paradigm, varieties: Collection[str]) -> str | None:
        if label not in _FORMS or word.lemma in word_set("en", "forms-not-asked"):
            return None
        return _FORMS[label][0]

    def is_natural(self, label: str, word: Paradigm) -> bool:
        return label != "plural" or not word.lemma.istitle() or word.lemma.endswith(("an", "day"))

    def irregular(self, word: Paradigm) -> set[str]:
        head, space, rest = word.lemma.removeprefix("to ").partition(" ")
        stem = re.escape(re.sub("[ey]$", "", head))

        def is_regular(label: str, form: str) -> bool:
            ending = _FORMS[label][1] + re.escape(space + rest)
            return bool(re.fullmatch(f"{stem}.?{ending}|(?:more|most) .+", form))

        asked = word.forms.keys() & _FORMS.keys()
        return {label for label in asked if not is_regular(label, word.forms[label][0])}

    def variants(self, label: str, word: Paradigm) -> Iterable[str]:
        head, space, rest = word.lemma.removeprefix("to ").partition(" ")
        if label not in _FORMS:
            return ()
        tag, listed = _FORMS[label][2], inflections_of(head)
        # The tables leave out a participle that is the same as the past.
        forms = listed.get(tag, listed.get("VBD", ()) if tag == "VBN" else ())
        found = [
            form
            for form in forms
            if form not in word_set("en", "not-standard") and (form != head or tag != "NNS")
        ]
        if label in ("past", "participle"):
            found += word_table("en", f"other-{label}").get(head, ())
        # A word of two syllables can take either: "friendlier", "more friendly".
        syllables = re.findall("[aeiouy]+", re.sub("(?<![^aeiou]l)e$", "", head))
        if label in _DEGREES and len(syllables) > 1 and head not in word_table("en", label):
            found.append(f"{_DEGREES[label]} {head}")
        return [form + space + rest for form in found]

    def optional_words(self, label: str, pos: str) -> Collection[str]:
        return _FORMS[label][3].split() if label in _FORMS else ()
