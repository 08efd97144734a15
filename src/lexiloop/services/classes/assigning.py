"""A teacher's assignments: a draft becomes one when it gets its date."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, timedelta

from lexiloop.languages.spelling import bare
from lexiloop.languages.texts import FALLBACK
from lexiloop.lexicon.sense import translated_into
from lexiloop.services.classes.access import taught
from lexiloop.services.classes.limits import (
    MAX_ASSIGNMENT_WORDS,
    MAX_ASSIGNMENTS,
    MAX_CLASS_WORDS,
    MAX_DAYS_AHEAD,
    MAX_NAME,
    ClassError,
    checked_name,
    tidy,
)
from lexiloop.services.classes.views import ClassName
from lexiloop.services.lists import library, sharing
from lexiloop.services.lists.library import ListSummary
from lexiloop.services.runtime import dialogue
from lexiloop.services.runtime.errors import StaleError
from lexiloop.services.runtime.transaction import Transaction
from lexiloop.storage.classes import assignments, handouts
from lexiloop.storage.tables.classes import Assignment
from lexiloop.storage.tables.lists import ListWord

WORDS, DATE = "class-words", "class-date"

_WORDS_IN_A_TITLE = 3


@dataclass(frozen=True)
class Undated:
    """A draft, or an assignment whose date is being changed."""

    class_id: int
    assignment_id: int
    title: str
    pairs: list[tuple[str, str]]
    is_draft: bool
    today: date

    @property
    def last_day(self) -> date:
        return self.today + timedelta(days=MAX_DAYS_AHEAD)


@dataclass(frozen=True)
class WordSources:
    """Where an assignment's words can come from."""

    about: ClassName
    lists: list[ListSummary]
    # The language of the translations that the teacher types, and the others that it could be.
    native: str
    others: list[str]


def await_words(tx: Transaction, class_id: int, native: str | None = None) -> WordSources:
    about = ClassName.of(taught(tx, class_id))
    offered = [code for code in tx.context.languages if code != about.language]
    if not offered or native not in (None, *offered):
        raise StaleError
    # Whoever teaches their own language most likely goes on with the translations they used last.
    last = assignments.last_languages(tx.session, class_id)
    likely = (native, tx.user.native_language, *last, FALLBACK)
    native = next((code for code in likely if code in offered), None) or offered[0]
    dialogue.expect(tx, WORDS, f"{class_id} {native}")
    others = [code for code in offered if code != native]
    return WordSources(about, library.owned(tx, about.language), native, others)


def draft_from_list(tx: Transaction, class_id: int, list_id: int) -> Undated:
    """Students get the list as it would be shared, so its sentences stay private by default."""
    summary = library.summary(tx, list_id)
    if summary.language != taught(tx, class_id).language:
        raise StaleError
    _check_size(summary.size)
    copy = sharing.snapshot(tx, list_id)
    return draft(tx, class_id, copy.name, copy.words, copy.native)


def draft(
    tx: Transaction, class_id: int, title: str, words: Sequence[ListWord], native: str
) -> Undated:
    """Keep the words until they get a date. The teacher sees them translated into `native`."""
    language = taught(tx, class_id).language
    _check_room(tx, class_id, len(words))
    labelled = [(*_pair(one, language, native), one) for one in words]
    if not (title := tidy(title)):
        title = ", ".join(word for word, *_ in labelled[:_WORDS_IN_A_TITLE])
        title += "…" if len(words) > _WORDS_IN_A_TITLE else ""
    title = title if len(title) <= MAX_NAME else f"{title[: MAX_NAME - 1]}…"
    row = assignments.replace_draft(tx.session, class_id, title, labelled, tx.now)
    return await_date(tx, class_id, row.assignment_id)


def undated(tx: Transaction, class_id: int, assignment_id: int) -> Undated:
    row = _own(tx, class_id, assignment_id)
    pairs = assignments.pairs(tx.session, assignment_id)
    return Undated(class_id, assignment_id, row.title, pairs, row.due_on is None, tx.today)


def await_date(tx: Transaction, class_id: int, assignment_id: int) -> Undated:
    dialogue.expect(tx, DATE, f"{class_id} {assignment_id}")
    return undated(tx, class_id, assignment_id)


def set_date(tx: Transaction, class_id: int, assignment_id: int, ordinal: int) -> int | None:
    """Return how many students will be told, or None if it only moved an assignment's date."""
    row = _own(tx, class_id, assignment_id)
    if not 0 <= ordinal - tx.today.toordinal() <= MAX_DAYS_AHEAD:
        raise StaleError
    dialogue.expect(tx, None)
    is_draft = row.due_on is None
    if is_draft:
        _check_room(tx, class_id, row.size)
    row.due_on = date.fromordinal(ordinal)
    return handouts.add_for_class(tx.session, row, tx.now) if is_draft else None


def retitle(tx: Transaction, class_id: int, assignment_id: int, title: str) -> Undated:
    _own(tx, class_id, assignment_id).title = checked_name(title)
    return await_date(tx, class_id, assignment_id)


def withdraw(tx: Transaction, class_id: int, assignment_id: int) -> None:
    """Students keep the words, but the teacher no longer sees anything about them."""
    assignments.erase(tx.session, _own(tx, class_id, assignment_id).assignment_id)


def _check_size(words: int) -> None:
    if not words:
        raise ClassError("class-no-words")
    if words > MAX_ASSIGNMENT_WORDS:
        raise ClassError("class-too-many-words", most=MAX_ASSIGNMENT_WORDS)


def _check_room(tx: Transaction, class_id: int, words: int) -> None:
    _check_size(words)
    sizes = [row.size for row in assignments.of_class(tx.session, class_id)]
    if len(sizes) >= MAX_ASSIGNMENTS or sum(sizes) + words > MAX_CLASS_WORDS:
        raise ClassError("class-no-room", assignments=MAX_ASSIGNMENTS, words=MAX_CLASS_WORDS)


def _own(tx: Transaction, class_id: int, assignment_id: int) -> Assignment:
    row = assignments.find(tx.session, taught(tx, class_id).class_id, assignment_id)
    if row is None:
        raise StaleError
    return row


def _pair(word: ListWord, language: str, native: str) -> tuple[str, str]:
    sense = word.sense
    into = translated_into(sense.entries, language, native)
    return bare(sense[language].lemma), bare(sense[into].lemma)
