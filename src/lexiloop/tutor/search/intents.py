"""What a message is for, told from its wording alone: no course or dictionary is loaded."""

import re

from lexiloop.tutor.phrases import LANGUAGES
from lexiloop.tutor.search.cues import Cues, cues_for
from lexiloop.tutor.search.follow_ups.wishes import MAX_CHARACTERS, is_filler, wish_of
from lexiloop.tutor.search.questions import QUOTED, sentences_of
from lexiloop.tutor.search.words import split_words

MIN_WORDS = 3  # Anything shorter is more likely a word or a phrase to look up.
MIN_WORDS_UNMARKED = 4  # This holds for a text with no question mark.
MAX_OWN_WORDS = 3  # A follow-up has at most this many topical words.

_CLAUSE_END = re.compile(r"(?<=[,:;])\s+")


def looks_like_question(text: str) -> bool:
    """Whether a typed text is worth offering to the tutor."""
    opening = text[:MAX_CHARACTERS]
    count = len(split_words(opening))
    if count < MIN_WORDS:
        return False
    if "?" in text or "¿" in text:
        return True
    for cues in map(cues_for, LANGUAGES):
        if cues.finds("difference", opening) and cues.finds("cited", opening):
            return True
        if cues.starts("definition", opening) or (count == MIN_WORDS and _compares(opening, cues)):
            return True
        clauses = _CLAUSE_END.split(opening)[:2]
        opens = any(cues.starts(cue, clause) for cue in ("opener", "request") for clause in clauses)
        if count >= MIN_WORDS_UNMARKED and (opens or cues.finds("difference", opening)):
            return True
    return False


def is_follow_up(text: str) -> bool:
    """Whether a text only makes sense after an answer, as "why?" and «как его настроить?» do."""
    if len(text) > MAX_CHARACTERS:
        return False
    if any(wish_of(part) for part in (text, *sentences_of(text)) if part):
        return True
    words = split_words(text)
    return any(
        (cues.finds("pointer", text) or cues.starts("elliptic", text))
        and ("?" in text or cues.starts("opener", text))
        and sum(not is_filler(word, cues) for word in words) <= MAX_OWN_WORDS
        for cues in map(cues_for, LANGUAGES)
    )


def asks_for_teacher(text: str) -> bool:
    """Whether the student wants a person to answer."""
    return any(map(_calls_teacher, sentences_of(text)))


def without_call_for_teacher(text: str) -> str:
    """The rest of a message that asks for the teacher, which may hold questions of its own."""
    kept = []
    for sentence in sentences_of(text):
        clauses = _CLAUSE_END.split(sentence)
        rest = " ".join(clause for clause in clauses if not _calls_teacher(clause))
        # What is left of the call's own sentence counts only if it is a question by itself.
        if not _calls_teacher(sentence) or (looks_like_question(rest) and not _calls_teacher(rest)):
            kept.append(rest if _calls_teacher(sentence) else sentence)
    return "\n\n".join(kept)


def says_unhelpful(text: str) -> bool:
    """Whether the student says that the last answer did not help."""
    return any(
        cues.finds("unhelpful", sentence)
        and sum(not is_filler(word, cues) for word in split_words(sentence)) <= 1
        for sentence in sentences_of(QUOTED.sub(" ", text))
        for cues in map(cues_for, LANGUAGES)
    )


def _compares(text: str, cues: Cues) -> bool:
    """Whether it is «borrow или lend»: "now or never", all in one language, is a phrase."""
    one, joint, other = split_words(text)
    return cues.is_word("comparison", joint) and joint.isascii() != (one + other).isascii()


def _calls_teacher(sentence: str) -> bool:
    unquoted = QUOTED.sub(" ", sentence)
    return any(
        cues.finds("teacher", unquoted) and not cues.finds("translating", unquoted)
        for cues in map(cues_for, LANGUAGES)
    )
