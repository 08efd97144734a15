"""Type the translation."""

from dataclasses import dataclass
from random import Random

from lexiloop.languages.spelling import bare
from lexiloop.learning.grading import Verdict
from lexiloop.learning.ruling import Ruling
from lexiloop.learning.word_state import Mode
from lexiloop.services.lessons.exercises.base import Exercise, Graded
from lexiloop.services.lessons.prompt import Prompt

_RULINGS = {
    Verdict.CORRECT: Ruling.CORRECT,
    Verdict.TYPO: Ruling.TYPO,
    Verdict.FORM: Ruling.FORM,
    Verdict.ALTERNATIVE: Ruling.ALTERNATIVE,
    Verdict.OTHER: Ruling.WRONG,
}


@dataclass(frozen=True)
class Translation(Exercise):
    kind = "translation"
    mode = Mode.TYPED
    priority = 0

    @classmethod
    def fits(cls, prompt: Prompt, rng: Random) -> bool:
        return True

    @classmethod
    def make(cls, prompt: Prompt, rng: Random) -> "Translation":
        return cls()

    def accepted(self, prompt: Prompt) -> tuple[str, ...]:
        claimed = (one.text for one in prompt.claimed)
        return tuple(map(bare, (*prompt.sense[prompt.target].names, *claimed)))

    def grade(self, prompt: Prompt, text: str) -> Graded | None:
        result = prompt.grader.grade(text)
        if result.verdict is Verdict.EMPTY:
            return None
        return Graded(_RULINGS[result.verdict], text, bare(result.matched or prompt.expected))
