"""Writing an Anki deck, with each word's progress."""

import io
import json
import sqlite3
import zlib
from collections.abc import Sequence
from contextlib import closing
from datetime import datetime, time
from html import escape
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZIP_DEFLATED, ZipFile

import genanki

from lexiloop.exchange.anki_package import LEARNING, REVIEW, SUSPENDED
from lexiloop.exchange.exported_word import ExportedWord
from lexiloop.learning.word_state import Mode

_NOTE_TYPE_ID = 1_739_204_611  # Anki knows a type of note by its id, so this must never change.
_FIELDS = ("Word", "Translation", "Example", "Example translation")
_EXAMPLE = "<p><i>{{Example}}</i><br>{{Example translation}}</p>"
_STYLE = ".card { font: 20px sans-serif; text-align: center; }"
_LEARNING_BY_DAY = 3  # a card's `queue`
_USUAL_EASE = 2500


def write_deck(words: Sequence[ExportedWord], name: str, language: str, now: datetime) -> bytes:
    """A note for each word, and a card for each direction."""
    deck, note_type = genanki.Deck(2**30 + zlib.crc32(name.encode()) // 4, name), _note_type()
    guids = [genanki.guid_for("lexiloop", language, word.key) for word in words]
    for due, (guid, word) in enumerate(zip(guids, words, strict=True)):
        texts = (word.word, word.translations, word.foreign.example, word.native.example)
        fields = [escape(" ".join(text.split()), quote=False) for text in texts]
        tags = [tag for tag in (word.foreign.level, word.topic) if tag]
        deck.add_note(genanki.Note(note_type, fields, tags=tags, guid=guid, due=due))

    with TemporaryDirectory() as folder:
        path = Path(folder) / "collection.anki2"
        with closing(sqlite3.connect(path)) as collection, collection:
            ids = count(int(now.timestamp() * 1000) - 3 * len(words))
            genanki.Package(deck).write_to_db(collection.cursor(), now.timestamp(), ids)
            _schedule(collection, dict(zip(guids, words, strict=True)), now)
        with ZipFile(packed := io.BytesIO(), "w", ZIP_DEFLATED) as archive:
            archive.write(path, path.name)
            archive.writestr("media", "{}")
    return packed.getvalue()


def _note_type() -> genanki.Model:
    def template(asked: str, answer: str) -> dict[str, str]:
        back = f"{{{{FrontSide}}}}<hr id=answer>{{{{{answer}}}}}{_EXAMPLE}"
        return {"name": asked, "qfmt": f"{{{{{asked}}}}}", "afmt": back}

    templates = [template("Word", "Translation"), template("Translation", "Word")]
    fields = [{"name": name} for name in _FIELDS]
    return genanki.Model(_NOTE_TYPE_ID, "Lexiloop", fields, templates, _STYLE)


def _schedule(
    collection: sqlite3.Connection, words: dict[str, ExportedWord], now: datetime
) -> None:
    """genanki writes only new cards."""
    # Due days count from the collection's creation, and only the second scheduler is accepted.
    created, settings = collection.execute("SELECT crt, conf FROM col").fetchone()
    collection.execute(
        "UPDATE col SET conf = ?", [json.dumps(json.loads(settings) | {"schedVer": 2})]
    )
    first_day = datetime.fromtimestamp(created, now.tzinfo).date()
    for note, guid in collection.execute("SELECT id, guid FROM notes").fetchall():
        state, columns = words[guid].state, dict[str, object]()
        if state.memory and state.next_review_at:
            memory, due = state.memory, state.next_review_at.astimezone(now.tzinfo).date()
            last = min(now, datetime.combine(memory.reviewed_on, time(12), now.tzinfo))
            fsrs = {"s": memory.stability, "d": memory.difficulty, "lrt": int(last.timestamp())}
            is_typed = state.mode is Mode.TYPED
            columns = {
                "type": REVIEW if is_typed else LEARNING,
                "queue": REVIEW if is_typed else _LEARNING_BY_DAY,
                "due": (due - first_day).days,
                "ivl": max(1, (due - memory.reviewed_on).days),
                "factor": _USUAL_EASE,
                "reps": state.run + state.misses,
                "lapses": state.misses,
                "left": int(not is_typed),
                "data": json.dumps(fsrs),
            }
        if words[guid].is_parked:
            columns["queue"] = SUSPENDED
        if columns:
            changes = ", ".join(f"{name} = :{name}" for name in columns)
            collection.execute(
                f"UPDATE cards SET {changes} WHERE nid = :note", columns | {"note": note}
            )
