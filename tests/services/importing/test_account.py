"""The JSON export holds all that is the learner's, and comes back with their progress."""

import json
from contextlib import suppress
from copy import deepcopy

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from lexiloop.exchange import account
from lexiloop.exchange.limits import RefusedError
from lexiloop.exchange.listing import Languages
from lexiloop.learning.memory import STOCK
from lexiloop.services.importing.match.account import plan_account
from lexiloop.services.importing.match.plan import ImportSetup
from lexiloop.storage.imports.imported_records import PLAIN_TABLES, AlreadyRead
from lexiloop.storage.tables import all_tables
from tests.exchange.files import LANGUAGES, NOW, read
from tests.services.exporting.test_exporting import exported

pytestmark = pytest.mark.settings(words_per_lesson=4)

RESTORED = {
    "users", "language_profiles", "words", "user_words", "word_statistics", "lessons",
    "lesson_attempts", "texts", "word_lists", "list_entries", *PLAIN_TABLES,
}  # fmt: skip
ONLY_EXPORTED = {
    "imports", "import_parts", "imported_words", "imported_records", "leaderboard", "reports",
    "placement_tests", "tutor_exchanges", "voice_clips", "model_usage", "slow_look_ups",
    "cached_validations", "pending_links",
    "additions", "added_words", "offered_words", "held_texts", "sentence_consents",
    "classes", "class_members", "class_removals", "assignments", "assigned_words", "handouts",
    "handed_words", "notes_files", "kept_answers", "class_questions",
}  # fmt: skip
NOBODYS = {"cached_translations", "corrections", "facts", "replicas", "updates"}
# Ids are handed out anew, and the rest belongs to the moment.
CHANGING = {"last_active_at", "next_reminder_at", "awaiting", "dialogue", "turn", "offers_until"}


@pytest.fixture
async def seasoned(masha, clock, sql):
    """Has own, parked and removed words, lessons, a goal, an achievement and two languages."""
    await masha.say("/languages")
    await masha.tap("Español")
    await masha.tap("A2")
    await masha.say("/languages")
    await masha.tap("English")
    await masha.say("/lesson")
    await masha.tap("I know this word")
    await masha.answer()
    await masha.say("/stop")
    for _ in range(2):
        await masha.take_lesson(miss=[2])
        clock.advance(days=1)
    await masha.say("zorb - зорб (шар)\nhouse - дом, хибара\nblip - блип")
    await masha.tap("Add")
    for word, move in (("house", "Park"), ("blip", "Remove")):
        await masha.say(f"/words {word}")
        await masha.tap(f"{word} —")
        await masha.tap(move)
    await masha.say("The harvest was poor, and the drought had ruined every orchard in the valley.")
    await masha.tap("I know it")
    await masha.tap("Add all")
    await masha.tap("Make it a list")
    await masha.say("The valley")
    sql("INSERT INTO daily_goals VALUES (:id, 50)", id=masha.id)
    sql("UPDATE users SET timezone = 'Asia/Tokyo', desired_retention = 0.9")
    fitted = json.dumps([*STOCK[:20], 0.3])
    sql("UPDATE users SET answers_at_last_fit = 700, memory_parameters = :fitted", fitted=fitted)
    return masha


async def tables_of(person):
    return json.loads((await exported(person, "JSON"))[1])["tables"]


def comparable(tables):
    """The restored rows, with each reference to a word replaced by the word."""
    words = {row["word_id"]: row["word"] for row in tables["words"]}
    held = {row["user_word_id"]: words[row["word_id"]] for row in tables["user_words"]}

    def plain(row):
        kept = {
            name: sorted(value) if name.endswith("directions") else value
            for name, value in row.items()
            if not name.endswith("_id") and name not in CHANGING
        }
        if "state_before" in kept:
            kept["state_before"] = plain(kept["state_before"])
        return json.dumps(kept | {"of": held.get(row.get("user_word_id"))}, sort_keys=True)

    return {name: sorted(map(plain, tables[name])) for name in RESTORED}


async def test_no_table_is_forgotten(masha):
    """A new table must be named above: restored, only exported, or holding nobody's data."""
    assert (await tables_of(masha)).keys() == RESTORED | ONLY_EXPORTED
    assert all_tables().tables.keys() == RESTORED | ONLY_EXPORTED | NOBODYS
    for name in NOBODYS:
        assert "user_id" not in all_tables().tables[name].columns


async def test_nothing_of_another_learner_is_exported(seasoned, russian):
    tables = await tables_of(await russian())
    assert {name for name, rows in tables.items() if rows} == {
        "users", "language_profiles", "words", "user_words",
    }  # fmt: skip
    assert "zorb" not in str(tables)
    assert str(seasoned.id) not in str(tables)


@pytest.mark.postgresql
async def test_everything_comes_back_after_the_account_is_deleted(seasoned, clock, sql):
    name, data = await exported(seasoned, "JSON")
    saved = comparable(json.loads(data)["tables"])
    assert all(saved.values())
    await seasoned.say("/delete")
    await seasoned.tap("Yes")
    clock.advance(days=-2)  # so that the times of registering are the same too
    await seasoned.register("ru", "en", "B2")
    clock.advance(days=2)
    sql("UPDATE users SET interface_language = 'en'")
    empty = comparable(await tables_of(seasoned))

    await seasoned.upload(name, data)
    done = await seasoned.tap("Add")
    assert comparable(await tables_of(seasoned)) == saved
    assert "nothing new" in (await seasoned.upload(name, data)).text

    await seasoned.tap("Undo the import", on=done)
    await seasoned.tap("Yes")
    assert comparable(await tables_of(seasoned)) | {"users": empty["users"]} == empty


async def test_lessons_and_statistics_go_on_in_another_account(seasoned, russian):
    other = await russian()
    await other.upload(*await exported(seasoned, "JSON"))
    await other.tap("Add")
    assert (await other.say("/stats")).text == (await seasoned.say("/stats")).text
    await other.say("/lesson")
    assert other.question.total == 4


async def test_a_bad_record_is_named_and_nothing_is_added(seasoned, russian, held):
    document = json.loads((await exported(seasoned, "JSON"))[1])
    document["tables"]["user_words"][2]["stability"] = -1
    other = await russian()
    words = held(other)
    refusal = await other.upload("all.json", json.dumps(document).encode())
    assert "record 3 in “user_words” is not valid" in refusal.text
    assert held(other) == words


@pytest.mark.parametrize(
    "wrong",
    [
        {"memory_parameters": [1.0]},
        {"memory_parameters": [*STOCK[:20], 0]},
        {"desired_retention": 1.0},
    ],
)
async def test_a_memory_model_that_cannot_work_is_refused(masha, wrong):
    document = json.loads((await exported(masha, "JSON"))[1])
    document["tables"]["users"][0] |= wrong
    refusal = await masha.upload("all.json", json.dumps(document).encode())
    assert "record 1 in “users” is not valid" in refusal.text


@pytest.mark.slow
async def test_an_export_with_any_value_changed_is_planned_or_refused(seasoned):
    tables = await tables_of(seasoned)
    setup = ImportSetup(1, Languages(LANGUAGES["en"], LANGUAGES["ru"]), True, False, NOW, 0.8)
    odd = [
        None,
        -1,
        0,
        2**70,
        float("nan"),
        "",
        "\0",
        "\ud800",
        "ru",
        [],
        {},
        {"en": {}},
        "0001-01-01",
    ]

    @settings(max_examples=60, suppress_health_check=list(HealthCheck))
    @given(st.randoms(), st.sampled_from(sorted(RESTORED)), st.sampled_from(odd))
    def check(random, table, value):
        changed = deepcopy(tables)
        row = random.choice(changed[table])
        row[random.choice(sorted(row))] = value
        with suppress(RefusedError):
            plan = plan_account(account.Account(changed), [], setup, {}, AlreadyRead(set(), set()))
            assert plan.preview.new > 0

    check()


def test_an_export_too_large_to_send_back_is_zipped(monkeypatch):
    monkeypatch.setattr(account, "MAX_FILE_BYTES", 100)
    tables = {"users": [{"name": "я" * 100}], "words": []}
    name, data = account.write_account(tables, "all", NOW)
    assert name == "all.json.zip"
    assert read(data, name) == account.Account(tables)
