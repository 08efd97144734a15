"""Pieces of text that questions and verdicts share."""

import re
from collections.abc import Callable

from lexiloop.bot import cards
from lexiloop.bot.cards import Reader
from lexiloop.bot.screen import shorten
from lexiloop.languages.texts import Html, Texts, join, tag
from lexiloop.learning.grading import mark_slip
from lexiloop.learning.ruling import Ruling
from lexiloop.services.lessons.views import Feedback

MAX_ECHO = 60
# In a lesson, only the question's number is written like 7/30.
_SLASH_IN_NUMBER = re.compile(r"(?<=\d)/(?=\d)")

ToLatin = Callable[[str], str] | None


def in_latin(word: str, to_latin: ToLatin) -> str | None:
    """The word's transliteration in brackets, for a learner who is shown them."""
    return f"[{to_latin(word)}]" if to_latin else None


def pair_of(reader: Reader, feedback: Feedback) -> Html:
    languages = (feedback.foreign, feedback.native)
    return cards.pronounced_pair(reader, feedback.sense, *languages, feedback.to_latin)


def ruling(t: Texts, feedback: Feedback) -> Html:
    """The first line of a verdict that needs no explanation."""
    expected = feedback.expected
    if feedback.ruling is Ruling.TYPO:
        pieces = mark_slip(feedback.typed, expected)
        expected = join((tag("u", piece) if slipped else piece for piece, slipped in pieces), "")
    return t(f"verdict-{feedback.ruling.value}", typed=echo(feedback.typed), expected=expected)


def echo(typed: str) -> str:
    return with_fractions(shorten(" ".join(typed.split()), MAX_ECHO))


def with_fractions(text: str) -> str:
    return _SLASH_IN_NUMBER.sub("\N{FRACTION SLASH}", text)
