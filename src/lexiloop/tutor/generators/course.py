"""The default generator: the teacher's own sentences, put in order."""

from itertools import groupby

from lexiloop.tutor.courses.course import Passage
from lexiloop.tutor.phrases import phrase
from lexiloop.tutor.search.evidence import Evidence


class CourseText:
    """Invents nothing and needs no download."""

    def generate(self, question: str, evidence: Evidence) -> str:
        """One passage a line, and one concept a paragraph."""
        by_concept = groupby(evidence.passages, key=lambda passage: passage.concept)
        return "\n\n".join("\n".join(map(_line, passages)) for _, passages in by_concept)


def _line(passage: Passage) -> str:
    if passage.kind == "recipe":
        return f"{passage.task}:\n{passage.text}"
    if passage.kind == "example" and passage.form != "text":
        return f"{phrase(passage.language, 'example', text='').rstrip()}\n{passage.text}"
    if passage.kind == "example":
        return phrase(passage.language, "example", text=passage.text)
    return passage.text
