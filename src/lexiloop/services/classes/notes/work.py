"""The part of a build that runs in the worker process."""

import hashlib
from dataclasses import dataclass

from pydantic import TypeAdapter

from lexiloop.services.classes.notes.limits import MAX_CHARACTERS
from lexiloop.storage.tables.class_notes import Findings
from lexiloop.tutor.courses.course import Concept

CONCEPTS = TypeAdapter(list[Concept])
_TOPICS_NAMED = 5


@dataclass(frozen=True)
class BuiltCourse:
    language: str
    findings: Findings
    # It is empty if the file is too long to be kept.
    course: str
    digest: str


def concept_prefix(file_id: int) -> str:
    """How the ids of a file's concepts begin, so that no two files share one."""
    return f"n{file_id}-"


def build(file_id: int, name: str, data: bytes) -> BuiltCourse:
    from lexiloop.tutor.building.stored import build_file  # The main process never needs it.

    built = build_file(name, data, concept_prefix(file_id))
    course, counts = built.course, built.report.counts
    language = course.languages[0]
    findings = Findings(
        sum(len(passage.text) for passage in course.passages()),
        counts["section"],
        counts["defined term"],
        tuple(course.name_of(one, language) for one in list(course.concepts)[:_TOPICS_NAMED]),
        bool(counts["heading"]),
        tuple((part.what, part.count, part.pages) for part in built.report.unread),
    )
    concepts = list(course.concepts.values())
    is_kept = findings.characters <= MAX_CHARACTERS
    stored = CONCEPTS.dump_json(concepts, exclude_defaults=True) if is_kept else b""
    return BuiltCourse(language, findings, stored.decode(), hashlib.sha256(stored).hexdigest())
