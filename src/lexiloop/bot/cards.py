"""How a word is written, wherever it is shown."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol

from lexiloop.bot.screen import shorten
from lexiloop.languages.articles import with_article
from lexiloop.languages.texts import Html, Texts, join, tag
from lexiloop.lexicon.sense import Sense
from lexiloop.services.runtime.context import AppContext
from lexiloop.services.words.vocabulary import Meaning

GRAMMAR_NOTES = ("m", "f", "n", "pl", "uncountable", "impf", "pf")

# Own and imported words can be long, and several must fit into one message.
_MAX_NAMES = 120
_MAX_EXAMPLE = 300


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
        foreign.level,
    ]
    heading = [pair(chat, sense, word.foreign, word.native), *native.synonyms[:3]]
    return join(
        [
            join([join(heading, ", "), native.gloss and f"({native.gloss})"], " "),
            join(notes, ", "),
            t("card-synonyms", words=names(foreign.synonyms)) if foreign.synonyms else None,
            example(sense, word.foreign, word.native),
        ]
    )


def forms(t: Texts, word: Meaning) -> Html | None:
    rows = [join([t(f"form-{key}"), ", ".join(cells)], ": ") for key, cells in word.forms]
    return tag("blockquote", join(rows)) if rows else None


def part_of_speech(t: Texts, sense: Sense) -> Html | None:
    return t(f"pos-{sense.pos}") if sense.pos else None
