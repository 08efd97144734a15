"""The parts of a question's screen that differ from kind to kind."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from rapidfuzz.distance import Indel

from lexiloop.bot import cards
from lexiloop.bot.cards import Reader
from lexiloop.bot.features.lesson.wording import in_latin
from lexiloop.languages.spelling import bare
from lexiloop.languages.texts import Html, Texts, join, tag
from lexiloop.lexicon import likeness
from lexiloop.services.lessons.views import Asked, Feedback

# A transliteration that is this like the translation gives it away: "taksi" and "taxi" score 0.67.
_TELLING = 0.65


@dataclass(frozen=True)
class Drawing:
    # It stands beside the question's number.
    task: Html
    lines: Sequence[str]
    options: Sequence[str] = ()


Draw = Callable[[Texts, Asked, Any], Drawing]
Explain = Callable[[Reader, Feedback], Html]


def word_line(t: Texts, asked: Asked) -> Html:
    """The word that is asked, in bold, with what tells its sense."""
    entry, gloss = asked.sense[asked.source], asked.clues.gloss
    about = join([cards.part_of_speech(t, asked.sense), gloss and f"({gloss})"], " ")
    is_read = asked.source == asked.foreign and not _is_given_away(asked)
    latin = in_latin(entry.lemma, asked.to_latin) if is_read else None
    return join([join([tag("b", bare(entry.lemma)), latin], " "), about], " · ")


def drilled_word_line(asked: Asked) -> Html:
    """The foreign word of a drill, with its translation but without its article."""
    lemma = asked.sense[asked.foreign].lemma
    parts = [tag("b", bare(lemma)), in_latin(lemma, asked.to_latin)]
    return join([*parts, "—", asked.sense[asked.source].lemma], " ")


def options_in_latin(asked: Asked, options: Sequence[str]) -> list[Html]:
    """How foreign options are read. Their buttons hold the words alone."""
    if asked.to_latin is None or asked.target != asked.foreign:
        return []
    if not asked.exercise.is_drill and _is_given_away(asked):
        return []
    return [join([option, in_latin(option, asked.to_latin)], " ") for option in options]


def _is_given_away(asked: Asked) -> bool:
    if asked.to_latin is None:
        return False
    native = asked.target if asked.source == asked.foreign else asked.source
    word = likeness.in_latin(asked.to_latin(asked.sense[asked.foreign].lemma)).replace("'", "")
    names = map(likeness.in_latin, asked.sense[native].names)
    return any(Indel.normalized_similarity(word, name) >= _TELLING for name in names)


def example_line(asked: Asked) -> Html:
    """The example with the word underlined, or nothing if there is none to show."""
    pieces = (tag("u", piece) if is_word else piece for piece, is_word in asked.clues.example)
    sentence = join(pieces, "")
    return sentence and tag("i", sentence)
