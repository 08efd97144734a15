"""The verb in a Spanish phrase as people meet it: "dímelo", "no te vayas", "habría hecho"."""

import re
from collections.abc import Iterator
from functools import cache

from lexiloop.languages.dictionaries import simplemma_words
from lexiloop.languages.es.verbs import PRONOUNS, conjugate, infinitive_of
from lexiloop.languages.exception_lists import word_set, word_table
from lexiloop.languages.letters import without_accents
from lexiloop.languages.vocabulary import MAX_PHRASE_WORDS, VerbInPhrase

_OBJECT = re.compile("l[aeo]s?$")
_PERSON = re.compile("(?:me|te|se|nos|os)$")
_TAKE_PRONOUNS = ("infinitive", "imperative", "gerund")
_WITHOUT_PERSON = ("infinitive", "gerund", "participle")
_AUXILIARIES = ("haber", "estar", "ir")
_LONGEST_ENDING = len("aríamos")
# The dictionary seldom takes a form with one of these endings for a noun.
_PROBES = ("ar", "er", "ir", "an", "en")
# A verb loses its last letter before these: vámonos, sentaos.
_LOST_BEFORE = {"nos": "s", "os": "d"}


def verbs_in(words: list[str]) -> Iterator[VerbInPhrase]:
    """Each reading of a verb, with the words after it: "darse cuenta" in "me he dado cuenta"."""
    if len(words) > MAX_PHRASE_WORDS:
        return
    for end in range(len(words), 0, -1):
        for verb in _last_as_verb(words[:end]):
            yield verb.followed_by(words[end:])


def _last_as_verb(words: list[str]) -> Iterator[VerbInPhrase]:
    """The readings of the last word, if only pronouns, auxiliaries and the like precede it."""
    *before, last = map(_plain, words)
    if not set(before) <= _words_before_a_verb():
        return
    for form, attached in _splits(last):
        for verb in _likely_infinitives(form):
            yield from _readings(verb, form, attached, words)


def _readings(verb: str, form: str, attached: list[str], words: list[str]) -> list[VerbInPhrase]:
    """The verb and its reflexive twin, if the form is theirs. The likelier one comes first."""
    table, plain = _table(verb), list(map(_plain, words))
    rows = [row for row in table.get(form, ()) if not attached or row[0] in _TAKE_PRONOUNS]
    if not rows:
        return []
    # Only the accent tells "hablo" from "habló".
    key, spelt = min(rows, key=lambda row: row[1] != words[-1])
    around = [*plain[:-1], *attached]
    own = [word for word in around if word in PRONOUNS]
    has_object = any(map(_OBJECT.fullmatch, around))
    endings = [" ".join(plain[start:]) for start in range(len(plain) - 1)]

    if compound := _first(table, endings):
        found = VerbInPhrase(verb, compound, compound)
    else:
        found = VerbInPhrase(verb, spelt, " + ".join([spelt, *attached]), key if attached else "")
    if not own:
        return [found]
    twin = f"{verb}se"
    texts = [_OBJECT.sub("", plain[-1])] if attached else [*endings, f"{own[0]} {form}"]
    if key != "infinitive" and (whole := _first(_table(twin), texts)):
        whole = whole if attached else f"{whole.rpartition(' ')[0]} {spelt}"
        reflexive = VerbInPhrase(twin, whole, whole)
        # The pronoun agrees with the verb, so the plain verb is only a guess, and has no form.
        return [found, reflexive] if has_object else [reflexive, VerbInPhrase(verb, "", "")]
    if key in _WITHOUT_PERSON and not has_object:
        return [found, VerbInPhrase(twin, "", "")]
    return [found]


def _plain(text: str) -> str:
    return without_accents(text, "ñ")


def _table(verb: str) -> dict[str, list[tuple[str, str]]]:
    """The verb's forms without their accents, each with the rows and spellings that it has."""
    table = {_plain(verb): [("infinitive", verb)]}
    for row in conjugate(verb):
        for form in row.forms:
            table.setdefault(_plain(form), []).append((row.key, form))
    return table


def _first(table: dict[str, list[tuple[str, str]]], texts: list[str]) -> str | None:
    return next((table[text][0][1] for text in texts if text in table), None)


def _splits(word: str) -> Iterator[tuple[str, list[str]]]:
    """The word whole, and then with one more pronoun taken off its end each time."""
    yield word, []
    attached: list[str] = []
    for pattern in (_OBJECT, _PERSON, _PERSON):
        if found := pattern.search(word):
            word, attached = word[: found.start()], [found[0], *attached]
            yield word, attached
            if found[0] in _LOST_BEFORE:
                yield word + _LOST_BEFORE[found[0]], attached


def _likely_infinitives(form: str) -> list[str]:
    """Guesses, which the caller checks by conjugating them."""
    known = simplemma_words("es")
    stems = [form[:-length] for length in range(1, min(len(form), _LONGEST_ENDING + 1))]
    guesses = [
        *_irregular_forms().get(form, ()),
        known.get(form),
        *(known.get(stem + ending) for stem in stems for ending in _PROBES),
        *(
            form.removesuffix(participle) + verb
            for verb, (participle,) in word_table("es", "participle").items()
            if form.endswith(participle)
        ),
    ]
    verbs = map(infinitive_of, filter(None, dict.fromkeys(guesses)))
    return list(dict.fromkeys(filter(None, verbs)))


@cache
def _irregular_forms() -> dict[str, list[str]]:
    """The forms of the verbs whose stems cannot be guessed, each with its verbs."""
    found: dict[str, list[str]] = {}
    for verb in sorted({*word_table("es", "first"), *word_table("es", "preterite"), "estar"}):
        for form in _table(verb):
            found.setdefault(form, []).append(verb)
    return found


@cache
def _words_before_a_verb() -> frozenset[str]:
    auxiliaries = (form for verb in _AUXILIARIES for form in _table(verb) if " " not in form)
    return frozenset({*auxiliaries, *PRONOUNS, *map(_plain, word_set("es", "before-a-verb"))})
