import json

import pytest

from lexiloop.services.lists import library, limits
from tests.bot.features.lists.steps import (
    ALL_FOUR,
    CHOSEN,
    KITCHEN,
    make_list,
    open_list,
    registered,
    share,
)
from tests.bot.texts import POSTS, tap_data
from tests.services.exporting.test_exporting import exported


async def test_typed_words_make_a_list_and_leave_the_dictionary_alone(learner, sql):
    await make_list(learner, "<b>Kitchen & co")
    assert "<b>Kitchen & co\n4 words" in learner.last.text
    await learner.tap("Add words")
    report = await learner.say("perro - dog\nzzyzx\nmesa")
    assert "added: 1" in report.text
    assert "in the list: 1" in report.text
    assert "zzyzx" in report.text
    await learner.upload("more.csv", b"gato;cat\r\nperro;dog\r\n")
    await learner.tap("Done")
    shown = await learner.tap("Words")
    assert "6 words" in shown.text
    assert "espumadera — slotted spoon" in shown.text
    assert sql(CHOSEN, id=learner.id) == []

    await learner.tap("Remove words")
    assert "5 words" in (await learner.tap("perro")).text
    await learner.tap("Done")
    await learner.tap("Rename")
    assert "one line" in (await learner.say("two\nlines")).text
    assert "Home" in (await learner.say("Home")).text
    assert "Home (2)" in (await make_list(learner, "Home", "mesa")).text
    await learner.tap("Delete")
    assert (await learner.tap("Yes")).labels[0] == "Home · 5"


async def test_words_are_ticked_in_the_dictionary_and_found_by_typing(learner):
    await learner.say("espumadera = slotted spoon")
    await learner.say("/lists")
    await learner.tap("New list")
    await learner.say("Picked")
    page = await learner.tap("Pick from")
    await learner.tap("⬜")
    assert "1 word" in (await learner.tap(page.labels[0], on=page)).text  # A double tap.
    await learner.say("slotted")
    assert (await learner.tap("⬜")).labels[0] == "✅ espumadera — slotted spoon"
    assert "2 words" in learner.last.text
    assert "1 word" in (await learner.tap("✅")).text


async def test_a_lesson_on_a_list_asks_its_words_alone(learner, sql):
    await make_list(learner)
    await learner.tap("Practise")
    asked = sql(
        "SELECT count(*) FROM user_words JOIN words USING (word_id) WHERE added_by_learner"
        " AND word IN ('espumadera', 'chirimbolo')"
    )
    assert asked == [(2,)]
    assert learner.question.total == 4


async def test_an_import_becomes_a_list_with_the_words_that_were_there_already(learner):
    await learner.say("espumadera = slotted spoon")
    await learner.say(f"/import {KITCHEN}")
    await learner.tap("Add")
    await learner.tap("Make it a list")
    assert "4 words" in (await learner.say("First")).text

    await learner.say(f"/import {KITCHEN}")  # It adds nothing now.
    await learner.tap("Make it a list")
    assert "4 words" in (await learner.say("Second")).text


async def test_a_texts_sentences_are_shared_only_as_far_as_they_were_previewed(
    learner, newcomer, sql
):
    await learner.say(POSTS["es"])
    await learner.tap("⬜ cosecha")
    await tap_data(learner, "take:")
    asked = await learner.tap("Make it a list")
    await learner.tap(asked.labels[0])
    await learner.tap(asked.labels[0], on=asked)  # A double tap makes no second list.
    [(name,)] = sql("SELECT name FROM word_lists")
    link = await share(learner, name[:10])
    reader = await registered(newcomer)
    assert "fue muy mala" not in (await reader.say(link)).text.partition("\n")[2]
    await reader.tap("Take")
    theirs = "SELECT count(example) FROM user_words JOIN language_profiles USING (profile_id)"
    assert sql(f"{theirs} WHERE user_id = :id", id=reader.id) == [(0,)]

    preview = await learner.tap("Share sentences")
    assert "fue muy mala" in preview.text
    await open_list(learner, name[:10])
    await learner.tap("Add words")
    await learner.upload(
        "a.csv", b"word,translation,example\nchirimbolo,gadget,Mi chirimbolo azul."
    )
    assert "1 of 2" in (await learner.tap("Share all", on=preview)).text
    second = await registered(newcomer)
    seen = (await second.say(link)).text.partition("\n")[2]
    assert "fue muy mala" in seen
    assert "chirimbolo" in seen
    assert "azul" not in seen
    await second.tap("Take")
    assert sql(f"{theirs} WHERE user_id = :id", id=second.id) == [(1,)]
    assert sql("SELECT count(*) FROM words WHERE CAST(examples AS TEXT) LIKE '%chirim%'") == [(0,)]

    await learner.tap("Keep sentences private")
    assert "fue muy mala" not in (await second.say(link)).text.partition("\n")[2]


@pytest.mark.parametrize("limit", ["MAX_WORDS", "MAX_WORDS_IN_ALL"])
async def test_words_past_a_limit_are_refused_whole(learner, monkeypatch, limit):
    monkeypatch.setattr(limits, limit, 5)
    monkeypatch.setattr(library, "MAX_LISTS", 1)
    await make_list(learner)
    await learner.tap("Add words")
    refusal = await learner.say("mesa\ngato")
    assert "up to 5 words" in refusal.text
    assert "4 words" in refusal.text
    await learner.say("/lists")
    assert "limit of 1" in (await learner.tap("New list")).text


async def test_an_export_brings_lists_back_unshared_and_only_once(learner, newcomer, sql):
    await make_list(learner)
    link = await share(learner)
    _, data = await exported(learner, "JSON")
    assert link.removeprefix("/start l_").encode() not in data

    other = await registered(newcomer)
    assert "Lists to restore: 1" in (await other.upload("me.json", data)).text
    done = await other.tap("Add")
    assert (await other.say("/lists")).labels[0] == "Kitchen · 4"
    assert "Lists to restore" not in (await other.upload("me.json", data)).text
    await open_list(other)
    await other.tap("Practise")
    assert set(sql(CHOSEN, id=other.id)) & set(ALL_FOUR)

    await other.tap("Undo", on=done)
    await other.tap("Yes")
    assert sql("SELECT user_id FROM word_lists") == [(learner.id,)]


async def test_an_export_with_a_broken_list_is_refused(learner):
    await make_list(learner)
    saved = json.loads((await exported(learner, "JSON"))[1])
    del saved["tables"]["list_entries"][1]["word"]["sense"]["entries"]["es"]
    assert "list_entries" in (await learner.upload("me.json", json.dumps(saved).encode())).text


async def test_a_list_of_several_parts_is_taken_and_undone_whole(learner, newcomer, sql):
    size = 2 * limits.PART_SIZE + 1
    names = ["".join("bcdfghjklm"[int(digit)] for digit in f"{n:03}") for n in range(size)]
    await make_list(learner, words="\n".join(f"ñ{one}ón - w{one}ing" for one in names))
    reader = await registered(newcomer)
    await reader.say(await share(learner))
    assert f"ñ{names[-1]}ón" in (await reader.tap("◀")).text
    assert f"lessons: {size}" in (await reader.tap("Take")).text
    await reader.tap("Undo")
    assert f"back: {size}" in (await reader.tap("Yes")).text
    assert sql(CHOSEN, id=reader.id) == []

    await open_list(learner)
    await learner.tap("Practise")
    assert len(sql(CHOSEN, id=learner.id)) == learner.question.total < size
