"""Fill the gap in the word's example with the right form."""

from dataclasses import dataclass
from random import Random

from lexiloop.languages.inflection import inflect
from lexiloop.learning import gaps
from lexiloop.learning.grading import Answer, Verdict, grade
from lexiloop.learning.ruling import Ruling
from lexiloop.learning.word_state import Direction, Mode
from lexiloop.services.lessons.exercises.base import Exercise, Graded
from lexiloop.services.lessons.exercises.translation import Translation
from lexiloop.services.lessons.prompt import Prompt


@dataclass(frozen=True)
class Gap(Exercise):
    kind = "gap"
    mode = Mode.TYPED
    priority = 10

    # The form that is left out of the example.
    form: str

    @classmethod
    def fits(cls, prompt: Prompt, rng: Random) -> bool:
        # The learner's own sentence has no translation, but they have met it in its text.
        shown = [prompt.target] if prompt.word.has_own_example else [prompt.source, prompt.target]
        examples = (prompt.sense[language].example for language in shown)
        return (
            prompt.direction is Direction.TO_FOREIGN
            and all(0 < len(example) <= gaps.MAX_SENTENCE for example in examples)
            and gaps.wants_gap(prompt.word.state, rng)
        )

    @classmethod
    def make(cls, prompt: Prompt, rng: Random) -> "Gap | None":
        entry = prompt.sense[prompt.target]
        forms = inflect(prompt.target, entry.lemma, prompt.sense.pos, entry.grammar)
        form = gaps.find_gap(entry.example, [one.text for one in forms])
        return cls(form) if form else None

    def grade(self, prompt: Prompt, text: str) -> Graded | None:
        written = gaps.as_written(prompt.sense[prompt.target].example, self.form)
        answers = [*map(Answer, dict.fromkeys([self.form, written])), *prompt.claimed]
        fit = grade(text, answers, prompt.shown, prompt.spelling)
        if fit.verdict is Verdict.CORRECT:
            return Graded(Ruling.CORRECT, text, self.form)
        as_word = Translation().grade(prompt, text)
        if as_word and as_word.ruling in (Ruling.CORRECT, Ruling.FORM):
            return Graded(Ruling.MISFIT, text, self.form)
        if as_word and prompt.grader.false_friend(text):
            return as_word
        if as_word and (fit.verdict is Verdict.TYPO or as_word.ruling is Ruling.TYPO):
            return Graded(Ruling.TYPO, text, self.form)
        return as_word

    def answer(self, prompt: Prompt) -> str:
        return self.form
