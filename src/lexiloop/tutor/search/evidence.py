"""What a search hands to a generator."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Literal

from lexiloop.tutor.courses.course import Passage

Similarities = Callable[[str], Sequence[float]]
"""The cosine between a question and each of the index's searched texts."""

# The key of a phrase that stands before an answer, or in place of the usual refusal.
Remark = Literal["", "no-example", "nothing-more", "not-in-topic"]


@dataclass(frozen=True)
class Evidence:
    """The retrieved facts: all that any generator may say."""

    language: str
    passages: tuple[Passage, ...]

    @property
    def concepts(self) -> list[str]:
        """The concepts that the passages come from or compare, the main one first."""
        ids = (concept for passage in self.passages for concept in (passage.concept, passage.other))
        return [concept for concept in dict.fromkeys(ids) if concept]


@dataclass(frozen=True)
class Finding:
    """What a search made of one question. It has no evidence when the question is declined."""

    evidence: Evidence | None
    topic: tuple[str, ...] = ()  # what a follow-up would be about, or what was nearest
    named: tuple[str, ...] = ()  # the concepts that the question calls by name
    is_follow_up: bool = False
    remark: Remark = ""
