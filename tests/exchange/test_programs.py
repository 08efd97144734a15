"""Files that the real Anki writes, and Kindle's."""

import io
import zipfile
from datetime import datetime, timedelta, timezone

import pytest

from lexiloop.learning.memory import Memory
from tests.exchange.files import NOW, kindle, pairs, read, skipped, zipped

NOTES = {
    ("<b>house</b>", "<i>дом</i>"): "house=дом",
    ("water [sound:water.mp3]", "вода"): "water=вода",
    ('say "hello"', "сказать «привет»"): 'say "hello"=сказать «привет»',
    ("key", "ключ<br>клавиша"): "key=ключ|клавиша",
    ("bread &amp; butter", "хлеб&nbsp;с маслом"): "bread & butter=хлеб с маслом",
    ("milk", '<div>молоко</div><div><span style="color: red;">Я пью молоко.</span></div>'): (
        "milk=молоко"
    ),
    ("key", "тональность"): "key=тональность",
    ('кошка / кот <img src="cat.png">', "cat"): "cat=кошка|кот",
}


def oldest_package(anki):
    with zipfile.ZipFile(io.BytesIO(anki.package(legacy=True))) as archive:
        return zipped({"collection.anki2": archive.read("collection.anki21"), "media": "{}"})


@pytest.mark.parametrize(
    "export",
    [
        lambda anki: anki.package(),
        lambda anki: anki.package(legacy=True),
        oldest_package,
        lambda anki: anki.plain_text(),
        lambda anki: anki.plain_text().replace(b":tab\n", b":tab\t\t\n").replace(b"6\n", b"6\t\n"),
    ],
    ids=["new", "legacy", "oldest", "text", "text saved by Excel"],
)
def test_every_export_of_anki_gives_the_same_words(anki, export):
    for fields in NOTES:
        anki.add(*fields, tags=["food"])
    assert pairs(export(anki)) == list(NOTES.values())


def test_cloze_and_picture_notes_are_skipped_by_their_numbers(anki):
    anki.add("cat", "кот")
    anki.add("The {{c1::cat}} sleeps.", kind="Cloze")
    anki.add('<img src="dog.png">', "пёс")
    assert skipped(read(anki.package())) == [("2", "CLOZE"), ("3", "NO_WORD")]


def test_ankis_own_memory_state_carries_over(anki):
    anki.collection.set_config("fsrs", True)
    known, begun, _, suspended = (
        anki.add(*pair) for pair in (("a", "а"), ("be", "бэ"), ("do", "до"), ("go", "го"))
    )
    anki.answer(known, 4)
    anki.answer(begun, 1)
    anki.collection.sched.suspend_cards(suspended.card_ids())
    later = datetime.now(timezone.utc) + timedelta(days=3)
    first, second, third, fourth = (one.history for one in read(anki.package(), now=later).items)
    assert first.memory.stability == pytest.approx(known.cards()[0].memory_state.stability, 1e-3)
    assert (first.graduated, second.graduated) == (True, False)
    assert second.memory.stability < 1
    assert (third.memory, third.suspended, fourth.suspended) == (None, False, True)


def test_answers_under_the_old_scheduler_are_replayed_by_day(anki):
    database, now = anki.collection.db, datetime.now(timezone.utc)  # Anki refuses the future.
    for word, eases in (("sun", (3, 3, 3, 3)), ("moon", (3, 3, 3, 1))):
        [card] = anki.add(word, "светило").card_ids()
        database.execute("UPDATE cards SET type = 2, queue = 2, ivl = 9 WHERE id = ?", card)
        for days, ease in zip((60, 57, 45, 5), eases, strict=True):
            at = int((now - timedelta(days=days)).timestamp() * 1000) + len(word)
            row = (at, card, ease, int(days < 60))  # The first is a learning step.
            database.execute("INSERT INTO revlog VALUES (?, ?, 0, ?, 1, 1, 2500, 0, ?)", *row)
    remembered, forgotten = (one.history.memory for one in read(anki.package(), now=now).items)
    assert remembered.reviewed_on == forgotten.reviewed_on == now.date() - timedelta(days=5)
    assert remembered.stability > 40 > 10 > forgotten.stability


def test_a_card_without_a_log_keeps_its_interval(anki):
    [card] = anki.add("sun", "солнце").card_ids()
    change = "UPDATE cards SET type = 2, queue = 2, ivl = 90, mod = ? WHERE id = ?"
    anki.collection.db.execute(change, int(NOW.timestamp()), card)
    assert read(anki.package()).items[0].history.memory == Memory(90, 5, NOW.date())


def test_kindle_gives_stems_with_their_sentences():
    data = kindle(
        ("houses", "house", "en", "The houses were dark. "),
        ("Hunde", "Hund", "de", "Die Hunde bellen."),
        ("house", "house", "en-GB", "A house."),
        ("ere", None, "en", None),
    )
    listing = read(data, "vocab.db")
    assert pairs(data) == ["house=", "ere="]
    assert listing.items[0].foreign.example == "The houses were dark."
    assert skipped(listing) == [("2", "OTHER_LANGUAGE"), ("3", "REPEATED")]
