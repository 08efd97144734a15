"""Builds one file into concepts that are stored as JSON, and put together with others later."""

from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from lexiloop.errors import LexiloopError
from lexiloop.exchange.documents import Cause, DocumentError, read_document
from lexiloop.tutor.building.build import build_course
from lexiloop.tutor.building.report import FileReport
from lexiloop.tutor.courses.course import RELATIONS, Concept, Course
from lexiloop.tutor.courses.documents import CourseError
from lexiloop.tutor.courses.loading import load_course


@dataclass(frozen=True)
class BuiltFile:
    course: Course
    report: FileReport


def build_file(name: str, data: bytes, prefix: str) -> BuiltFile:
    """The concepts' ids are the prefix and a number. Raises `DocumentError` or `CourseError`."""
    with TemporaryDirectory() as temporary:
        folder = Path(temporary, "course")
        try:
            report = build_course([(name, data)], folder)
        except CourseError:
            raise
        except LexiloopError:
            read_document(data, name)  # This raises the cause in a form that can be translated.
            raise DocumentError(Cause.EMPTY) from None
        course = load_course(str(folder))
    ids = {old: f"{prefix}{number}" for number, old in enumerate(course.concepts)}
    concepts = {ids[old]: _renamed(concept, ids) for old, concept in course.concepts.items()}
    return BuiltFile(Course(course.name, course.titles, concepts), report.files[0])


def _renamed(concept: Concept, ids: dict[str, str]) -> Concept:
    relations = {name: tuple(ids[old] for old in getattr(concept, name)) for name in RELATIONS}
    entries = {
        language: entry.model_copy(
            update={"differences": {ids[old]: text for old, text in entry.differences.items()}}
        )
        for language, entry in concept.entries.items()
    }
    return concept.model_copy(update={"id": ids[concept.id], "entries": entries, **relations})
