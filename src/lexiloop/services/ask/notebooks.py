"""A class's notes, opened from the database: small ones into a cache, big ones in the worker."""

import threading
from collections import OrderedDict
from contextlib import closing
from dataclasses import dataclass

from sqlalchemy import URL

from lexiloop.services.ask.explanations import Explanation, TutorQuery, consult
from lexiloop.services.classes.notes.work import CONCEPTS
from lexiloop.storage.classes import notes_files
from lexiloop.storage.database import Database
from lexiloop.tutor.answering import Tutor
from lexiloop.tutor.courses.course import Course
from lexiloop.tutor.search.index import Index

# Sizes are in characters of text. A concept takes as much memory as this many.
CONCEPT_SIZE = 300
LARGEST_CACHED = 200_000
CACHE_SIZE = 400_000


@dataclass(frozen=True)
class Notebook:
    """One class's files in one language. Any change to them makes it another notebook."""

    class_id: int
    language: str
    file_ids: tuple[int, ...]
    digests: tuple[str, ...]
    size: int


class TutorCache:
    """Holds the notebooks that were used last, up to a total size. Threads may share it."""

    def __init__(self, size: int) -> None:
        self._size = size
        self._tutors: OrderedDict[Notebook, Tutor] = OrderedDict()
        self._lock = threading.Lock()

    def get(self, notebook: Notebook) -> Tutor | None:
        with self._lock:
            if notebook in self._tutors:
                self._tutors.move_to_end(notebook)
            return self._tutors.get(notebook)

    def put(self, notebook: Notebook, tutor: Tutor) -> None:
        with self._lock:
            self._tutors[notebook] = tutor
            while sum(held.size for held in self._tutors) > self._size:
                self._tutors.popitem(last=False)


def open_notebook(database: Database, notebook: Notebook) -> Tutor:
    stored = database.read_blocking(lambda db: notes_files.courses(db, notebook.file_ids))
    concepts = {one.id: one for course in stored for one in CONCEPTS.validate_json(course)}
    return Tutor(Index(Course("notes", {notebook.language: ""}, concepts)))


def consult_once(url: URL, notebook: Notebook, query: TutorQuery) -> Explanation | None:
    """This runs in the worker, so the main process never holds a big notebook's text."""
    with closing(Database(url)) as database:
        return consult(open_notebook(database, notebook), query, notebook.class_id)
