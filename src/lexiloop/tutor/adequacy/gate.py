"""Lets a generated answer through only when it is adequate, new and true to the course."""

from typing import Literal

import structlog

from lexiloop.tutor.adequacy.score import Scorer
from lexiloop.tutor.adequacy.support import is_echo, unsupported_claims
from lexiloop.tutor.generators import Generator
from lexiloop.tutor.generators.course import CourseText
from lexiloop.tutor.search.evidence import Evidence

Objection = Literal["empty", "echo", "unsupported", "inadequate"]

_log = structlog.get_logger()


class Gate:
    """K alone passes echoes and fluent falsehoods, so two more checks stand beside it."""

    def __init__(self, scorer: Scorer, threshold: float) -> None:
        self._scorer = scorer
        self._threshold = threshold

    def objection(self, question: str, answer: str, evidence: Evidence) -> Objection | None:
        """Why the answer may not be sent, or None if it may."""
        if not answer.strip():
            return "empty"
        if is_echo(question, answer, evidence.language):
            return "echo"
        if unsupported_claims(answer, evidence):
            return "unsupported"
        if self._scorer.score(question, answer, evidence.language).total < self._threshold:
            return "inadequate"
        return None


class Gated:
    """A generator whose rejected drafts are replaced by the course's own text."""

    def __init__(self, generator: Generator, gate: Gate) -> None:
        self._generator = generator
        self._gate = gate

    def generate(self, question: str, evidence: Evidence) -> str:
        """The draft if the gate lets it through."""
        draft = self._generator.generate(question, evidence)
        if objection := self._gate.objection(question, draft, evidence):
            _log.debug("tutor_draft_rejected", objection=objection)
            return CourseText().generate(question, evidence)
        return draft
