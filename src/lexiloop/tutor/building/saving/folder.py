"""A course's folder: what it holds, what earlier builds made, and how it is updated."""

import re
import shutil
from dataclasses import dataclass, field
from pathlib import Path
from tempfile import TemporaryDirectory

from pydantic import BaseModel, ValidationError

from lexiloop.tutor.building.draft import Fields
from lexiloop.tutor.building.model import Advice
from lexiloop.tutor.building.saving.chapters import Chapter, dump, read_chapter
from lexiloop.tutor.building.saving.identifiers import slug
from lexiloop.tutor.courses.documents import CourseError
from lexiloop.tutor.courses.loading import BUILT_IN, chapter_files, load_course

RECORD = ".built.json"


class BuildRecord(BaseModel):
    """What a build made of one file of notes. Whatever differs from it is the teacher's edit."""

    chapter: str
    concepts: dict[str, Fields] = {}


class Record(BaseModel):
    files: dict[str, BuildRecord] = {}
    advice: dict[str, Advice] = {}  # The model's, by the fingerprint of what it was shown.


@dataclass
class Folder:
    path: Path
    titles: dict[str, str] = field(default_factory=dict)
    chapters: dict[str, Chapter] = field(default_factory=dict)
    record: Record = field(default_factory=Record)

    @property
    def concepts(self) -> dict[str, Fields]:
        return {
            key: one for chapter in self.chapters.values() for key, one in chapter.concepts.items()
        }

    def chapter_for(self, notes: str) -> tuple[Chapter, dict[str, Fields]]:
        """The chapter for a file of notes, and what the last build put in it.

        A chapter that the teacher deleted is made anew.
        """
        built = self.record.files.get(notes)
        named = next((one for one in self.chapters.values() if one.notes == notes), None)
        if chapter := named or (built and self.chapters.get(built.chapter)):
            return chapter, built.concepts if built else {}
        numbers = (re.match(r"\d{1,4}(?=-)", name) for name in self.chapters)
        number = max((int(found[0]) for found in numbers if found), default=0) + 1
        name = f"{number:02}-{slug(Path(notes).stem)}.yaml"
        self.chapters[name] = Chapter.for_notes(name, notes)
        return self.chapters[name], {}

    def save(self, texts: dict[str, str]) -> None:
        """Write these chapters. Nothing changes unless the whole course then loads."""
        self.path.mkdir(parents=True, exist_ok=True)
        texts = {**texts, RECORD: self.record.model_dump_json()}
        if not (self.path / "course.yaml").exists():
            texts["course.yaml"] = dump({"title": self.titles})
        with TemporaryDirectory(prefix=".building-", dir=self.path) as temporary:
            trial = Path(temporary)
            for path in (*chapter_files(self.path), *self.path.glob("course.yaml")):
                shutil.copy(path, trial)
            for name, text in texts.items():
                (trial / name).write_text(text, "utf-8")
            load_course(str(trial))
            for name in texts:
                old, new = self.path / name, trial / name
                if not old.exists() or old.read_bytes() != new.read_bytes():
                    new.replace(old)


def open_folder(path: Path) -> Folder:
    """A course with mistakes is refused, since edits that cannot be read could not be kept."""
    path = path.expanduser().resolve()
    if path.is_relative_to(BUILT_IN.resolve()):
        raise CourseError("An upgrade would overwrite a built-in course. Choose another folder.")
    if not (path / "course.yaml").exists():
        if path.is_dir() and (others := chapter_files(path)):
            raise CourseError(
                f"{path} holds {others[0].name} but no course.yaml. Choose an empty folder."
            )
        return Folder(path)
    try:
        titles = dict(load_course(str(path), may_be_empty=True).titles)
    except CourseError as error:
        raise CourseError(f"Nothing was built. Correct the course first:\n{error}") from error
    chapters = {file.name: read_chapter(file) for file in chapter_files(path)}
    return Folder(path, titles, chapters, _read_record(path / RECORD))


def _read_record(path: Path) -> Record:
    try:
        return Record.model_validate_json(path.read_bytes()) if path.exists() else Record()
    except ValidationError as error:
        raise CourseError(
            f"{path} is damaged. Delete it, and all the course's text will count as your own."
        ) from error
