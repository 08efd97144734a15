"""Spanish conjugation by rule. A row with a form that simplemma does not know is left out."""

import re

from lexiloop.languages.dictionaries import simplemma_words
from lexiloop.languages.exception_lists import word_set, word_table
from lexiloop.languages.paradigm import PERSONS, FormRow

PRONOUNS = ("me", "te", "se", "nos", "os", "se")

_ENDINGS = {
    "present": {
        "ar": "o as a amos áis an",
        "er": "o es e emos éis en",
        "ir": "o es e imos ís en",
    },
    "preterite": {"ar": "é aste ó amos asteis aron", "er": "í iste ió imos isteis ieron"},
    "imperfect": {"ar": "aba abas aba ábamos abais aban", "er": "ía ías ía íamos íais ían"},
    "subjunctive": {"ar": "e es e emos éis en", "er": "a as a amos áis an"},
    "gerund": {"ar": "ando", "er": "iendo"},
    "participle": {"ar": "ado", "er": "ido"},
}
_FUTURE = ("é", "ás", "á", "emos", "éis", "án")
_STRONG_PRETERITE = ("e", "iste", "o", "imos", "isteis", "ieron")
_STEM_CHANGES = ("e-ie", "o-ue", "e-i", "i-ie", "u-ue", "i-í", "u-ú")
_RAISED = {"e-ie": "e-i", "e-i": "e-i", "o-ue": "o-u"}
_STRESS_ON_STEM = (True, True, True, False, False, True)
_BEFORE_E = (("gu$", "gü"), ("g$", "gu"), ("c$", "qu"), ("z$", "c"))
_BEFORE_A_OR_O = (
    ("(?:(?<=^me)|(?<=co)|(?<=cue))c$", "z"),  # mecer and cocer: mezo, cuezo
    ("(?<=[aeiou])c$", "zc"),
    ("c$", "z"),
    ("g$", "j"),
    ("gu$", "g"),
    ("qu$", "c"),
)
# Since 2010 these count as one syllable, and so take no accent: guio, rio, hui, fiais.
_MONOSYLLABLE = re.compile("(?:gu|[^aeiouáéíóú]+)(?:i[áéó]|(?<![gq])uí)i?s?")
_NO_ACCENT = str.maketrans("áéíó", "aeio")


def infinitive_of(word: str) -> str | None:
    """The infinitive without its reflexive pronoun, if the word is a known verb."""
    verb = word.removesuffix("se")
    if not verb.endswith(("ar", "er", "ir", "ír")):
        return None
    # Bar and lugar only look like verbs: their tenses are not in the dictionary.
    tenses = _Verb(verb).future(), _Verb(verb).simple("imperfect")
    return verb if all(forms[3] in simplemma_words("es") for forms in tenses) else None


def conjugate(head: str, rest: str = "") -> list[FormRow]:
    """The rows of an infinitive, reflexive or not, followed by the `rest` of its phrase."""
    verb = infinitive_of(head)
    if verb is None or head in word_set("es", "not-conjugated"):
        return []
    rows = [row for row in _Verb(verb).rows() if all(map(_is_known, row.forms))]
    rows = [FormRow(row.key, tuple(map(_modern, row.forms)), row.columns) for row in rows]
    if head != verb:
        rows = [_reflexive(row) for row in rows]
    phrase = f"{head} {rest}".strip()
    if phrase in word_set("es", "impersonal"):
        rows = [row.only("3sg") for row in rows]
    elif phrase in word_set("es", "third-person"):
        rows = [row.only("3sg", "3pl") for row in rows]
    elif verb == "soler":
        rows = [row for row in rows if row.key in ("present", "imperfect", "subjunctive")]
    return [row.within(after=rest) for row in rows]


def _modern(form: str) -> str:
    return form.translate(_NO_ACCENT) if _MONOSYLLABLE.fullmatch(form) else form


def _is_known(form: str) -> bool:
    return form in simplemma_words("es") or _modern(form) in simplemma_words("es")


def _reflexive(row: FormRow) -> FormRow:
    if row.key == "gerund":
        stem, vowel = row.forms[0][:-4], row.forms[0][-4]
        return FormRow(row.key, (f"{stem}{'á' if vowel == 'a' else 'é'}ndose",))
    if row.key == "participle":
        return row
    return FormRow(
        row.key, tuple(map(" ".join, zip(PRONOUNS, row.forms, strict=True))), row.columns
    )


def _change(stem: str, change: str) -> str:
    """The stem with the last vowel that fits replaced, as "e-ie" says."""
    old, new = change.split("-")
    before, found, after = stem.rpartition(old)
    if new == "ue" and old == "o" and before.endswith("g"):
        new = "üe"
    return before + new + after if found else stem


class _Verb:
    def __init__(self, infinitive: str) -> None:
        self.infinitive = infinitive
        self.stem, self.kind = infinitive[:-2], infinitive[-2:].replace("í", "i")
        self.change = next((c for c in _STEM_CHANGES if infinitive in word_set("es", c)), None)
        if re.search("[^cg]uar$", infinitive):
            self.change = "u-ú"
        # `strong` is the stem under stress; `weak` is that of sintió and durmamos.
        self.strong = _change(self.stem, self.change) if self.change else self.stem
        self.weak = self.stem
        if infinitive.endswith("eír"):
            self.strong, self.weak = self.stem[:-1] + "í", self.stem[:-1] + "i"
        elif self.kind == "ir" and self.change in _RAISED and not infinitive.endswith("cernir"):
            self.weak = _change(self.stem, _RAISED[self.change])

    def rows(self) -> list[FormRow]:
        rows = [
            FormRow("present", self.present(), PERSONS),
            FormRow("preterite", self.preterite(), PERSONS),
            FormRow("imperfect", self.simple("imperfect"), PERSONS),
            FormRow("future", self.future(), PERSONS),
            FormRow("subjunctive", self.subjunctive(), PERSONS),
            FormRow("gerund", self.simple("gerund")),
            FormRow("participle", self.simple("participle")),
        ]
        if self.may_change_stem():
            return [row for row in rows if row.key in ("imperfect", "future", "participle")]
        return rows

    def may_change_stem(self) -> bool:
        """Whether the stem may be irregular.

        A regular form in simplemma proves nothing, since it lists errors such as *pensa*.
        """
        listed = self._irregular("first") or self._irregular("present")
        if self.strong != self.stem or listed or self.infinitive in word_set("es", "regular-stem"):
            return False
        stems = {_change(self.stem, change) for change in _STEM_CHANGES} - {self.stem}
        third_plural = self._endings("present")[-1]
        return any(simplemma_words("es").get(s + third_plural) == self.infinitive for s in stems)

    def present(self) -> tuple[str, ...]:
        if listed := self._irregular("present"):
            return listed
        forms, first = self._stressed("present", self.stem), self._irregular("first")
        return (first[0] + "o", *forms[1:]) if first else forms

    def subjunctive(self) -> tuple[str, ...]:
        if first := self._irregular("first"):
            return tuple(first[0] + ending for ending in self._endings("subjunctive"))
        return self._irregular("subjunctive") or self._stressed("subjunctive", self.weak)

    def preterite(self) -> tuple[str, ...]:
        if stem := self._irregular("preterite-stem"):
            return tuple(re.sub("jieron$", "jeron", stem[0] + end) for end in _STRONG_PRETERITE)
        return self._irregular("preterite") or tuple(
            self._join(self.weak if ending in ("ió", "ieron") else self.stem, ending)
            for ending in self._endings("preterite")
        )

    def future(self) -> tuple[str, ...]:
        (stem,) = self._irregular("future-stem") or (self.stem + self.kind,)
        return tuple(stem + ending for ending in _FUTURE)

    def simple(self, tense: str) -> tuple[str, ...]:
        stem = self.weak if tense == "gerund" else self.stem
        return self._irregular(tense) or tuple(self._join(stem, e) for e in self._endings(tense))

    def _stressed(self, tense: str, unstressed: str) -> tuple[str, ...]:
        return tuple(
            self._join(self.strong if on_stem else unstressed, ending)
            for on_stem, ending in zip(_STRESS_ON_STEM, self._endings(tense), strict=True)
        )

    def _endings(self, tense: str) -> list[str]:
        return _ENDINGS[tense].get(self.kind, _ENDINGS[tense]["er"]).split()

    def _irregular(self, part: str) -> tuple[str, ...]:
        """The verb's own entry, or else its family's with the prefix put back."""
        table = word_table("es", part)
        if self.infinitive in table:
            return table[self.infinitive]
        for family in word_set("es", "families") & table.keys():
            if self.infinitive.endswith(family):
                return tuple(self.infinitive.removesuffix(family) + form for form in table[family])
        return ()

    def _join(self, stem: str, ending: str) -> str:
        """Stem and ending, respelled to keep the stem's sound."""
        if self.kind == "ar":
            return (_respell(stem, _BEFORE_E) if ending[0] in "eé" else stem) + ending
        glide = ending[:2] in ("ie", "ió")
        if re.search("[^gq]u$|ü$", stem) and (glide or ending[0] not in "ií"):  # construyo
            return stem.replace("ü", "u") + "y" + ending.removeprefix("i")
        if glide and stem.endswith(("ñ", "ll", "i")):  # gruñó, riendo
            return stem + ending[1:]
        if ending[0] == "i" and stem.endswith(("a", "e", "o")):  # leyó, leímos
            return stem + ("y" if glide else "í") + ending[1:]
        return (_respell(stem, _BEFORE_A_OR_O) if ending[0] in "aáo" else stem) + ending


def _respell(stem: str, rules: tuple[tuple[str, str], ...]) -> str:
    for pattern, spelling in rules:
        if re.search(pattern, stem):
            return re.sub(pattern, spelling, stem)
    return stem
