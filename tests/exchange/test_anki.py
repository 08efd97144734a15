"""Anki's fields and review logs, checked against the real Anki."""

import time
from datetime import datetime, timedelta, timezone
from random import Random
from unittest.mock import ANY

import genanki
import pytest

from tests.exchange.files import pairs, read

STEP, REVIEW, RELEARNING, FILTERED, MANUAL, RESCHEDULED = range(6)
# Each entry has the days since the one before, its button, kind, interval and factor.
LEARNED = [(0, 3, STEP, -600, 0), (0, 3, STEP, 1, 2500)]
KNOWN = [*LEARNED, *((days, 3, REVIEW, 3 * days, 2500) for days in (2, 6, 20, 60))]
RESET = (5, 0, MANUAL, 0, 0)
LOGS = {
    "whole": KNOWN,
    "reset": [*KNOWN, RESET, (1, 3, STEP, 1, 2500)],
    "reset by an old version": [*KNOWN, (9, 1, STEP, -60, 0), (0, 3, STEP, 1, 2500)],
    "reset, then given a date": [*KNOWN, RESET, (0, 0, MANUAL, 30, 2500)],
    "reset, given a date and answered": [*KNOWN, RESET, (4, 3, REVIEW, 9, 2500)],
    "truncated": [(0, 3, REVIEW, 300, 2500)],
    "truncated under FSRS": [(0, 3, REVIEW, 40, 700), (45, 2, REVIEW, 60, 800)],
    "truncated in a lapse": [(0, 1, REVIEW, -600, 2300), (0, 3, RELEARNING, 2, 2300)],
    "rescheduled": [*KNOWN, (3, 0, MANUAL, 5, 2500), (1, 0, RESCHEDULED, 9, 2500)],
    "crammed": [*KNOWN, (2, 1, FILTERED, -60, 0), (1, 4, FILTERED, 0, 0)],
    "reviewed early": [*KNOWN, (2, 1, FILTERED, -600, 2300)],
    "no log": [],
}


def random_log(random):
    kinds = [STEP, REVIEW, REVIEW, REVIEW, REVIEW, RELEARNING, FILTERED, MANUAL, RESCHEDULED]
    return [
        (
            random.choice([0, 0.3, 0.6, 1, 4, 30]),
            0 if kind >= MANUAL else random.randint(1, 4),
            kind,
            random.choice([-600, 1, 7, 90]),
            random.choice([0, 600, 1300, 2500, 2500]),
        )
        for kind in random.choices(kinds, k=random.randint(1, 12))
    ]


def with_log(anki, word, log):
    [card] = anki.add(word, "слово").card_ids()
    database = anki.collection.db
    database.execute(
        "UPDATE cards SET type = 2, queue = 2, ivl = 30, factor = 2100 WHERE id = ?", card
    )
    at = int((time.time() - 500 * 86_400) * 1000) + card % 100_000 * 50
    for days, button, kind, interval, factor in log:
        at += int(days * 86_400_000) + 1
        row = (at, card, button, interval, factor, kind)
        database.execute("INSERT INTO revlog VALUES (?, ?, 0, ?, ?, 0, ?, 0, ?)", *row)
    return card


def test_every_log_gives_the_memory_that_anki_computes(anki):
    random = Random(1)
    logs = LOGS | {f"random {number}": random_log(random) for number in range(100)}
    cards = {name: with_log(anki, f"word {n}", logs[name]) for n, name in enumerate(logs)}
    theirs = {name: anki.collection.compute_memory_state(card) for name, card in cards.items()}
    for legacy in (False, True):
        items = read(anki.package(legacy), now=datetime.now().astimezone()).items
        ours = [(one.history.memory.stability, one.history.memory.difficulty) for one in items]
        assert dict(zip(logs, ours, strict=True)) == {
            # Where no answer counts, Anki gives no state, and the card's interval stands for it.
            name: (30, ANY)
            if state.stability is None
            else pytest.approx((state.stability, state.difficulty), rel=0.01, abs=0.01)
            for name, state in theirs.items()
        }
    assert theirs["reset"].stability < 3
    assert theirs["truncated"].stability == pytest.approx(300, 0.01)


def test_cramming_and_a_change_of_date_are_not_the_last_review(anki):
    for name in ("whole", "crammed", "rescheduled"):
        with_log(anki, name, LOGS[name])
    now = datetime.now(timezone.utc)
    days = [one.history.memory.reviewed_on for one in read(anki.package(), now=now).items]
    assert all(abs(day - (now - timedelta(days=412)).date()).days <= 1 for day in days)


def test_a_card_without_a_log_was_last_answered_an_interval_before_it_is_due(anki):
    card = with_log(anki, "owl", [])
    anki.collection.db.execute("UPDATE col SET crt = crt - 100 * 86400")
    anki.collection.db.execute("UPDATE cards SET due = 110 WHERE id = ?", card)
    now = datetime.now(timezone.utc)
    [item] = read(anki.package(), now=now).items
    assert (now.date() - item.history.memory.reviewed_on).days in (20, 21)


def test_the_first_schedulers_three_buttons_are_read_as_anki_upgrades_them(anki, tmp_path):
    path = tmp_path / "old.apkg"
    deck = genanki.Deck(1, "Old")
    deck.add_note(genanki.Note(genanki.BASIC_MODEL, ["owl", "сова"]))

    class Studied(genanki.Package):
        def write_to_db(self, cursor, *more):
            super().write_to_db(cursor, *more)
            cursor.execute("UPDATE cards SET type = 2, queue = 2, ivl = 1, factor = 2500")
            cursor.execute("INSERT INTO revlog SELECT 1e12, id, 0, 2, 1, 0, 2500, 0, 0 FROM cards")

    Studied(deck).write_to_file(path)
    anki.take_in(path.read_bytes())
    theirs = anki.collection.compute_memory_state(anki.note("owl").card_ids()[0])
    [item] = read(path.read_bytes()).items
    assert item.history.memory.stability == pytest.approx(theirs.stability, 0.01)


def add_type(anki, fields, question, answer):
    models = anki.collection.models
    kind = models.new("Mine")
    for name in fields:
        models.add_field(kind, models.new_field(name))
    models.add_template(kind, models.new_template("Card") | {"qfmt": question, "afmt": answer})
    models.add(kind)


UNLISTED = [("escalfar", "eggs", "to poach"), ("la espumadera", "holes", "skimmer")]
LISTED = [("vaca", "moos", "cow"), ("sol", "shines", "sun")]


@pytest.mark.parametrize("legacy", [False, True])
@pytest.mark.parametrize(
    ("fields", "question", "answer", "notes"),
    [
        (("Spanish", "B", "English"), "{{Spanish}}", "{{B}} {{English}}", UNLISTED),
        (("A", "Hint", "C"), "{{A}}", "{{Hint}} {{C}}", UNLISTED),
        (("A", "B", "C"), "<p>" * 60 + "{{A}} {{hint:B}}", "{{#B}}{{text:C}}{{/B}}", UNLISTED),
        (("A", "B", "C"), "{{A}}", "{{B}} {{C}}", LISTED),
    ],
    ids=["names", "a hint's name", "the template", "the word list"],
)
def test_a_hint_field_is_not_the_translation(anki, fields, question, answer, notes, legacy):
    add_type(anki, fields, question, answer)
    for note in notes:
        anki.add(*note, kind="Mine")
    found = pairs(anki.package(legacy), target="es", native="en")
    assert found == [f"{word}={translation}" for word, _, translation in notes]
