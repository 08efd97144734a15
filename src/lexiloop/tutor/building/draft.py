"""A concept while it is being built."""

from dataclasses import dataclass, field
from typing import Any

from lexiloop.tutor.courses.course import RELATIONS

Fields = dict[str, Any]  # A concept as a course's file holds it.


@dataclass(frozen=True)
class Excerpt:
    """A paragraph, a list, a table, a formula or some code, and where it is in the notes."""

    text: str
    source: str
    is_prose: bool = True
    stressed: tuple[str, ...] = ()  # What the author set in bold or italics.


@dataclass(eq=False)
class DraftConcept:
    """A section or a defined term. The first of its pieces is its definition."""

    name: str
    source: str
    parent: "DraftConcept | None" = None
    is_term: bool = False
    id: str = ""
    pieces: list[Excerpt] = field(default_factory=list)
    examples: list[Excerpt] = field(default_factory=list)
    aliases: list[str] = field(default_factory=list)
    genus: str = ""  # What follows "is a" in the sentence that defines it.
    relations: dict[str, list[str]] = field(default_factory=dict)
    differences: dict[str, Excerpt] = field(default_factory=dict)

    @property
    def names(self) -> list[str]:
        return [self.name, *self.aliases]

    def add_alias(self, alias: str) -> None:
        if alias.casefold() not in (name.casefold() for name in self.names):
            self.aliases.append(alias)

    def relate(self, relation: str, target: str) -> None:
        targets = self.relations.setdefault(relation, [])
        if target != self.id and target not in targets:
            targets.append(target)

    def fields(self, languages: list[str]) -> Fields:
        """Only a person can translate it, so every language gets the same words."""
        first, *facts = self.pieces
        entry = {
            "name": self.name,
            "aliases": self.aliases,
            "source": first.source,
            "definition": first.text,
            "facts": [piece.text for piece in facts],
            "examples": [piece.text for piece in self.examples],
            "differences": {other: piece.text for other, piece in self.differences.items()},
            "sources": {
                piece.text: piece.source
                for piece in (*facts, *self.examples)
                if piece.source != first.source and piece.text != first.text
            },
        }
        relations = {name: self.relations[name] for name in RELATIONS if self.relations.get(name)}
        filled = {name: value for name, value in entry.items() if value}
        return {"id": self.id, **relations, **dict.fromkeys(languages, filled)}
