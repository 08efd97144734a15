"""Building the files that wait, in the background and one at a time for each teacher."""

from dataclasses import dataclass
from functools import partial

from lexiloop.services.classes.access import taught
from lexiloop.services.classes.notes import limits, work
from lexiloop.services.classes.notes.files import FileView
from lexiloop.services.classes.notes.limits import NotesError
from lexiloop.services.runtime.context import AppContext
from lexiloop.services.runtime.errors import StaleError
from lexiloop.services.runtime.learner import Learner
from lexiloop.services.runtime.transaction import Transaction
from lexiloop.storage.classes import notes_files
from lexiloop.storage.tables.class_notes import NotesFile

WORKFLOW = "build-notes"


@dataclass(frozen=True)
class Upload:
    class_id: int
    file_id: int
    name: str
    telegram_id: str


async def order(context: AppContext, teacher_id: int | None = None) -> None:
    """Queue the next file of this teacher, or of each. One that is queued already stays so."""
    if context.jobs is None:
        return
    waiting = await context.database.read(
        lambda session: [
            (teacher, row.file_id, row.sent_at)
            for teacher, row in notes_files.first_waiting(session, teacher_id).items()
        ]
    )
    for teacher, file_id, sent_at in waiting:
        # The time is in the key because ids come round again after a backup is restored.
        await context.jobs.enqueue(WORKFLOW, f"{file_id}-{sent_at:%FT%T}", teacher, file_id)


def upload(tx: Transaction, file_id: int) -> Upload:
    row = _waiting(tx, file_id)
    return Upload(row.class_id, file_id, row.name, row.upload or "")


async def build(teacher: Learner, file: Upload, data: bytes) -> FileView:
    # The slot is not the teacher's own, so even their own import does not wait for this.
    built = await teacher.context.workers.run(
        limits.BUILD,
        f"notes file {file.file_id}",
        limits.BUILD_LIMITS,
        partial(work.build, file.file_id, file.name, data),
    )
    return await teacher.write(_store, file.file_id, built)


def give_up(tx: Transaction, file_id: int) -> None:
    """The file that this one was to replace stays."""
    notes_files.erase(tx.session, _waiting(tx, file_id))


def _store(tx: Transaction, file_id: int, built: work.BuiltCourse) -> FileView:
    row = _waiting(tx, file_id)
    ready = [one for one in notes_files.of_classes(tx.session, [row.class_id]) if not one.upload]
    replaced = [one for one in ready if one.name == row.name or one.file_id == row.replaces_id]
    used = sum(one.findings.characters for one in ready if one.findings and one not in replaced)
    size, limit = built.findings.characters, limits.MAX_CHARACTERS
    if used + size > limit:
        raise NotesError("notes-too-long", size=size, room=limit - used, limit=limit)
    for one in replaced:
        notes_files.erase(tx.session, one)
    row.upload = row.replaces_id = None
    row.language, row.findings = built.language, built.findings
    row.course, row.digest = built.course, built.digest
    return FileView.of(row)


def _waiting(tx: Transaction, file_id: int) -> NotesFile:
    row = notes_files.find(tx.session, file_id)
    if row is None or row.upload is None:
        raise StaleError
    taught(tx, row.class_id)
    return row
