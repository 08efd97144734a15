"""What every kind of question provides."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import ClassVar

from lexiloop.languages.spelling import search_key
from lexiloop.learning.hints import hint
from lexiloop.learning.ruling import Ruling
from lexiloop.learning.word_state import Mode
from lexiloop.services.lessons.prompt import Prompt


@dataclass(frozen=True)
class Graded:
    ruling: Ruling
    # The answer as the attempt stores it, and the spelling that it is compared with.
    given: str
    expected: str
    # The model's reason, when it judged the answer.
    comment: str | None = None


@dataclass(frozen=True)
class Exercise(ABC):
    """One question of some kind. Its fields are stored with the lesson until it is answered."""

    # Stored with questions and attempts, so it must never change.
    kind: ClassVar[str]
    # Whether a right answer counts as recognising the word or as typing it.
    mode: ClassVar[Mode]
    # Of the kinds that fit a word, the one with the highest priority is asked.
    priority: ClassVar[int]
    # A drill asks what `Prompt.drill` names, rather than the meaning. It leaves the word's state
    # alone, and neither the model nor "I was right" overrules its grading.
    is_drill: ClassVar[bool] = False
    # Such a question is a voice message of the word, and its screen is the caption.
    is_spoken: ClassVar[bool] = False

    @property
    def drill(self) -> str | None:
        """A drill's name, by which it comes back after a miss."""
        return None

    @classmethod
    @abstractmethod
    def fits(cls, prompt: Prompt, rng: Random) -> bool:
        """Whether the word should be asked in this way now."""

    @classmethod
    @abstractmethod
    def make(cls, prompt: Prompt, rng: Random) -> "Exercise | None":
        """The question, or None if the word lacks what this kind needs."""

    @abstractmethod
    def grade(self, prompt: Prompt, text: str) -> Graded | None:
        """None if the text is no answer at all, so that the question is repeated."""

    def answer(self, prompt: Prompt) -> str:
        """The right answer, which a hint shows a part of."""
        return prompt.expected

    def accepted(self, prompt: Prompt) -> tuple[str, ...]:
        """The texts that are kept with the question as right, so that they need no grading."""
        return (self.answer(prompt),)

    def hint(self, prompt: Prompt) -> str:
        return hint(self.answer(prompt))

    def likely_answers(self, prompt: Prompt) -> Sequence[str]:
        """What a text in Latin letters is first taken for, the right answer before the others."""
        claimed = (one.text for one in prompt.claimed)
        return [self.answer(prompt), *self.choices(), *prompt.sense[prompt.target].names, *claimed]

    def choices(self) -> Sequence[str]:
        """The texts behind the question's options, if it has any."""
        return ()

    def chosen(self, text: str) -> str | None:
        """The option that was tapped or typed out."""
        key = search_key(text)
        return next((option for option in self.choices() if search_key(option) == key), None)


@dataclass(frozen=True)
class ChoiceDrill(Exercise):
    """A drill with a few options, of which one is right."""

    mode = Mode.CHOICE
    is_drill = True

    options: tuple[str, ...]
    right: str

    def grade(self, prompt: Prompt, text: str) -> Graded | None:
        if (chosen := self.chosen(text)) is None:
            return None
        return Graded(Ruling.CORRECT if chosen == self.right else Ruling.WRONG, chosen, self.right)

    def answer(self, prompt: Prompt) -> str:
        return self.right

    def choices(self) -> Sequence[str]:
        return self.options
