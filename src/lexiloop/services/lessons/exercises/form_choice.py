"""Choose a named form among the word's other forms, for a learner who cannot type."""

from dataclasses import dataclass
from random import Random

from lexiloop.languages.drills.forms import right_answers
from lexiloop.languages.spelling import search_key
from lexiloop.services.lessons.exercises.base import ChoiceDrill
from lexiloop.services.lessons.prompt import Prompt

_WRONG_OPTIONS = 3
_FEWEST_WRONG_OPTIONS = 2


@dataclass(frozen=True)
class FormChoice(ChoiceDrill):
    kind = "form_choice"
    priority = 200

    label: str

    @property
    def drill(self) -> str:
        return self.label

    @classmethod
    def fits(cls, prompt: Prompt, rng: Random) -> bool:
        return not prompt.can_type

    @classmethod
    def make(cls, prompt: Prompt, rng: Random) -> "FormChoice | None":
        label, word = prompt.drill or "", prompt.paradigm
        if not (answers := right_answers(prompt.target, word, label)):
            return None
        # Forms that share the tense or the person are the hardest to tell apart.
        labels = rng.sample(list(word.forms), len(word.forms))
        labels.sort(key=lambda other: set(other.split()).isdisjoint(label.split()))
        others = {search_key(word.forms[other][0]): word.forms[other][0] for other in labels}
        right = set(map(search_key, answers))
        wrong = [form for key, form in others.items() if key not in right][:_WRONG_OPTIONS]
        if len(wrong) < _FEWEST_WRONG_OPTIONS:
            return None
        return cls(tuple(rng.sample([answers[0], *wrong], len(wrong) + 1)), answers[0], label)
