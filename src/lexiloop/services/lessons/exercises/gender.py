"""Choose a noun's article or gender."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from lexiloop.languages.drills.gender import AskableGender, askable_gender
from lexiloop.languages.spelling import bare
from lexiloop.learning.ruling import Ruling
from lexiloop.learning.word_state import Mode
from lexiloop.services.lessons.exercises.base import Exercise, Graded
from lexiloop.services.lessons.prompt import Prompt

GENDER = "gender"


def gender_of(prompt: Prompt) -> AskableGender | None:
    """None unless the word is a noun that has the same one gender in all its senses."""
    language = prompt.word.language
    entry = prompt.sense[language]
    if prompt.sense.pos != "noun":
        return None
    namesakes = (
        one[language] for one in prompt.lexicon.named(entry.lemma, language) if one.pos == "noun"
    )
    if any(
        bare(one.lemma) == bare(entry.lemma) and one.grammar - entry.grammar - {"pl"}
        for one in namesakes
    ):
        return None
    return askable_gender(prompt.spelling.language, entry.lemma, entry.grammar)


@dataclass(frozen=True)
class Gender(Exercise):
    kind = "gender"
    mode = Mode.CHOICE
    priority = 210
    is_drill = True

    # Articles, or else the genders' own codes.
    options: tuple[str, ...]
    right: str

    @property
    def drill(self) -> str:
        return GENDER

    @classmethod
    def fits(cls, prompt: Prompt, rng: Random) -> bool:
        return prompt.drill == GENDER

    @classmethod
    def make(cls, prompt: Prompt, rng: Random) -> "Gender | None":
        gender = gender_of(prompt)
        return cls(gender.options, gender.right) if gender else None

    def grade(self, prompt: Prompt, text: str) -> Graded | None:
        # The article may be typed with its noun.
        article, _ = prompt.spelling.split_article(clean := prompt.spelling.clean(text))
        if (chosen := self.chosen(article or clean)) is None:
            return None
        return Graded(Ruling.CORRECT if chosen == self.right else Ruling.WRONG, chosen, self.right)

    def answer(self, prompt: Prompt) -> str:
        return self.right

    def choices(self) -> Sequence[str]:
        return self.options
