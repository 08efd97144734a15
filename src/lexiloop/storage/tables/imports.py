"""Imports: what each has yet to write, and what it must take back if it is undone."""

from dataclasses import dataclass
from datetime import datetime
from enum import Enum

from sqlalchemy.orm import Mapped, mapped_column

from lexiloop.learning.shelf import Shelf
from lexiloop.learning.word_state import WordState
from lexiloop.storage.tables.base import NEVER_REUSE_IDS, Base, Packed, belongs_to


class Stage(str, Enum):
    ASKING = "asking"  # Nothing can be added until the learner says which column is which.
    PREVIEW = "preview"
    ADDING = "adding"
    LOOKING_UP = "looking_up"
    PAUSED = "paused"  # The model did not answer.
    DONE = "done"
    UNDOING = "undoing"
    UNDONE = "undone"


class PartKind(str, Enum):
    SETTINGS = "settings"
    WORDS = "words"
    LESSONS = "lessons"
    RECORDS = "records"
    TEXT = "text"
    LIST = "list"
    LOOK_UPS = "look_ups"


@dataclass(frozen=True)
class Source:
    """A file that Telegram keeps, or else pasted text."""

    name: str = ""
    file_id: str | None = None
    text: str = ""
    # The file's tables and the columns that were read from each, as JSON.
    layouts: str = ""


@dataclass(frozen=True)
class Before:
    """A word in the learner's dictionary, as it was before an import changed it."""

    shelf: Shelf
    added_by_learner: bool
    added_at: datetime
    own_answers: tuple[tuple[str, str], ...]
    state: WordState
    example: str | None = None


class Import(Base):
    __tablename__ = "imports"
    __table_args__ = (NEVER_REUSE_IDS,)

    import_id: Mapped[int] = mapped_column(primary_key=True)
    user_id: Mapped[int] = mapped_column(belongs_to("users.user_id"), index=True)
    target_language: Mapped[str]
    native_language: Mapped[str]
    stage: Mapped[Stage]
    created_at: Mapped[datetime]
    changed_at: Mapped[datetime]
    # Kept only until the import is confirmed, so that the file can be read with other columns.
    source: Mapped[Source | None] = mapped_column(Packed(Source))
    # The file's words that the learner had already. A list made of the import needs them too.
    unchanged_word_ids: Mapped[tuple[int, ...] | None] = mapped_column(
        Packed(tuple[int, ...]), deferred=True
    )
    # The message that shows its progress.
    message_id: Mapped[int | None]
    has_failed: Mapped[bool] = mapped_column(default=False)
    parts: Mapped[int] = mapped_column(default=0)
    parts_written: Mapped[int] = mapped_column(default=0)
    added: Mapped[int] = mapped_column(default=0)
    with_progress: Mapped[int] = mapped_column(default=0)
    to_look_up: Mapped[int] = mapped_column(default=0)
    looked_up: Mapped[int] = mapped_column(default=0)
    not_found_count: Mapped[int] = mapped_column(default=0)
    # The first few of them.
    not_found: Mapped[tuple[str, ...]] = mapped_column(Packed(tuple[str, ...]), default=())


class ImportPart(Base):
    """The part of an import that one short transaction writes. That transaction deletes it."""

    __tablename__ = "import_parts"

    import_id: Mapped[int] = mapped_column(belongs_to("imports.import_id"), primary_key=True)
    number: Mapped[int] = mapped_column(primary_key=True)
    kind: Mapped[PartKind]
    content: Mapped[str]


class ImportedWord(Base):
    __tablename__ = "imported_words"

    import_id: Mapped[int] = mapped_column(belongs_to("imports.import_id"), primary_key=True)
    user_word_id: Mapped[int] = mapped_column(
        belongs_to("user_words.user_word_id"), primary_key=True, index=True
    )
    # The word moves to this shelf when the whole import is written.
    shelf: Mapped[Shelf]
    before: Mapped[Before | None] = mapped_column(Packed(Before))
    # This is the value that the import wrote. If the word's differs, the learner has answered
    # since.
    reviewed_at: Mapped[datetime | None]
    # Its id in a JSON export, by which its attempts refer to it.
    source_id: Mapped[int | None] = mapped_column(index=True)


class ImportedRecord(Base):
    """A row of another table that a JSON export brought back."""

    __tablename__ = "imported_records"

    record_id: Mapped[int] = mapped_column(primary_key=True)
    import_id: Mapped[int] = mapped_column(belongs_to("imports.import_id"), index=True)
    table_name: Mapped[str]
    primary_key: Mapped[dict[str, int | str]] = mapped_column(Packed(dict[str, int | str]))
