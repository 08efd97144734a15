"""Recognises programs that write like people, with no header to mark their letters.

Their usual words stop most at the first letter. The others give themselves away by answering
every reply with much the same letter, round after round.
"""

import re

from lexiloop.tutor.mail.letters.heading import Heading
from lexiloop.tutor.mail.letters.marks import bare_subject, has_mark
from lexiloop.tutor.mail.settings import person
from lexiloop.tutor.search.intents import looks_like_question
from lexiloop.tutor.search.questions import QUOTED

MAX_ROUNDS = 4  # Letters of one pattern get replies in this many rounds a day.

_READ = 1000  # characters from the top of a letter
_OPENING_WORDS = 20
_FORM_LETTER_WORDS = 6  # Different people do write the same few words, but rarely this many.
_SENTENCE_BREAK = re.compile(r"[.!;]\s|\n")
_CLAUSE_BREAK = re.compile(r"[.!;,:]\s")
_VARYING = re.compile(r"\d|@|://")


def sounds_automatic(subject: str, text: str) -> bool:
    """Whether it reads as an out-of-office notice or a help desk's receipt."""
    text = QUOTED.sub(" ", text[:_READ])  # A student of the language may ask about such a phrase.
    is_away = has_mark("away", text) and (
        has_mark("away_details", text) or has_mark("away", subject)
    )
    return is_away or has_mark("acknowledged", text)


def only_says_away(text: str) -> bool:
    """Whether it is one clause, such as "I am on leave until May"."""
    return not _CLAUSE_BREAK.search(text.strip()) and has_mark("away", text[:_READ])


def asks(text: str) -> bool:
    """Whether any sentence is a question or a request, with or without a question mark."""
    return "?" in text or any(map(looks_like_question, _SENTENCE_BREAK.split(text[:_READ])))


def repeat_patterns(
    heading: Heading, text: str, *, asks: bool, is_answered: bool, is_robot: bool
) -> list[str]:
    """What this letter would share with the next ones of a loop.

    A whole class may ask one question, so only one person's exact repeat of a question counts.
    """
    sender = person(heading.sender)
    patterns = [f"{sender} {bare_subject(heading.subject)} {text.split()}"]
    is_robot = is_robot or has_mark("ticket", heading.subject)
    if is_robot or not (asks or is_answered):
        patterns.append(sender)
    has_number = _VARYING.search(text) and _VARYING.search(heading.subject)
    if is_robot or (not asks and (has_number or len(text.split()) >= _FORM_LETTER_WORDS)):
        patterns.append(f"{sender.partition('@')[2]} {opening(text)}")
    return patterns


def opening(text: str) -> str:
    """The first words, without the numbers, dates and links that change from letter to letter."""
    words = text[:_READ].casefold().split()[:_OPENING_WORDS]
    return " ".join("0" if _VARYING.search(word) else word for word in words)
