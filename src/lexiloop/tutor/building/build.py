"""The steps of a build: read the notes, find concepts, relate them, and update the folder."""

from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from pathlib import Path

from lexiloop.errors import LexiloopError
from lexiloop.exchange.documents import Cause, Document, DocumentError, read_document
from lexiloop.exchange.documents.blocks import clean
from lexiloop.tutor.building.draft import DraftConcept
from lexiloop.tutor.building.files import MAX_NOTES_BYTES
from lexiloop.tutor.building.finding.relations import add_relations
from lexiloop.tutor.building.finding.sections import sections_of
from lexiloop.tutor.building.finding.terms import with_terms
from lexiloop.tutor.building.finding.wording import language_of, wording_for
from lexiloop.tutor.building.model import ModelAdviser, fingerprint, follow_advice
from lexiloop.tutor.building.report import BuildReport, FileReport
from lexiloop.tutor.building.saving.folder import Folder, open_folder
from lexiloop.tutor.building.saving.updating import Update
from lexiloop.tutor.courses.loading import LANGUAGE_CODE

Progress = Callable[[str], None]


@dataclass(frozen=True)
class _Notes:
    document: Document
    language: str
    length: int


def build_course(
    files: Iterable[tuple[str, bytes]],
    path: Path,
    title: str | None = None,
    language: str | None = None,
    adviser: ModelAdviser | None = None,
    progress: Progress = lambda _: None,
) -> BuildReport:
    """Add these files, given as names and bytes, to the course in a folder, or update them in it.

    A file that cannot be read is reported. If none can, `LexiloopError` says why.
    """
    if language and not LANGUAGE_CODE.fullmatch(language := language.lower()):
        raise LexiloopError(f"'{language}' is no language code, such as en, es or ru.")
    folder = open_folder(path)
    report = BuildReport(folder.path)
    notes = _read(files, report, progress)
    report.language = _set_language(folder, notes, title, language)
    chapters = {}
    for name, one in notes.items():
        progress(f"Finding the concepts of {name}")
        sections = sections_of(one.document, name, wording_for(report.language))
        chapters[name] = with_terms(sections, one.language)
        report.files.append(_describe(name, one, chapters[name]))
    update = Update(folder, chapters, report)
    drafts = [draft for chapter in chapters.values() for draft in chapter]
    progress(f"Relating {len(drafts)} concepts")
    add_relations(drafts, update.other_names(), report.language)
    if adviser:
        unasked = [draft for draft in drafts if fingerprint(draft) not in folder.record.advice]
        folder.record.advice |= adviser.advise(unasked, progress)
        report.model_failure = adviser.failure.value if adviser.failure else ""
    report.advised = follow_advice(drafts, folder.record.advice)
    progress(f"Writing {folder.path}")
    update.save()
    return report


def _read(
    files: Iterable[tuple[str, bytes]], report: BuildReport, progress: Progress
) -> dict[str, _Notes]:
    notes: dict[str, _Notes] = {}
    for given, data in files:
        name = clean(given)[-200:] or "notes"
        if name in notes:
            raise LexiloopError(f"Two files are called {name}. Rename one, since answers cite it.")
        progress(f"Reading {name}")
        try:
            notes[name] = _notes(data, name)
        except DocumentError as error:
            report.refused[name] = error
    if not notes:
        reasons = (f"{name}: {error}" for name, error in report.refused.items())
        raise LexiloopError("\n".join(["Nothing was built: no file could be read.", *reasons]))
    return notes


def _notes(data: bytes, name: str) -> _Notes:
    document = read_document(data, name, MAX_NOTES_BYTES)
    prose = document.prose
    language = language_of(prose)
    if not sections_of(document, name, wording_for(language)):  # It has nothing but headings.
        raise DocumentError(Cause.EMPTY)
    return _Notes(document, language, len(prose))


def _set_language(
    folder: Folder, notes: dict[str, _Notes], title: str | None, language: str | None
) -> str:
    """The language of most of the notes. A new course gets its title in it."""
    lengths: Counter[str] = Counter()
    for one in notes.values():
        lengths[one.language] += one.length
    chosen = language or lengths.most_common(1)[0][0]
    if not folder.titles:
        first, *others = notes.values()
        name = folder.path.name if others else first.document.title
        folder.titles = {chosen: clean(title or name) or folder.path.name}
    elif language and language not in folder.titles:
        raise LexiloopError(f"The course in {folder.path} is not in '{language}'.")
    return chosen if chosen in folder.titles else next(iter(folder.titles))


def _describe(name: str, notes: _Notes, drafts: list[DraftConcept]) -> FileReport:
    counts = Counter[str](block.kind for block in notes.document.blocks)
    counts.update("defined term" if draft.is_term else "section" for draft in drafts)
    return FileReport(name, notes.language, counts, notes.document.unread)
