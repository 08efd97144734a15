"""Choose a noun's article or gender."""

from dataclasses import dataclass
from random import Random

from lexiloop.languages.drills.gender import AskableGender, askable_gender
from lexiloop.languages.spelling import bare
from lexiloop.services.lessons.exercises.base import ChoiceDrill, Graded
from lexiloop.services.lessons.prompt import Prompt

GENDER = "gender"


def gender_of(prompt: Prompt) -> AskableGender | None:
    """None unless the word is a noun that has the same one gender in all its senses."""
    language = prompt.word.language
    entry = prompt.sense[language]
    if prompt.sense.pos != "noun":
        return None
    namesakes = (
        one[language]
        for one in prompt.lexicon.named_in_any_order(entry.lemma, language)
        if one.pos == "noun"
    )
    if any(
        bare(one.lemma) == bare(entry.lemma) and one.grammar - entry.grammar - {"pl"}
        for one in namesakes
    ):
        return None
    return askable_gender(prompt.spelling.language, entry.lemma, entry.grammar)


@dataclass(frozen=True)
class Gender(ChoiceDrill):
    """Its options are articles, or else the genders' own codes."""

    kind = "gender"
    priority = 210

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
        return super().grade(prompt, article or clean)
