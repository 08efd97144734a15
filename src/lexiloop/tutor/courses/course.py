"""A course: concepts, what is said of each in every language, and the relations between them."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Annotated, Any, Literal

from pydantic import (
    AfterValidator,
    BaseModel,
    ConfigDict,
    Field,
    StringConstraints,
    model_validator,
)

from lexiloop.tutor.courses.forms import Form, form_of

HIERARCHIES = ("is_a", "part_of", "requires")
RELATIONS = (*HIERARCHIES, "contrasts_with")

MAX_TEXT_LENGTH = 4000
CITED_FIELDS = ("facts", "examples")

Text = Annotated[str, StringConstraints(min_length=1, max_length=MAX_TEXT_LENGTH)]
Line = Annotated[Text, AfterValidator(lambda text: " ".join(text.split()))]
PassageKind = Literal["definition", "fact", "difference", "recipe", "example", "wording"]


class Recipe(BaseModel):
    """The steps that get a practical task done."""

    model_config = ConfigDict(extra="forbid", frozen=True)

    task: Line
    steps: tuple[Text, ...]


class ConceptText(BaseModel):
    """What a course says about a concept in one language."""

    model_config = ConfigDict(extra="forbid", frozen=True)

    name: Line
    definition: Text
    aliases: tuple[Line, ...] = ()
    asked_as: tuple[Line, ...] = ()
    facts: tuple[Text, ...] = ()
    differences: dict[str, Text] = {}
    how_to: tuple[Recipe, ...] = ()
    examples: tuple[Text, ...] = ()
    source: str = ""  # The file and the section or page that answers cite.
    sources: dict[str, str] = {}  # By their text, for the passages that come from elsewhere.

    @model_validator(mode="before")
    @classmethod
    def _lift_sources(cls, fields: Any) -> Any:
        return lift_sources(fields) if isinstance(fields, dict) else fields


def lift_sources(fields: dict[str, Any]) -> dict[str, Any]:
    """A fact or an example may be written as `source` and `text`. Move those to `sources`."""
    sources = {}

    def text_of(item: Any) -> Any:
        is_cited = isinstance(item, dict) and item.keys() == {"source", "text"}
        if is_cited and isinstance(item["text"], str):
            sources[item["text"]] = item["source"]
            return item["text"]
        return item

    lists = {
        name: [text_of(item) for item in fields[name]]
        for name in CITED_FIELDS
        if isinstance(fields.get(name), list)
    }
    return {**fields, **lists, "sources": sources} if sources else fields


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
    source: str = ""  # in the notes that the course was built from

    @property
    def form(self) -> Form:
        """Whether it is running text, or lines that are shown as they are."""
        return form_of(self.text)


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
    def passage(kind: PassageKind, text: str, task: str = "", other: str = "") -> Passage:
        source = entry.sources.get(text, entry.source)
        return Passage(concept, language, kind, text, task, other, source)

    yield passage("definition", entry.definition)
    for fact in entry.facts:
        yield passage("fact", fact)
    for other, difference in entry.differences.items():
        yield passage("difference", difference, other=other)
    for recipe in entry.how_to:
        steps = "\n".join(f"{number}. {step}" for number, step in enumerate(recipe.steps, 1))
        yield passage("recipe", steps, task=recipe.task)
    for example in entry.examples:
        yield passage("example", example)
