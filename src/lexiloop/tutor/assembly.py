"""Builds the optional parts that the settings ask for, importing torch only when one needs it."""

from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from lexiloop.settings import Settings
from lexiloop.tutor.adequacy.gate import Gate, Gated
from lexiloop.tutor.adequacy.score import Scorer
from lexiloop.tutor.courses.loading import load_course
from lexiloop.tutor.generators import Generator
from lexiloop.tutor.generators.course import CourseText
from lexiloop.tutor.neural import require_neural
from lexiloop.tutor.search.evidence import Similarities
from lexiloop.tutor.search.index import Index

if TYPE_CHECKING:
    from lexiloop.tutor.search.embeddings import Embedder


class Assembly:
    """One course's parts, each made on first use, so that they share one embedding model."""

    def __init__(self, course: str, settings: Settings) -> None:
        self.index = Index(load_course(course))
        self._settings = settings
        self._folder = settings.data_dir / "tutor"

    @property
    def network_path(self) -> Path:
        """Where the course's trained recurrent network is kept."""
        return self._folder / f"{self.index.course.name}.pt"

    @cached_property
    def embedder(self) -> "Embedder":
        """The embedding model, downloaded on first use."""
        require_neural("Scoring or searching with embeddings")
        from lexiloop.tutor.search.embeddings import shared_embedder

        return shared_embedder(self._settings.tutor_embedding_model)

    @cached_property
    def scorer(self) -> Scorer:
        """Computes K with the configured weights."""
        return Scorer(self.index.course, self.embedder, self._settings.tutor_weights)

    @cached_property
    def gate(self) -> Gate:
        """Judges drafts by the configured threshold."""
        return Gate(self.scorer, self._settings.tutor_threshold)

    def similarities(self) -> Similarities | None:
        """Search by meaning, if it is switched on."""
        if not self._settings.tutor_embeddings:
            return None
        from lexiloop.tutor.search.embeddings import PassageVectors

        return PassageVectors(self.index, self.embedder, self._folder)

    def generator(self) -> Generator:
        """The configured generator, behind the gate unless it is the course's own text."""
        choice = self._settings.tutor_generator
        return CourseText() if choice == "course" else Gated(self.drafter(choice), self.gate)

    def drafter(self, choice: str) -> Generator:
        """A generator by its name in the settings, with no gate."""
        if choice == "course":
            return CourseText()
        require_neural(f"TUTOR_GENERATOR={choice}")
        if choice == "model":
            from lexiloop.tutor.generators.model import ModelGenerator

            return ModelGenerator(self._settings)
        from lexiloop.tutor.generators.recurrent import RecurrentGenerator

        return RecurrentGenerator.load(self.network_path)
