"""What a teacher sees of a class's notes."""

from lexiloop.bot.features.class_notes.lists import opening, rows_of
from lexiloop.bot.features.class_notes.taps import OnNotes, on_notes
from lexiloop.bot.features.classes.taps import OnClass
from lexiloop.bot.screen import Screen, back, shorten
from lexiloop.exchange.limits import MAX_FILE_BYTES, MEGABYTE
from lexiloop.languages.texts import Html, Texts, join, paragraphs, tag
from lexiloop.services.classes.notes.files import FileView, NotesOverview
from lexiloop.services.classes.notes.pages import NotesPage

_UNREAD = {
    "scanned pages": "notes-unread-scans",
    "pictures": "notes-unread-pictures",
    "objects": "notes-unread-objects",
    "damaged parts": "notes-unread-damaged",
}
_LONGEST_TOPICS, _PAGES_NAMED = 300, 10


def overview(t: Texts, shown: NotesOverview) -> Screen:
    class_id = shown.class_id
    files = on_notes(t.plain("notes-files-button", count=shown.files), class_id, "files")
    waiting = on_notes(t.plain("notes-waiting-button", count=shown.waiting), class_id, "waiting")
    kept = on_notes(t.plain("notes-kept-button", count=shown.kept), class_id, "kept")
    rows = [
        [waiting] if shown.waiting else [],
        [on_notes(t.plain("notes-add"), class_id, "add"), *[files] * bool(shown.files)],
        [kept] if shown.kept else [],
        [on_notes(t.plain("notes-try"), class_id, "try"), back(t, OnClass(class_id=class_id))],
    ]
    return Screen(paragraphs(tag("b", shown.class_name), t("notes-about")), rows)


def file_prompt(t: Texts, class_id: int, replaced: str | None = None) -> Screen:
    text = paragraphs(
        t("notes-send-instead", name=replaced) if replaced else t("notes-send"),
        t("notes-formats", limit=MAX_FILE_BYTES // MEGABYTE),
    )
    return Screen(text, [[back(t, OnNotes(class_id=class_id))]])


def trial_prompt(t: Texts, class_id: int) -> Screen:
    return Screen(t("notes-try-prompt"), [[back(t, OnNotes(class_id=class_id))]])


def files(t: Texts, page: NotesPage) -> Screen:
    add = on_notes(t.plain("notes-add"), page.class_id, "add")
    rows = rows_of(page, "files", opening(page, "file"))
    rows.append([add, back(t, OnNotes(class_id=page.class_id))])
    return Screen(t("notes-files", name=page.class_name, count=page.total), rows)


def card(t: Texts, file: FileView, is_new: bool = False) -> Screen:
    class_id, file_id = file.class_id, file.file_id
    heading = t("notes-ready", name=file.name) if is_new else tag("b", file.name)
    changes = [on_notes(t.plain("notes-remove"), class_id, "ask-remove", file_id)]
    if found := _found(t, file):
        text = paragraphs(heading, found)
        changes.insert(0, on_notes(t.plain("notes-replace"), class_id, "replace", file_id))
    else:
        text = t("notes-reading", name=file.name)
    ways = [on_notes(t.plain("notes-try"), class_id, "try")]
    return Screen(text, [changes, [*ways, back(t, OnNotes(class_id=class_id, action="files"))]])


def remove_question(t: Texts, file: FileView) -> Screen:
    remove = on_notes(t.plain("notes-remove"), file.class_id, "remove", file.file_id)
    cancel = OnNotes(class_id=file.class_id, action="file", number=file.file_id)
    return Screen(t("notes-remove-question", name=file.name), [[remove, back(t, cancel)]])


def refused(t: Texts, class_id: int, name: str, cause: Html) -> Screen:
    ways = [on_notes(t.plain("notes-add"), class_id, "add"), back(t, OnNotes(class_id=class_id))]
    return Screen(paragraphs(t("notes-not-added", name=name), cause), [ways])


def _found(t: Texts, file: FileView) -> Html | None:
    found, language = file.findings, file.language
    if found is None or language is None:
        return None
    counts = t(
        "notes-found",
        sections=found.sections,
        terms=found.terms,
        language=t.language_name(language),
    )
    topics = t("notes-topics", names=shorten("; ".join(found.first_topics), _LONGEST_TOPICS))
    unread = (
        join([t(_UNREAD[what], count=count), _pages(t, pages)], " ")
        for what, count, pages in found.unread
    )
    return paragraphs(
        join([counts, topics if found.has_headings else t("notes-no-headings")]), join(unread)
    )


def _pages(t: Texts, pages: tuple[int, ...]) -> Html | None:
    named = ", ".join(map(str, pages[:_PAGES_NAMED])) + "…" * (len(pages) > _PAGES_NAMED)
    return t("notes-on-pages", pages=named) if pages else None
