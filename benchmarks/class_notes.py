"""What a class's notes cost to build, to hold and to search: `python -m benchmarks.class_notes`.

The notes are copies of this project's manual, which is prose with headings, lists and tables.
"""

import asyncio
import resource
import tracemalloc
from contextlib import closing
from datetime import datetime, timezone
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from time import process_time

from lexiloop.services.ask import notebooks
from lexiloop.services.ask.explanations import TutorQuery, consult
from lexiloop.services.classes.notes import limits, work
from lexiloop.services.runtime.worker import run_limited
from lexiloop.storage.accounts import learners
from lexiloop.storage.classes import classes, notes_files
from lexiloop.storage.database import Database, parse_url
from lexiloop.storage.tables import all_tables
from lexiloop.storage.tables.class_notes import NotesFile
from lexiloop.storage.tables.classes import SchoolClass
from lexiloop.tutor.conversation import Conversation

QUERY = TutorQuery("en", "How is a backup restored?", Conversation(), ("en",))
NOW = datetime.now(timezone.utc)


def store(database: Database, file_id: int, characters: int) -> notebooks.Notebook:
    manual = "\n\n".join(path.read_text("utf-8") for path in sorted(Path("docs").rglob("*.md")))
    text = (manual * (characters // len(manual) + 1))[:characters]
    started = process_time()
    built = work.build(file_id, "notes.md", text.encode())
    found = built.findings
    size = found.characters + notebooks.CONCEPT_SIZE * (found.sections + found.terms)
    print(
        f"{found.characters:,} characters, size {size:,}: built in {process_time() - started:.1f} s"
    )
    row = NotesFile(file_id=file_id, class_id=1, name="notes.md", sent_at=NOW, course=built.course)
    database.write_blocking(lambda session: notes_files.add(session, row))
    return notebooks.Notebook(1, built.language, (file_id,), (built.digest,), size)


def in_cache(database: Database, notebook: notebooks.Notebook) -> None:
    consult(notebooks.open_notebook(database, notebook), QUERY)  # This loads the dictionaries.
    started = process_time()
    tutor = notebooks.open_notebook(database, notebook)
    opened = process_time()
    consult(tutor, QUERY)
    print(f"  opened in {opened - started:.3f} s, answered in {process_time() - opened:.3f} s")
    tracemalloc.start()
    tutor = notebooks.open_notebook(database, notebook)
    held = tracemalloc.get_traced_memory()[0]
    tracemalloc.stop()
    print(
        f"  a full cache of such takes {held / notebook.size * notebooks.CACHE_SIZE / 1e6:.1f} MB"
    )


def in_worker(database: Database, notebook: notebooks.Notebook) -> None:
    asking = partial(notebooks.consult_once, database.url, notebook, QUERY)
    before = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
    asyncio.run(run_limited(limits.BUILD_LIMITS, asking))
    spent = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before
    print(f"  answered by a worker in {spent:.1f} s")


def main() -> None:
    with (
        TemporaryDirectory() as folder,
        closing(Database(parse_url(f"sqlite:///{folder}/notes.db"))) as database,
    ):
        all_tables().create_all(database.engine)
        database.write_blocking(lambda session: learners.create(session, 1, "en", NOW))
        row = SchoolClass(teacher_id=1, name="Class", language="en", created_at=NOW)
        database.write_blocking(lambda session: classes.add(session, row))
        in_cache(database, store(database, 1, 150_000))
        in_worker(database, store(database, 2, limits.MAX_CHARACTERS))


if __name__ == "__main__":
    main()
