"""What the word list has for a word as somebody typed it, in either of their two languages."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from lexiloop.languages.inflection import DICTIONARY_FORM, inflect
from lexiloop.languages.spelling import Spelling, search_key
from lexiloop.lexicon.index import Lexicon
from lexiloop.lexicon.sense import Entry, Sense

_MOST_FROM_SYNONYMS = 3


@dataclass
class Search:
    # The word's own senses. One without an id is made up for a word that is only a synonym.
    senses: list[Sense] = field(default_factory=list)
    # Senses of other words that list it as a synonym.
    related: list[Sense] = field(default_factory=list)


@dataclass(frozen=True)
class TypedForm:
    """A typed word that is an inflected form of `lemma`."""

    text: str
    lemma: str
    # Such as "preterite 1pl". There are none for a form that no table shows.
    labels: tuple[str, ...]


def search(lexicon: Lexicon, text: str, foreign: Spelling, native: Spelling) -> Search:
    """The senses of the text as it is come before those of the words that it is a form of."""
    found, codes = Search(), (foreign.language.code, native.language.code)
    covered: set[Sense] = set()
    for word, language in _readings(lexicon, text, foreign, native):
        named = [sense for sense in lexicon.named(word, language) if sense not in covered]
        exact = [one for one in named if search_key(one[language].lemma) == search_key(word)]
        others = [sense for sense in named if sense not in exact]
        # "may" is first of all the verb, and "May" the month.
        exact.sort(key=lambda one: one[language].lemma[0].isupper() and word[0].islower())
        if exact:
            found.senses += _distinct(exact, *codes)
            found.related += others
        elif language == foreign.language.code:
            nearest = _distinct(others, *codes)[:_MOST_FROM_SYNONYMS]
            made_up = (as_headword(sense, word, *codes) for sense in nearest)
            found.senses += {sense[codes[1]].lemma: sense for sense in made_up}.values()
        else:
            found.senses += _distinct(others, *codes)[:_MOST_FROM_SYNONYMS]
        covered.update(named)
    shown = {search_key(sense[codes[0]].lemma) for sense in found.senses}
    related = {search_key(sense[codes[0]].lemma): sense for sense in reversed(found.related)}
    found.related = [sense for key, sense in reversed(related.items()) if key not in shown]
    return found


def search_verb(lexicon: Lexicon, text: str, foreign: Spelling, native: Spelling) -> list[Sense]:
    """The senses of the verb in a phrase such as "dímelo" or "no te vayas"."""
    code = foreign.language.code
    senses = [
        sense
        for lemma in dict.fromkeys(verb.lemma for verb in foreign.verbs_in(text))
        for sense in lexicon.named(lemma, code)
        if sense.pos == "verb" and sense[code].lemma == lemma
    ]
    return _distinct(senses, code, native.language.code)


def as_headword(sense: Sense, synonym: str, foreign: str, native: str) -> Sense:
    """The sense with one of its synonyms as the word to learn, less the other word's example."""
    entry, translation = sense[foreign], sense[native]
    [lemma] = [name for name in entry.synonyms if search_key(name) == search_key(synonym)][:1]
    others = tuple(name for name in entry.names if name != lemma)
    entries = {
        foreign: Entry(lemma, synonyms=others, varieties=entry.varieties),
        native: Entry(
            translation.lemma,
            grammar=translation.grammar,
            synonyms=translation.synonyms,
            gloss=translation.gloss,
            varieties=translation.varieties,
        ),
    }
    return Sense(entries, sense.pos, sense.topic)


def typed_form(text: str, sense: Sense, spelling: Spelling) -> TypedForm | None:
    """How the text is a form of the sense's word in this language, if it is one."""
    language = spelling.language.code
    entry, folded = sense[language], spelling.fold(text)
    if folded in map(spelling.fold, entry.names):
        return None
    forms = inflect(language, entry.lemma, sense.pos, entry.grammar)
    labels = [form.label for form in forms if spelling.fold(form.text) == folded]
    if labels or search_key(entry.lemma) in map(search_key, spelling.lemmas(folded)):
        return TypedForm(text, entry.lemma, tuple(x for x in labels if x != DICTIONARY_FORM))
    return None


def verb_form(text: str, sense: Sense, spelling: Spelling) -> TypedForm | None:
    """The same for a verb among pronouns and auxiliaries."""
    lemma = sense[spelling.language.code].lemma
    verbs = spelling.verbs_in(text) if sense.pos == "verb" else []
    if (verb := next((one for one in verbs if one.lemma == lemma), None)) is None:
        return None
    form = typed_form(verb.form, sense, spelling)
    labels = tuple(one for one in form.labels if one.startswith(verb.row)) if form else ()
    return TypedForm(verb.shown if labels else text, lemma, labels)


def _readings(
    lexicon: Lexicon, text: str, foreign: Spelling, native: Spelling
) -> Iterator[tuple[str, str]]:
    """Each dictionary form that the text may stand for with its language, the likeliest first."""
    codes = {one.language.code: one for one in (foreign, native)}
    yield from ((text, code) for code in codes)
    for code, spelling in codes.items():
        yield from ((word, code) for word in lexicon.spellings(text, code, spelling)[1:])


def _distinct(senses: list[Sense], foreign: str, native: str) -> list[Sense]:
    """The senses less those that only repeat a meaning of the same foreign word."""
    kept: list[Sense] = []
    for sense in sorted(senses, key=lambda one: not one[foreign].is_headword):
        is_repeat = not sense[foreign].is_headword and any(
            search_key(other[foreign].lemma) == search_key(sense[foreign].lemma)
            and other.pos == sense.pos
            and other[native].keys & sense[native].keys
            for other in kept
        )
        if not is_repeat:
            kept.append(sense)
    return kept
