"""What every kind of question provides."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from random import Random
from typing import ClassVar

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

    def option(self, index: int) -> str | None:
        """The text behind one of the question's buttons, if it has that button."""
        return None
