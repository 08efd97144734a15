"""Choose the translation among a few options."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from lexiloop.languages.spelling import search_key
from lexiloop.learning.choices import look_alikes_wanted
from lexiloop.learning.ruling import Ruling
from lexiloop.learning.word_state import Mode
from lexiloop.lexicon.sense import Entry, Sense
from lexiloop.services.lessons.exercises.base import Exercise, Graded
from lexiloop.services.lessons.prompt import Prompt

_MIN_OPTIONS = 3


@dataclass(frozen=True)
class Choice(Exercise):
    kind = "choice"
    mode = Mode.CHOICE
    priority = 100

    options: tuple[str, ...]

    @classmethod
    def fits(cls, prompt: Prompt, rng: Random) -> bool:
        return not (prompt.word.state.is_past_choice and prompt.can_type)

    @classmethod
    def make(cls, prompt: Prompt, rng: Random) -> "Choice | None":
        lexicon, word = prompt.lexicon, prompt.word
        count = look_alikes_wanted(word.state.run)
        alike = lexicon.look_alikes(word.sense, word.language, prompt.native, count)
        claimed = [Sense({language: Entry(text)}) for language, text in word.own_answers]
        meanings = [*prompt.meanings, *claimed]
        wrong = lexicon.wrong_options(meanings, prompt.source, prompt.target, rng, alike)
        options = [prompt.expected, *wrong]
        rng.shuffle(options)
        # Only a language with next to no words has too few.
        return cls(tuple(options)) if len(options) >= _MIN_OPTIONS else None

    def grade(self, prompt: Prompt, text: str) -> Graded | None:
        key, chosen = search_key(text), self.chosen(text)
        if chosen is None:
            return None
        # The word list may have been corrected since the options were drawn.
        is_right = chosen == prompt.expected or any(
            key in sense[prompt.target].keys for sense in prompt.meanings
        )
        return Graded(Ruling.CORRECT if is_right else Ruling.WRONG, chosen, prompt.expected)

    def choices(self) -> Sequence[str]:
        return self.options
