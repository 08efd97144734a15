"""A teacher adds, replaces, lists and removes the files of a class's notes."""

from dataclasses import dataclass

from lexiloop.exchange.documents.blocks import clean
from lexiloop.services.classes.access import taught
from lexiloop.services.classes.notes import limits
from lexiloop.services.classes.notes.limits import NotesError
from lexiloop.services.classes.notes.pages import NotesPage, page_of
from lexiloop.services.runtime import dialogue
from lexiloop.services.runtime.errors import StaleError
from lexiloop.services.runtime.transaction import Transaction
from lexiloop.storage.classes import class_questions, kept_answers, notes_files
from lexiloop.storage.tables.class_notes import Findings, NotesFile

# The teacher's next file is for a class.
FILE = "notes-file"
# A longer name would crowd the section out of a citation.
_LONGEST_NAME = 60


@dataclass(frozen=True)
class NotesOverview:
    class_id: int
    class_name: str
    files: int
    waiting: int
    kept: int


@dataclass(frozen=True)
class FileView:
    class_id: int
    file_id: int
    name: str
    # Both are None while the file waits to be built.
    language: str | None
    findings: Findings | None

    @staticmethod
    def of(row: NotesFile) -> "FileView":
        return FileView(row.class_id, row.file_id, row.name, row.language, row.findings)


def overview(tx: Transaction, class_id: int) -> NotesOverview:
    return NotesOverview(
        class_id,
        taught(tx, class_id).name,
        len(notes_files.of_classes(tx.session, [class_id])),
        class_questions.count_waiting(tx.session, class_id),
        len(kept_answers.of_classes(tx.session, [class_id])),
    )


def page(tx: Transaction, class_id: int, number: int) -> NotesPage:
    name = taught(tx, class_id).name
    items = [
        (row.file_id, f"⏳ {row.name}" if row.upload else row.name)
        for row in notes_files.of_classes(tx.session, [class_id])
    ]
    return page_of(class_id, name, items, number)


def view(tx: Transaction, class_id: int, file_id: int) -> FileView:
    return FileView.of(_own(tx, class_id, file_id))


def remove(tx: Transaction, class_id: int, file_id: int) -> None:
    notes_files.erase(tx.session, _own(tx, class_id, file_id))


def expect_file(tx: Transaction, class_id: int, replaces_id: int = 0) -> None:
    taught(tx, class_id)
    if replaces_id:
        _own(tx, class_id, replaces_id)
    until = int((tx.now + limits.FILE_AWAITED_FOR).timestamp())
    dialogue.expect(tx, FILE, f"{class_id} {replaces_id} {until}")


def awaiting_class(tx: Transaction) -> int | None:
    """The class that the next file is for. None if it was asked for too long ago."""
    if tx.user.awaiting != FILE:
        return None
    class_id, _, until = map(int, (tx.user.dialogue or "").split())
    return class_id if tx.now.timestamp() <= until else None


def receive(tx: Transaction, name: str, upload: str) -> str:
    """Put a file in line to be built, and return its name. More may follow, as in an album."""
    if (class_id := awaiting_class(tx)) is None:
        raise StaleError
    replaces_id = int((tx.user.dialogue or "").split()[1])
    expect_file(tx, class_id)
    name = clean(name) or "notes"
    if len(name) > _LONGEST_NAME:
        name = f"{name[: _LONGEST_NAME - 20]}…{name[-19:]}"
    rows = notes_files.of_classes(tx.session, [class_id])
    others = {row.name for row in rows if row.name != name and row.file_id != replaces_id}
    if max(len(others), sum(bool(row.upload) for row in rows)) >= limits.MAX_FILES:
        raise NotesError("notes-too-many-files", limit=limits.MAX_FILES)
    row = NotesFile(
        class_id=class_id, name=name, sent_at=tx.now, upload=upload, replaces_id=replaces_id or None
    )
    notes_files.add(tx.session, row)
    return name


def _own(tx: Transaction, class_id: int, file_id: int) -> NotesFile:
    taught(tx, class_id)
    row = notes_files.find(tx.session, file_id)
    if row is None or row.class_id != class_id:
        raise StaleError
    return row
