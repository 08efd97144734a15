"""Type a named form of the word."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from lexiloop.languages.drills.forms import answers_to, grade_form
from lexiloop.learning.grading import Verdict
from lexiloop.learning.hints import form_hint
from lexiloop.learning.ruling import Ruling
from lexiloop.learning.word_state import Mode
from lexiloop.services.lessons.exercises.base import Exercise, Graded
from lexiloop.services.lessons.prompt import Prompt

_RULINGS = {Verdict.CORRECT: Ruling.CORRECT, Verdict.TYPO: Ruling.TYPO, Verdict.OTHER: Ruling.WRONG}


@dataclass(frozen=True)
class Form(Exercise):
    kind = "form"
    mode = Mode.TYPED
    priority = 200
    is_drill = True

    label: str
    # Every variant that counts, the usual one first.
    answers: tuple[str, ...]

    @property
    def drill(self) -> str:
        return self.label

    @classmethod
    def fits(cls, prompt: Prompt, rng: Random) -> bool:
        return prompt.can_type

    @classmethod
    def make(cls, prompt: Prompt, rng: Random) -> "Form | None":
        label = prompt.drill or ""
        answers = answers_to(prompt.inflectable, label)
        return cls(label, answers) if answers else None

    def grade(self, prompt: Prompt, text: str) -> Graded | None:
        verdict, form = grade_form(text, prompt.paradigm, self.label, self.answers, prompt.spelling)
        return None if verdict is Verdict.EMPTY else Graded(_RULINGS[verdict], text, form)

    def answer(self, prompt: Prompt) -> str:
        return self.answers[0]

    def accepted(self, prompt: Prompt) -> tuple[str, ...]:
        return self.answers

    def hint(self, prompt: Prompt) -> str:
        return form_hint(self.answers[0], prompt.expected)

    def likely_answers(self, prompt: Prompt) -> Sequence[str]:
        others = (form for forms in prompt.paradigm.forms.values() for form in forms)
        return [*self.answers, prompt.expected, *others]
