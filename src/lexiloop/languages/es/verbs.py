"""Spanish conjugation by rule. A row with a form that simplemma does not know is left out."""

import re

from lexiloop.languages.dictionaries import simplemma_words
from lexiloop.languages.es.stress import stressed, with_ending
from lexiloop.languages.exception_lists import word_set, word_table
from lexiloop.languages.paradigm import PERSONS, FormRow

PRONOUNS = ("me", "te", "se", "nos", "os", "se")
# Those who can be given an order: tú, usted, nosotros, vosotros and ustedes.
ADDRESSED = ("2sg", "polite", "1pl", "2pl", "polite-plural")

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
_CONDITIONAL = ("ía", "ías", "ía", "íamos", "íais", "ían")
_IMPERFECT_SUBJUNCTIVES = (
    ("ra", "ras", "ra", "ramos", "rais", "ran"),
    ("se", "ses", "se", "semos", "seis", "sen"),
)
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
    phrase = f"{head} {rest}".strip()
    if verb is None or {head, phrase} & word_set("es", "not-conjugated"):
        return []
    rows = [row for row in _Verb(verb).rows() if all(map(_is_known, row.forms))]
    rows = [FormRow(row.key, tuple(map(_modern, row.forms)), row.columns) for row in rows]
    rows = _with_perfect(rows)
    if {head, phrase} & word_set("es", "no-imperative"):
        rows = [row for row in rows if row.key != "imperative"]
    if head != verb:
        rows = [_reflexive(row) for row in rows]
    if {head, phrase} & word_set("es", "impersonal"):
        rows = [row.only("3sg") for row in rows]
    elif phrase in word_set("es", "third-person"):
        rows = [row.only("3sg", "3pl") for row in rows]
    elif verb == "soler":
        rows = [row for row in rows if row.key in ("present", "imperfect", "subjunctive")]
    return [row.within(after=rest) for row in rows if row.forms]


def _with_perfect(rows: list[FormRow]) -> list[FormRow]:
    """The rows with the perfect after the present, if the participle is known."""
    participle = next((row.forms[0] for row in rows if row.key == "participle"), None)
    if participle is None:
        return rows
    forms = tuple(f"{have} {participle}" for have in word_table("es", "present")["haber"])
    return [*rows[:1], FormRow("perfect", forms, PERSONS), *rows[1:]]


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
    if row.key == "imperative":
        return FormRow(row.key, tuple(map(_with_pronoun, row.forms, row.columns)), row.columns)
    return FormRow(
        row.key, tuple(map(" ".join, zip(PRONOUNS, row.forms, strict=True))), row.columns
    )


def _with_pronoun(order: str, addressed: str) -> str:
    """An order to oneself has its pronoun attached: levántate, levantémonos, levantaos."""
    if addressed == "1pl":
        return with_ending(order, "nos").replace("mosnos", "monos")
    if addressed == "2pl":
        return "idos" if order == "id" else re.sub("id$", "í", order).removesuffix("d") + "os"
    return with_ending(order, "te" if addressed == "2sg" else "se")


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
            FormRow("conditional", self.future(_CONDITIONAL), PERSONS),
            FormRow("subjunctive", self.subjunctive(), PERSONS),
            *(
                FormRow("imperfect-subjunctive", self.imperfect_subjunctive(endings), PERSONS)
                for endings in _IMPERFECT_SUBJUNCTIVES
            ),
            FormRow("imperative", self.imperative(), ADDRESSED),
            FormRow("gerund", self.simple("gerund")),
            FormRow("participle", self.simple("participle")),
        ]
        if self.may_change_stem():
            on_plain_stem = ("imperfect", "future", "conditional", "participle")
            return [row for row in rows if row.key in on_plain_stem]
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

    def imperfect_subjunctive(self, endings: tuple[str, ...]) -> tuple[str, ...]:
        stem = self.preterite()[-1].removesuffix("ron")
        accented = stem[:-1] + stressed(stem[-1])
        return tuple((accented if end.endswith("mos") else stem) + end for end in endings)

    def imperative(self) -> tuple[str, ...]:
        _, _, polite, together, _, polite_plural = self.subjunctive()
        familiar = self.present()[2]
        # Unlike decir itself, the verbs made from it are regular here: predice.
        is_regular = self.infinitive.endswith("decir") and self.infinitive != "decir"
        if not is_regular and (short := self._irregular("imperative")):
            familiar = short[0]
            if familiar.endswith("n") and len(familiar) > len("ten"):  # mantén, supón
                familiar = familiar[:-2] + stressed(familiar[-2]) + "n"
        if self.infinitive == "ir":
            together = "vamos"
        return familiar, polite, together, self.infinitive[:-1] + "d", polite_plural

    def future(self, endings: tuple[str, ...] = _FUTURE) -> tuple[str, ...]:
        (stem,) = self._irregular("future-stem") or (self.stem + self.kind,)
        return tuple(stem + ending for ending in endings)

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
