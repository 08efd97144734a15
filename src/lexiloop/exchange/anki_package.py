"""Reading Anki's `.apkg` and `.colpkg`, old and new: the notes, and what their fields are for."""

import json
import re
import sqlite3
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import datetime
from zipfile import ZipFile

from lexiloop.exchange.anki_history import LEARNING, NEW, REVIEW, SUSPENDED, read_histories
from lexiloop.exchange.containers import has_tables, open_sqlite, unpack
from lexiloop.exchange.limits import MAX_COLUMNS, Problem, RefusedError, check_rows
from lexiloop.exchange.listing import Line, Sheet

__all__ = ["COLLECTIONS", "LEARNING", "NEW", "REVIEW", "SUSPENDED", "read_package"]

# Newest first. Beside a newer collection, the last holds only a note that asks to update Anki.
COLLECTIONS = ("collection.anki21b", "collection.anki21", "collection.anki2")

# A field that a card shows as text. `{{#Field}}` only tests one, and `{{hint:Field}}` hides it.
_SHOWN_FIELD = re.compile(r"\{\{(?![#^/]|hint:|tts )(?:[^{}:]*:)*([^{}:]+)\}\}")


@dataclass
class _NoteType:
    name: str = ""
    fields: list[str] = field(default_factory=list)
    # The question and the answer of each card.
    templates: list[tuple[str, str]] = field(default_factory=list)

    def on_cards(self) -> list[int]:
        """The first field of each card's question, and the first that its answer adds."""
        found = []
        for question, answer in self.templates:
            asked = self._shown(question)
            found += asked[:1] + [one for one in self._shown(answer) if one not in asked][:1]
        return found

    def _shown(self, template: str) -> list[int]:
        names = map(str.strip, _SHOWN_FIELD.findall(template))
        return [self.fields.index(name) for name in names if name in self.fields]


def read_package(archive: ZipFile, now: datetime) -> list[Sheet]:
    """One sheet for each type of note, since each orders its fields in its own way."""
    name = next(name for name in COLLECTIONS if name in archive.namelist())
    with open_sqlite(unpack(archive, name, is_zstd=name.endswith("b"))) as collection:
        if not has_tables(collection, "notes", "cards", "revlog"):
            raise RefusedError(Problem.DAMAGED)
        check_rows(collection.execute("SELECT count(*) FROM notes").fetchone()[0])
        histories = read_histories(collection, now)
        by_type = defaultdict(list)
        notes = collection.execute("SELECT id, mid, flds FROM notes ORDER BY id")
        for number, (note, note_type, fields) in enumerate(notes, start=1):
            cells = str(fields).split("\x1f")[:MAX_COLUMNS]
            by_type[str(note_type)].append(Line(number, cells, histories.get(note)))
        types = _note_types(collection)
    return [_sheet(lines, types.get(key, _NoteType())) for key, lines in by_type.items()]


def _sheet(lines: list[Line], kind: _NoteType) -> Sheet:
    names: Sequence[str] = kind.fields[:MAX_COLUMNS]
    return Sheet(lines, has_headings=False, label=kind.name, fields=names, on_cards=kind.on_cards())


def _note_types(collection: sqlite3.Connection) -> dict[str, _NoteType]:
    """The notes can be read without their types, so a fault in those refuses nothing."""
    try:
        if has_tables(collection, "notetypes", "fields", "templates"):
            return _new_note_types(collection)
        return _old_note_types(collection) if has_tables(collection, "col") else {}
    except (sqlite3.Error, AttributeError, LookupError, RecursionError, TypeError, ValueError):
        return {}


def _old_note_types(collection: sqlite3.Connection) -> dict[str, _NoteType]:
    [models] = collection.execute("SELECT models FROM col").fetchone()
    return {
        key: _NoteType(
            str(model["name"]),
            [str(one["name"]) for one in model["flds"]],
            [(str(one["qfmt"]), str(one["afmt"])) for one in model["tmpls"]],
        )
        for key, model in json.loads(models).items()
    }


def _new_note_types(collection: sqlite3.Connection) -> dict[str, _NoteType]:
    types: dict[str, _NoteType] = defaultdict(_NoteType)
    for key, name in collection.execute("SELECT id, name FROM notetypes"):
        types[str(key)].name = str(name)
    for key, name in collection.execute("SELECT ntid, name FROM fields ORDER BY ntid, ord"):
        types[str(key)].fields.append(str(name))
    for key, config in collection.execute("SELECT ntid, config FROM templates ORDER BY ntid, ord"):
        types[str(key)].templates.append(_question_and_answer(config))
    return types


def _question_and_answer(config: bytes) -> tuple[str, str]:
    """A template is a Protocol Buffers message that starts with the question and its length."""
    length, at = 0, 1
    for at, byte in enumerate(config[1:5], start=2):
        length |= (byte & 0x7F) << 7 * (at - 2)
        if byte < 0x80:
            break
    question, rest = config[at : at + length], config[at + length :]
    return question.decode(errors="replace"), rest.decode(errors="replace")
