"""Answers that should be in Cyrillic, but are typed in Latin letters."""

from dataclasses import dataclass

from lexiloop.languages.spelling import search_key
from lexiloop.services.learners import transliteration
from lexiloop.services.lessons.exercises.base import Exercise, Graded
from lexiloop.services.lessons.prompt import Prompt


@dataclass(frozen=True)
class LatinAnswer:
    """What a text in Latin letters stands for, and how that would be graded."""

    text: str
    graded: Graded | None
    is_word: bool

    @property
    def is_right(self) -> bool:
        return self.graded is not None and self.graded.ruling.is_right


def read(prompt: Prompt, exercise: Exercise, text: str) -> LatinAnswer | None:
    """None unless the text is in Latin letters and the answer is not."""
    script = transliteration.of(prompt.target)
    if script is None or not script.is_latin(text):
        return None
    cyrillic = script.to_cyrillic(
        text,
        exercise.likely_answers(prompt),
        is_common=lambda word: bool(prompt.lexicon.named(word, prompt.target)),
    )
    reading = LatinAnswer(
        cyrillic, exercise.grade(prompt, cyrillic), prompt.spelling.is_word(cyrillic)
    )
    # Copying "doctor" from the question must not pass for a misspelt "доктор".
    is_copied = search_key(text) == search_key(prompt.shown)
    return None if is_copied and not (reading.is_word and reading.is_right) else reading
