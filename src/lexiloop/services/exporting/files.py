"""Writing an export. This may run in another process, so it opens the database for itself."""

from contextlib import closing
from dataclasses import dataclass
from datetime import datetime
from enum import Enum

from sqlalchemy import URL

from lexiloop.exchange.account import write_account
from lexiloop.exchange.anki_deck import write_deck
from lexiloop.exchange.exported_word import ExportedWord
from lexiloop.exchange.spreadsheet import write_csv
from lexiloop.learning.shelf import Shelf
from lexiloop.storage.accounts import exports
from lexiloop.storage.database import Database
from lexiloop.storage.tables.words import UserWord


class Format(str, Enum):
    CSV = "csv"
    ANKI = "apkg"
    JSON = "json"


@dataclass(frozen=True)
class ExportRequest:
    """Whose words to write, and what to call things in their language."""

    user_id: int
    profile_id: int
    foreign: str
    native: str
    interface: str
    now: datetime
    deck: str
    header: tuple[str, ...]


def write_file(url: URL, order: ExportRequest, kind: Format) -> tuple[str, bytes]:
    """The file's name and its content."""
    day = order.now.date().isoformat()
    with closing(Database(url)) as database:
        if kind is Format.JSON:
            tables = database.read_blocking(lambda s: exports.all_rows(s, order.user_id))
            return write_account(tables, f"lexiloop-{day}", order.now)
        words = database.read_blocking(
            lambda s: [_exported(row, order) for row in exports.visible_words(s, order.profile_id)]
        )
    name = f"lexiloop-{order.foreign}-{day}.{kind.value}"
    if kind is Format.CSV:
        return name, write_csv(words, order.header, order.interface, order.now.tzinfo)
    return name, write_deck(words, order.deck, order.foreign, order.now)


def _exported(row: UserWord, order: ExportRequest) -> ExportedWord:
    sense, native = row.sense, row.word.translated_into(order.native)
    return ExportedWord(
        key=sense.id or f"word-{row.word_id}",
        foreign=sense[order.foreign],
        native=sense[native],
        accepted=tuple(text for language, text in row.own_answers if language == native),
        topic=sense.topic,
        state=row.state,
        is_parked=row.shelf is Shelf.PARKED,
    )
