"""Three ways to word an answer from the retrieved facts, behind one interface."""

from typing import Protocol

from lexiloop.tutor.search.evidence import Evidence


class Generator(Protocol):
    """Words an answer. Only the course's own text is sent without passing the gate."""

    def generate(self, question: str, evidence: Evidence) -> str:
        """The answer in the evidence's language, or "" when there is none to give."""
