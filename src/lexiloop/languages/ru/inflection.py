"""Russian declension and conjugation, selected from pymorphy3's dictionary."""

from typing import Any

from lexiloop.languages.exception_lists import word_set, word_table
from lexiloop.languages.paradigm import NUMBERS, PERSONS, FormRow
from lexiloop.languages.ru.analyzer import russian_analyzer

# OpenCorpora's marks for misspellings, and for names, which are not vocabulary.
NOT_WORDS = frozenset({"Erro", "Dist", "Name", "Surn", "Patr", "Orgn", "Trad", "Init", "Abbr"})
PARTS_OF_SPEECH = {
    "noun": {"NOUN", "ADJF", "PRTF"},  # столовая and учёный decline as adjectives
    "verb": {"INFN", "VERB", "GRND", "PRTF", "PRTS"},
    "adjective": {"ADJF", "ADJS", "COMP", "PRTF", "PRTS"},
    "numeral": {"NUMR", "ADJF", "NOUN"},
    "pronoun": {"NPRO", "ADJF"},
}

_NOT_STANDARD = frozenset({"Erro", "Dist", "Infr", "Slng", "Arch", "Abbr", "Hypo", "Supr"})
_VARIANTS = frozenset({"V-oy", "V-ey", "V-be", "V-bi", "V-ej", "V-en", "V-ie", "Cmp2", "Litr"})
_CASES = {
    "nominative": "nomn",
    "genitive": "gent",
    "dative": "datv",
    "accusative": "accs",
    "instrumental": "ablt",
    "prepositional": "loct",
}
_NUMBERS = dict(zip(NUMBERS, ("sing", "plur"), strict=True))
_GENDERS = {"masculine": "masc sing", "feminine": "femn sing", "neuter": "neut sing"}
_AGREEMENT = {**_GENDERS, "plural": "plur"}
_PERSONS = dict(zip(PERSONS, (f"{p}per {n}" for n in ("sing", "plur") for p in "123"), strict=True))
_ONE_FORM = {"": ""}
_TAGS = {"m": "masc", "f": "femn", "n": "neut", "impf": "impf", "pf": "perf"}


# Each item has a row's key, its tags, and the tags of each column.
_Plan = list[tuple[str, str, dict[str, str]]]


def paradigms(lemma: str, pos: str | None, grammar: frozenset[str]) -> list[list[FormRow]]:
    """One paradigm for each part of speech that fits."""
    head, _, rest = lemma.lower().partition(" ")
    if rest:
        found = [_phrase(head, rest, pos, grammar)]
    else:
        readings = _readings(head, pos, grammar)
        # Verbs come first, since a word such as "мочь" is a noun too.
        readings.sort(key=lambda reading: reading.tag.POS != "INFN")
        kinds = dict.fromkeys(reading.tag.POS for reading in readings)
        found = [
            _agreed([item for item in readings if kind == item.tag.POS], pos, grammar)
            for kind in kinds
        ]
    # A name such as "Новый год" has no plural.
    if lemma[0].isupper() or lemma in word_set("ru", "no-plural"):
        found = [[_singular(row) for row in rows] for rows in found]
    if lemma[0].isupper():
        found = [[_capitalized(row) for row in rows] for rows in found]
    return found


def _singular(row: FormRow) -> FormRow:
    return row.only("singular") if row.columns == NUMBERS else row


def _capitalized(row: FormRow) -> FormRow:
    return FormRow(row.key, tuple(form.capitalize() for form in row.forms), row.columns)


def _readings(word: str, pos: str | None, grammar: frozenset[str]) -> list[Any]:
    """The dictionary's entries for a headword that suit its grammar tags best."""
    readings = [
        reading
        for reading in russian_analyzer().parse(word)
        if (reading.tag.POS == "INFN" or "nomn" in reading.tag)
        and (pos is None or reading.tag.POS in PARTS_OF_SPEECH.get(pos, ()))
        and not reading.tag.grammemes & NOT_WORDS
    ]
    wanted = {_TAGS[tag] for tag in grammar if tag in _TAGS}

    def fit(reading: Any) -> tuple[bool, ...]:
        return (
            # The exact spelling is preferred, since "небо" is also found as "нёбо".
            reading.word == word,
            pos != "noun" or reading.tag.POS == "NOUN",
            wanted <= reading.tag.grammemes,
            "perf" not in reading.tag,  # A verb with both aspects is shown in the present tense.
            ("plur" in reading.tag) == ("pl" in grammar),
            not reading.tag.grammemes & {"Infr", "Slng", "Arch", "Fixd", "Geox"},
            reading.normal_form == reading.word,
        )

    best = max(map(fit, readings), default=None)
    return [reading for reading in readings if fit(reading) == best]


def _agreed(homonyms: list[Any], pos: str | None, grammar: frozenset[str]) -> list[FormRow]:
    """The rows on which all homonyms agree. For example, листы and листья are both left out."""
    tables = [_paradigm(reading, pos, grammar) for reading in homonyms]
    usual = [
        table
        for table in tables
        if any(form in word_set("ru", "usual") for row in table for form in row.forms)
    ]
    first, *others = usual or tables
    rows = [row for row in first if all(row in table for table in others)]
    if len(rows) >= len(first) - 1 or first[0].columns != NUMBERS:
        return rows
    singulars = [[_singular(row) for row in table] for table in (first, *others)]
    return [row for row in singulars[0] if all(row in table for table in singulars)]


def _paradigm(reading: Any, pos: str | None, grammar: frozenset[str]) -> list[FormRow]:
    if "Fixd" in reading.tag:
        return []
    forms = [form for form in reading.lexeme if not form.tag.grammemes & _NOT_STANDARD]
    if reading.tag.POS == "INFN":
        return _rows(forms, _conjugation(reading))
    kind = " ".join(filter(None, (reading.tag.POS, reading.tag.tense, reading.tag.voice)))
    columns = _columns(reading, pos, grammar)
    rows = _rows(forms, [(key, f"{kind} {case}", columns) for key, case in _CASES.items()])
    if columns is _AGREEMENT and reading.word in word_set("ru", "short"):
        rows += _rows(forms, [("short", "ADJS", _AGREEMENT)])
    if columns is _AGREEMENT and reading.word in word_set("ru", "gradable"):
        if degree := word_table("ru", "comparative").get(reading.word):
            return [*rows, FormRow("comparative", degree)]
        rows += _rows(forms, [("comparative", "COMP", _ONE_FORM)])
    return rows


def _conjugation(verb: Any) -> _Plan:
    tense = "futr" if "perf" in verb.tag or verb.word == "быть" else "pres"
    persons = _PERSONS
    if verb.word in word_set("ru", "past-only"):
        return [("past", "VERB past", _AGREEMENT)]
    if verb.word in word_set("ru", "third-person"):
        persons = {name: tags for name, tags in persons.items() if name.startswith("3")}
    plan = [
        ("future" if tense == "futr" else "present", f"VERB {tense}", persons),
        ("past", "VERB past", _AGREEMENT),
    ]
    if persons is _PERSONS and verb.word not in word_set("ru", "no-imperative"):
        plan.append(("imperative", "VERB impr excl", _NUMBERS))
    return plan


def _columns(reading: Any, pos: str | None, grammar: frozenset[str]) -> dict[str, str]:
    tag = reading.tag
    if tag.POS == "NUMR":
        return _ONE_FORM
    if tag.POS in ("ADJF", "PRTF") and pos != "noun":
        return _AGREEMENT
    if "plur" in tag:
        return {"plural": "plur"}
    if tag.POS == "NPRO" or reading.word in word_set("ru", "no-plural"):
        return {"singular": "sing"}
    if tag.POS == "NOUN":
        return _NUMBERS
    # This noun is known only as an adjective, so its animacy and its accusative are unknown.
    return {}


def _rows(forms: list[Any], plan: _Plan) -> list[FormRow]:
    rows = []
    tagged = [(form.tag.grammemes, form) for form in forms]
    for key, tags, columns in plan:
        wanted = set(tags.split())
        in_row = [form for grammemes, form in tagged if wanted <= grammemes]
        cells = {name: _pick(in_row, more) for name, more in columns.items()}
        if filled := {name: word for name, word in cells.items() if word}:
            rows.append(FormRow(key, tuple(filled.values()), tuple(filter(None, filled))))
    return rows


def _pick(forms: list[Any], tags: str) -> str | None:
    """The plainest form with these tags; an adjective's accusative is that for things."""
    wanted = set(tags.split())
    fitting = [
        form
        for form in forms
        if wanted <= form.tag.grammemes and form.word not in word_set("ru", "unused")
    ]
    return min(fitting, key=_oddness).word if fitting else None


def _oddness(form: Any) -> tuple[bool, ...]:
    unusual = form.word not in word_set("ru", "usual")
    return bool(form.tag.grammemes & _VARIANTS), "anim" in form.tag, unusual


def _phrase(head: str, rest: str, pos: str | None, grammar: frozenset[str]) -> list[FormRow]:
    """A verb or a noun with words that follow unchanged, or an adjective with its noun."""
    if pos in (None, "verb") and (verbs := _readings(head, "verb", grammar)):
        last = russian_analyzer().parse(rest.split()[-1])
        agrees = any(reading.tag.POS in PARTS_OF_SPEECH["adjective"] - {"COMP"} for reading in last)
        # An adjective would have to change with the verb, as in "быть должным" and "была должна".
        rows = [] if agrees else _agreed(verbs, "verb", grammar)
        return [row.within(after=rest) for row in rows]
    if pos not in (None, "noun"):
        return []
    adjectives = _readings(head, "adjective", grammar)
    if adjectives and (nouns := _readings(rest, "noun", grammar)):
        return _with_adjective(adjectives[0], nouns, grammar)
    nouns = [reading for reading in _readings(head, "noun", grammar) if reading.tag.POS == "NOUN"]
    follower = [r for r in russian_analyzer().parse(rest.split()[0]) if "Abbr" not in r.tag]
    if nouns and not adjectives and any("PREP" in r.tag or "gent" in r.tag for r in follower):
        return [row.within(after=rest) for row in _agreed(nouns, "noun", grammar)]
    return []


def _with_adjective(adjective: Any, nouns: list[Any], grammar: frozenset[str]) -> list[FormRow]:
    noun = nouns[0].tag
    forms = [
        form
        for form in adjective.lexeme
        if not form.tag.grammemes & _NOT_STANDARD
        and form.tag.animacy in (None, noun.animacy)
        and (form.tag.POS, form.tag.tense, form.tag.voice)
        == (adjective.tag.POS, adjective.tag.tense, adjective.tag.voice)
    ]
    agreement = {"singular": f"sing {adjective.tag.gender}", "plural": "plur"}
    rows = []
    for row in _agreed(nouns, "noun", grammar):
        words = [_pick(forms, f"{_CASES[row.key]} {agreement[name]}") for name in row.columns]
        if all(words):
            phrases = (f"{word} {form}" for word, form in zip(words, row.forms, strict=True))
            rows.append(FormRow(row.key, tuple(phrases), row.columns))
    return rows
