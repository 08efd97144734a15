"""Hear the word, then type it."""

from dataclasses import dataclass
from random import Random

from lexiloop.learning.grading import Answer, Verdict, grade
from lexiloop.learning.ruling import Ruling
from lexiloop.learning.word_state import Mode
from lexiloop.services.lessons.exercises.base import Exercise, Graded
from lexiloop.services.lessons.prompt import Prompt
from lexiloop.sound.homophones import is_homophone

SOUND = "sound"
# A longer text would test the memory rather than the ear.
_LONGEST = 40
_RULINGS = {Verdict.CORRECT: Ruling.CORRECT, Verdict.TYPO: Ruling.TYPO}


@dataclass(frozen=True)
class Listening(Exercise):
    kind = "listening"
    mode = Mode.TYPED
    priority = 220
    is_drill = True
    is_spoken = True

    @property
    def drill(self) -> str:
        return SOUND

    @classmethod
    def fits(cls, prompt: Prompt, rng: Random) -> bool:
        return prompt.drill == SOUND and prompt.can_listen and prompt.can_type

    @classmethod
    def make(cls, prompt: Prompt, rng: Random) -> "Listening | None":
        return cls() if len(prompt.expected) <= _LONGEST else None

    def grade(self, prompt: Prompt, text: str) -> Graded | None:
        """A synonym or another form is wrong, since it is not what was said."""
        sense, language = prompt.sense, prompt.target
        said = Answer(prompt.expected, sense.pos, sense[language].grammar)
        verdict = grade(text, [said], "", prompt.spelling).verdict
        if verdict is Verdict.EMPTY:
            return None
        ruling = _RULINGS.get(verdict, Ruling.WRONG)
        if ruling is not Ruling.CORRECT and is_homophone(sense, language, text[: 2 * _LONGEST]):
            ruling = Ruling.SYNONYM
        return Graded(ruling, text, prompt.expected)
