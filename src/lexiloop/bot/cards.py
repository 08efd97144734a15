"""How a word is written, wherever it is shown."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Protocol

from lexiloop.bot.screen import shorten
from lexiloop.languages.articles import with_article
from lexiloop.languages.built_in import RULES
from lexiloop.languages.inflection import inflect
from lexiloop.languages.texts import Html, Texts, join, tag
from lexiloop.lexicon.false_friends import false_friends
from lexiloop.lexicon.pronunciation import transcription, with_stress
from lexiloop.lexicon.sense import Entry, Sense
from lexiloop.services.runtime.context import AppContext
from lexiloop.services.words.vocabulary import Meaning

GRAMMAR_NOTES = ("m", "f", "n", "pl", "uncountable", "impf", "pf")

# Own and imported words can be long, and several must fit into one message.
_MAX_NAMES = 120
_MAX_EXAMPLE = 300
_VARIETIES = {variety for rules in RULES.values() for variety in rules.varieties}


class Reader(Protocol):
    """The learner who will read the word: a `Chat` or an `AbsentReader`."""

    @property
    def context(self) -> AppContext: ...

    @property
    def t(self) -> Texts: ...


@dataclass(frozen=True)
class AbsentReader:
    """A learner who gets a message that is not a reply, such as one from a background job."""

    context: AppContext
    t: Texts


def headword(chat: Reader, sense: Sense, language: str) -> str:
    """The lemma with its stress or its article."""
    entry = sense[language]
    return with_article(chat.context.language(language), entry.lemma, entry.grammar)


def pair(chat: Reader, sense: Sense, foreign: str, native: str) -> Html:
    return join([tag("b", headword(chat, sense, foreign)), sense[native].lemma], " — ")


def pronounced_pair(
    chat: Reader,
    sense: Sense,
    foreign: str,
    native: str,
    to_latin: Callable[[str], str] | None = None,
) -> Html:
    """The pair with the word's IPA or transliteration, in brackets.

    Telegram would take a word after a slash for a command.
    """
    sound = to_latin(sense[foreign].lemma) if to_latin else transcription(sense, foreign)
    word = join([tag("b", headword(chat, sense, foreign)), sound and f"[{sound}]"], " ")
    return join([word, sense[native].lemma], " — ")


def example(sense: Sense, foreign: str, native: str) -> Html:
    sentence, translation = (shorten(sense[one].example, _MAX_EXAMPLE) for one in (foreign, native))
    return join([sentence and tag("i", sentence), sentence and translation])


def names(words: Sequence[str], length: int = _MAX_NAMES) -> str:
    return shorten(", ".join(words), length)


def meaning(chat: Reader, word: Meaning) -> Html:
    """The pair, its grammar, its synonyms and its example."""
    t, sense = chat.t, word.sense
    foreign, native = sense[word.foreign], sense[word.native]
    notes = [
        part_of_speech(t, sense),
        *(t(f"grammar-{note}") for note in GRAMMAR_NOTES if note in foreign.grammar),
        _mark(t, foreign, foreign.lemma),
        foreign.level,
    ]
    heading = [
        pronounced_pair(chat, sense, word.foreign, word.native, word.to_latin),
        *marked(t, native, native.synonyms[:3]),
    ]
    synonyms = names(marked(t, foreign, foreign.synonyms))
    warnings = [
        t("false-friend", alike=one.look_alike, means=one.look_alike_means)
        for one in false_friends(foreign.lemma, word.foreign, word.native)
    ]
    return join(
        [
            join([join(heading, ", "), native.gloss and f"({native.gloss})"], " "),
            join(notes, ", "),
            t("card-synonyms", words=synonyms) if synonyms else None,
            example(sense, word.foreign, word.native),
            *warnings,
        ]
    )


def marked(t: Texts, entry: Entry, words: Sequence[str]) -> list[str]:
    """The words, each with its region if it belongs to one."""
    return [f"{word} ({mark})" if (mark := _mark(t, entry, word)) else word for word in words]


def source(chat: Reader, name: str) -> Html:
    """A dictionary's credit, which its licence asks for."""
    return tag("i", chat.t("entry-source", source=chat.context.dictionaries.credit(name)))


def _mark(t: Texts, entry: Entry, word: str) -> str | None:
    variety = entry.variety_of(word)
    return t.plain(f"mark-{variety}") if variety in _VARIETIES else None


def forms(t: Texts, word: Meaning, only: Sequence[str] = ()) -> Html | None:
    entry = word.sense[word.foreign]
    # A table's cells have no labels, and the stress of a form can depend on its label.
    labels = {
        (form.label.partition(" ")[0], form.text): form.label
        for form in inflect(word.foreign, entry.lemma, word.sense.pos, entry.grammar)
    }

    def stressed(key: str, cell: str) -> str:
        return with_stress(word.foreign, entry.lemma, labels.get((key, cell), key), cell)

    rows = [
        join([t(f"form-{key}"), ", ".join(stressed(key, cell) for cell in cells)], ": ")
        for key, cells in word.forms
        if key in only or not only
    ]
    return tag("blockquote", join(rows)) if rows else None


def part_of_speech(t: Texts, sense: Sense) -> Html | None:
    return t(f"pos-{sense.pos}") if sense.pos else None
