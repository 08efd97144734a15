"""Reads a course folder and reports every mistake in it by file and line."""

import re
from collections.abc import Iterator, Mapping
from graphlib import CycleError, TopologicalSorter
from pathlib import Path
from typing import Any

from pydantic import ValidationError
from rapidfuzz import process

from lexiloop.tutor.courses.course import HIERARCHIES, RELATIONS, Concept, Course
from lexiloop.tutor.courses.documents import CourseError, CourseFile, Place

BUILT_IN = Path(__file__).parent / "built_in"
MAX_MISTAKES_SHOWN = 20
LANGUAGE_CODE = re.compile(r"[a-z]{2,3}(-[a-z0-9]+)?")

_PROBLEMS = {
    "missing": "is missing",
    "extra_forbidden": "is neither a known field nor a language of course.yaml",
    "string_type": "must be text (put it in quotes if it holds ': ')",
    "string_pattern_mismatch": "must be lower-case Latin letters and digits, joined by hyphens",
    "tuple_type": "must be a list, such as [one, two]",
    "dict_type": "must hold 'name: value' lines",
    "model_type": "must hold 'name: value' lines",
}


def built_in_courses() -> list[str]:
    """The names of the courses that come with Lexiloop."""
    return sorted(path.parent.name for path in BUILT_IN.glob("*/course.yaml"))


def course_folder(course: str) -> Path:
    """Where a course lies. A built-in name wins; write `./english` for a folder of that name."""
    if course.lower() in built_in_courses():
        return BUILT_IN / course.lower()
    folder = Path(course).expanduser()
    if not (folder / "course.yaml").is_file():
        raise CourseError(
            f"'{course}' is neither a built-in course ({', '.join(built_in_courses())}) "
            "nor a folder with a course.yaml"
        )
    return folder.resolve()


def load_course(course: str, may_be_empty: bool = False) -> Course:
    """Read and check a course, given its built-in name or its folder."""
    folder = course_folder(course)
    reader = _Reader(read_titles(folder))
    for path in chapter_files(folder):
        reader.read_chapter(path)
    mistakes = reader.mistakes or [*reader.unknown_targets(), *reader.cycles()]
    if mistakes:
        hidden = len(mistakes) - MAX_MISTAKES_SHOWN
        more = [f"and {hidden} more"] if hidden > 0 else []
        raise CourseError("\n".join(mistakes[:MAX_MISTAKES_SHOWN] + more))
    if not (reader.concepts or may_be_empty):
        raise CourseError(f"{folder}: no concepts; add a .yaml file that lists some")
    return Course(folder.name, reader.titles, reader.concepts)


def chapter_files(folder: Path) -> list[Path]:
    """The files that list a course's concepts, in order."""
    files = (path for path in folder.iterdir() if path.suffix.lower() in {".yaml", ".yml"})
    return sorted(path for path in files if path.name != "course.yaml" and path.name[0] != ".")


def read_titles(folder: Path) -> dict[str, str]:
    """A course's title in each of its languages."""
    document = CourseFile(folder / "course.yaml")
    titles = document.content.get("title") if isinstance(document.content, dict) else None
    if not isinstance(titles, dict) or not all(
        LANGUAGE_CODE.fullmatch(language) and isinstance(title, str)
        for language, title in titles.items()
    ):
        problem = "give a title for each language code, such as 'title: {en: Astronomy}'"
        raise CourseError(document.mistake(["title"], problem))
    return titles


class _Reader:
    """Collects concepts, where each was written, and the mistakes met on the way."""

    def __init__(self, titles: Mapping[str, str]) -> None:
        self.titles = titles
        self.concepts: dict[str, Concept] = {}
        self.mistakes: list[str] = []
        self._sources: dict[str, tuple[CourseFile, int]] = {}

    def read_chapter(self, path: Path) -> None:
        try:
            document = CourseFile(path)
        except CourseError as error:
            self.mistakes.append(str(error))
            return
        items = document.content or []
        if not isinstance(items, list) or not all(isinstance(item, dict) for item in items):
            self.mistakes.append(document.mistake([], "start each concept with '- id: its-id'"))
            return
        for position, fields in enumerate(items):
            self.mistakes += [
                document.mistake((position, *place), problem)
                for place, problem in self._add(fields, document, position)
            ]

    def _add(
        self, fields: dict[str, Any], document: CourseFile, position: int
    ) -> Iterator[tuple[Place, str]]:
        entries = {language: fields.pop(language) for language in self.titles if language in fields}
        for language in self.titles:
            if language not in entries:
                yield (), f"the '{language}' block is missing"
        try:
            concept = Concept.model_validate({**fields, "entries": entries})
        except ValidationError as error:
            for detail in error.errors():
                place = tuple(step for step in detail["loc"] if step != "entries")
                field = ".".join(step for step in place if isinstance(step, str))
                yield place, f"'{field}' {_PROBLEMS.get(detail['type'], detail['msg'])}"
            return
        if concept.id in self.concepts:
            yield ("id",), f"'{concept.id}' is already in {self._sources[concept.id][0].path.name}"
            return
        self.concepts[concept.id] = concept
        self._sources[concept.id] = (document, position)

    def unknown_targets(self) -> Iterator[str]:
        for concept in self.concepts.values():
            for place, target in _references(concept):
                if target == concept.id:
                    yield self._mistake(concept.id, place, f"'{target}' refers to itself")
                elif target not in self.concepts:
                    near = process.extractOne(target.lower(), list(self.concepts), score_cutoff=80)
                    hint = f"; did you mean '{near[0]}'?" if near else ""
                    yield self._mistake(concept.id, place, f"no concept has id '{target}'{hint}")

    def cycles(self) -> Iterator[str]:
        for relation in HIERARCHIES:
            targets = {
                concept.id: [other for other in getattr(concept, relation) if other != concept.id]
                for concept in self.concepts.values()
            }
            try:
                TopologicalSorter(targets).prepare()
            except CycleError as error:
                circle = error.args[1][::-1]
                problem = f"'{relation}' goes in a circle: {' → '.join(circle)}"
                yield self._mistake(circle[0], (relation,), problem)

    def _mistake(self, concept: str, place: Place, problem: str) -> str:
        document, position = self._sources[concept]
        return document.mistake((position, *place), problem)


def _references(concept: Concept) -> Iterator[tuple[Place, str]]:
    for relation in RELATIONS:
        for position, target in enumerate(getattr(concept, relation)):
            yield (relation, position), target
    for language, entry in concept.entries.items():
        for target in entry.differences:
            yield (language, "differences", target), target
