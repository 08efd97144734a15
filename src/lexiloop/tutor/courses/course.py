"""A course: concepts, what is said of each in every language, and the relations between them."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field, StringConstraints

HIERARCHIES = ("is_a", "part_of", "requires")
RELATIONS = (*HIERARCHIES, "contrasts_with")

Text = Annotated[str, StringConstraints(min_length=1, max_length=4000)]
PassageKind = Literal["definition", "fact", "difference", "recipe", "example", "wording"]


class Recipe(BaseModel):
    """The steps that get a practical task done."""

    model_config = ConfigDict(extra="forbid", frozen=True)

    task: Text
    steps: tuple[Text, ...]


class ConceptText(BaseModel):
    """What a course says about a concept in one language."""

    model_config = ConfigDict(extra="forbid", frozen=True)

    name: Text
    definition: Text
    aliases: tuple[Text, ...] = ()
    asked_as: tuple[Text, ...] = ()
    facts: tuple[Text, ...] = ()
    differences: dict[str, Text] = {}
    how_to: tuple[Recipe, ...] = ()
    examples: tuple[Text, ...] = ()


class Concept(BaseModel):
    """A node of the knowledge graph, with its outgoing relations."""

    model_config = ConfigDict(extra="forbid", frozen=True)

    id: str = Field(pattern=r"^[a-z0-9]+(-[a-z0-9]+)*$")
    is_a: tuple[str, ...] = ()
    part_of: tuple[str, ...] = ()
    requires: tuple[str, ...] = ()
    contrasts_with: tuple[str, ...] = ()
    entries: dict[str, ConceptText]

    @property
    def names(self) -> list[str]:
        """Every name and alias, in all languages."""
        return [name for entry in self.entries.values() for name in (entry.name, *entry.aliases)]


@dataclass(frozen=True)
class Passage:
    """The smallest piece of a course that can stand in an answer."""

    concept: str
    language: str
    kind: PassageKind
    text: str
    task: str = ""  # of a recipe
    other: str = ""  # the concept that a difference compares with


@dataclass(frozen=True)
class Course:
    """A checked course: every relation has a target and every concept has every language."""

    name: str
    titles: Mapping[str, str]
    concepts: Mapping[str, Concept]

    @property
    def languages(self) -> tuple[str, ...]:
        """The languages of explanation, the default first."""
        return tuple(self.titles)

    def title(self, language: str) -> str:
        """Its title in a language, or else in its default one."""
        return self.titles.get(language, self.titles[self.languages[0]])

    def name_of(self, concept: str, language: str) -> str:
        """What a concept is called in a language."""
        return self.concepts[concept].entries[language].name

    def passages(self) -> Iterator[Passage]:
        """All the course's text, in the order it was written."""
        for concept in self.concepts.values():
            for language, entry in concept.entries.items():
                yield from _passages(concept.id, language, entry)

    def wordings(self) -> Iterator[Passage]:
        """How students ask for concepts that they cannot name: searched, but never shown."""
        for concept in self.concepts.values():
            for language, entry in concept.entries.items():
                for wording in entry.asked_as:
                    yield Passage(concept.id, language, "wording", wording)


def _passages(concept: str, language: str, entry: ConceptText) -> Iterator[Passage]:
    yield Passage(concept, language, "definition", entry.definition)
    for fact in entry.facts:
        yield Passage(concept, language, "fact", fact)
    for other, difference in entry.differences.items():
        yield Passage(concept, language, "difference", difference, other=other)
    for recipe in entry.how_to:
        steps = "\n".join(f"{number}. {step}" for number, step in enumerate(recipe.steps, 1))
        yield Passage(concept, language, "recipe", steps, task=recipe.task)
    for example in entry.examples:
        yield Passage(concept, language, "example", example)
