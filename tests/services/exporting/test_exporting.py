"""CSV for Excel and a deck for Anki."""

import csv
import io
from datetime import datetime, timedelta, timezone

import pytest

from lexiloop.exchange import outgoing
from lexiloop.exchange.exported_word import ExportedWord
from lexiloop.exchange.spreadsheet import write_csv
from lexiloop.lexicon.sense import Entry
from lexiloop.services.runtime.learner import Learner
from lexiloop.services.words import lookup
from tests.exchange.files import pairs


async def exported(person, kind):
    await person.say("/export")
    _, name, data = (await person.tap(kind)).file
    return name, data


@pytest.mark.parametrize(
    ("native", "target", "header"),
    [
        ("en", "es", '"Spanish","English","Example"'),
        ("ru", "en", '"Английский";"Русский";"Пример"'),
        ("es", "ru", '"Ruso";"Español";"Ejemplo"'),
    ],
)
async def test_csv_suits_the_learners_excel_and_adds_nothing_when_sent_back(
    newcomer, held, native, target, header
):
    person = newcomer()
    await person.register(native, target, "A1")
    name, data = await exported(person, "CSV")
    assert name == f"lexiloop-{target}-2027-03-10.csv"
    assert data.startswith(f"\ufeff{header}".encode())
    assert data.count(b"\r\n") == len(held(person)) + 1
    preview = await person.upload(name, data)
    assert not any(button["callback_data"].endswith(":add") for button in preview.buttons)


@pytest.mark.parametrize("text", ["=SUM(A1)", "+cmd", "-ing", "@at", "\t=tab", "a,=b", 'a;"=b'])
@pytest.mark.parametrize("locale", ["en", "ru"])
@pytest.mark.parametrize("separator", ",;")
def test_no_cell_runs_as_a_formula_wherever_the_line_is_split(text, locale, separator):
    entry = Entry(text, example=text)
    data = write_csv([ExportedWord("key", entry, entry)], ["Word"], locale, None)
    rows = csv.reader(io.StringIO(data.decode("utf-8-sig")), delimiter=separator)
    assert not [
        cell for row in rows for cell in row if cell.strip(' "\t').startswith(tuple("=+-@"))
    ]


def test_the_guard_against_formulas_comes_off_again():
    word = ExportedWord("key", Entry("-ness"), Entry("-ость", synonyms=("-ота",)))
    assert pairs(write_csv([word], ["English", "Russian"], "en", None)) == ["-ness=-ость|-ота"]


@pytest.mark.settings(words_per_lesson=3)
async def test_the_real_anki_imports_the_deck_with_its_progress(masha, anki, held, sql, clock):
    clock.now = datetime.now(timezone.utc)  # Anki has a clock of its own.
    await masha.take_lesson()
    await masha.say("/import a < b - меньше\nhouse - дом\nzorb - зорб")
    await masha.tap("Add")
    today = clock.now.toordinal()
    of_word = "WHERE added_by_learner AND word_id IN (SELECT word_id FROM words WHERE word = :word)"
    sql(f"UPDATE user_words SET shelf = 'parked' {of_word}", word="zorb")
    sql(
        "UPDATE user_words SET status = 'reviewing', stability = 30, difficulty = 4, "
        f"memory_day = :today, next_review_at = :due {of_word}",
        word="a < b",
        today=today,
        due=f"{datetime.now(timezone.utc) + timedelta(days=40):%F %T}",
    )
    _, data = await exported(masha, "Anki")

    assert len(anki.take_in(data).new) == len(held(masha))
    known = anki.note("a &lt; b").cards()
    assert [card.memory_state.stability for card in known] == [30, 30]
    assert known[0].due - anki.collection.sched.today in (39, 40, 41)
    assert "меньше" in known[0].answer()
    assert "меньше" in known[1].question()
    assert len(anki.collection.find_cards("is:suspended")) == 2
    assert len(anki.collection.find_cards("is:learn")) == 6
    assert anki.collection.fix_integrity()[1]
    assert len(anki.take_in((await exported(masha, "Anki"))[1]).new) == 0


@pytest.mark.settings(words_per_lesson=3)
async def test_the_deck_imports_back_with_its_memory(masha, russian, sql):
    await masha.take_lesson(miss=[1])
    other = await russian()
    await other.upload(*await exported(masha, "Anki"))
    await other.tap("Add")
    rows = sql(
        "SELECT word_id, status, stability, difficulty, memory_day FROM user_words "
        "WHERE stability > 0 ORDER BY profile_id, word_id"
    )
    assert len(rows) == 6
    assert rows[:3] == rows[3:]


def test_the_exported_words_former_name_still_works():
    assert outgoing.Outgoing is ExportedWord


async def test_a_typed_word_is_cleaned_as_an_imported_one_is(masha, held):
    await masha.say("/add <b>zo\x07r\u200bb</b> - **зо\u2066рб**")
    assert "zorb" in held(masha)


async def test_ones_own_export_adds_nothing_whatever_was_typed(context, masha):
    typed = [
        "zo\x07rb - зо\u202eрб", "<i>blip</i> - блип", "1. quux - квукс", "snarf [sna:f] - снарф",
        "frob|nitz - фроб/ниц", "a&amp;amp;zz - азз", "it’zz - итзз", "zum, zam - зум, зам",
    ]  # fmt: skip
    for text in typed:
        await masha.say(f"/add {text}")
    # The first release stored such text as it was typed.
    await Learner(context, masha.id).write(lookup.add_pair, "<b>gl\x07orp</b>", "гло\u200bрп")
    preview = await masha.upload(*await exported(masha, "CSV"))
    assert "New: 0" in preview.text
    assert "Skipped: 0" in preview.text
