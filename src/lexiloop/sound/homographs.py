"""Guesses from its neighbours which reading an English homograph has in a sentence.

eSpeak NG guesses too, but it reads "my aunt lives here" with the plural of "life".
"""

import re
from collections.abc import Sequence

from lexiloop.languages.en.pronunciation import all_readings, pair_reading, transcriptions

_DETERMINER = re.compile("the|an?|my|your|his|her|its|our|their|this|these|those|each|every|no")
_BEFORE_NOUN = re.compile(r"of|in|on|for|from|with|by|at|very|too|so|\w+'s|sav(es?|ed|ing)")
_BEFORE_VERB = re.compile(
    r"i|you|we|they|he|she|who|to|will|would|can|could|may|might|must|should|let's|please|always"
    r"|never|often|still|only|people|children|\w+(n't|'ll)"
)
_OBJECT = re.compile("it|me|him|us|them")
_BEFORE_PARTICIPLE = re.compile(r"have|has|had|having|is|are|was|were|be|been|\w+'ve|ha\w+n't")
_PLURAL = re.compile(r"\w+[^su']s|people|children")


def reading_in(words: Sequence[str], place: int) -> str | None:
    """The IPA of a homograph among these words in lower case, or None to leave it to the voice."""
    earlier, before, word, after = ["", "", *words, ""][place : place + 4]
    if pair := pair_reading(before, word):
        return pair[1] if word != "to" else None
    if pair := pair_reading(word, after):
        return pair[0]
    if len(readings := all_readings(word)) < 2:
        return None
    if word == "read":
        return "red" if _is_past(earlier, before) else "riːd"
    if pos := _part_of_speech(before, after):
        return transcriptions(word, pos)[0]
    return readings[0] if word in ("live", "lives") else None


def _part_of_speech(before: str, after: str) -> str | None:
    if _BEFORE_VERB.fullmatch(before):
        return "verb"
    if _DETERMINER.fullmatch(before) or _BEFORE_NOUN.fullmatch(before):
        return "noun"
    has_object = _DETERMINER.fullmatch(after) or _OBJECT.fullmatch(after)
    is_after_be = _BEFORE_PARTICIPLE.fullmatch(before)
    return "verb" if not is_after_be and (has_object or _PLURAL.fullmatch(before)) else None


def _is_past(earlier: str, before: str) -> bool:
    """After a singular subject, the present tense would be "reads"."""
    if before == "to":
        return False
    if _BEFORE_PARTICIPLE.fullmatch(before) or _BEFORE_PARTICIPLE.fullmatch(earlier):
        return True
    is_singular = _DETERMINER.fullmatch(earlier) and not _PLURAL.fullmatch(before)
    is_question = earlier in ("did", "does", "can", "will", "could", "would", "should")
    return not is_question and (before in ("he", "she") or bool(is_singular and before != "and"))
