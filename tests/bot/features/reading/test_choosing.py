"""Ticking, marking as known, changing senses, adding, undoing, and what is kept."""

import json
import re

import pytest

from tests.bot.drills import typed_question
from tests.bot.texts import POSTS, offered, tap_data
from tests.dictionaries.files import write
from tests.services.exporting.test_exporting import exported

POST = POSTS["es"]
ADDED = "SELECT word FROM user_words JOIN words USING (word_id) WHERE added_by_learner ORDER BY 1"


def shares(shown):
    return [int(one) for one in re.findall(r"(\d+)%", shown.text)]


async def add_only(person, word):
    await person.say(POST)
    await person.tap(f"⬜ {word}")
    return await person.tap("Add ticked")


@pytest.mark.postgresql
async def test_ticks_survive_turning_pages_and_only_they_are_added(learner, sql):
    first = offered(await learner.say(POST))
    assert len(first) == 8
    for word in first[:2]:
        await learner.tap(f"⬜ {word}")
    await learner.tap(f"✅ {first[1]}")
    later = offered(await learner.tap("▶"))[0]
    await learner.tap(f"⬜ {later}")
    await learner.tap("Add ticked (2)")
    assert sql(ADDED) == sorted([(first[0],), (later,)])
    assert first[0] not in offered(await learner.say(POST))


async def test_the_best_are_added_once_however_often_the_button_is_tapped(learner, sql):
    nouns = sql(
        "SELECT DISTINCT word FROM words WHERE language = 'es' AND level = 'B2' AND pos = 'noun'"
    )
    await learner.say(" ".join(f"Y no hay {noun} en la casa." for (noun,) in sorted(nouns)[:90]))
    tap, again = learner.press("Best 20"), learner.press("Best 20")
    await learner.send(tap)
    await learner.send(again)
    assert len(sql(ADDED)) == 20
    await learner.tap("Choose words")
    await learner.tap("Best 50")
    assert len(sql(ADDED)) == 70


@pytest.mark.postgresql
async def test_a_known_word_is_offered_nowhere_again(learner, sql):
    now, after = shares(await learner.say(POST))
    assert now < after
    place = offered(learner.last).index("cosecha")
    await tap_data(learner, ":known", place)
    assert shares(await learner.tap("I don’t know it")) == [now, after]
    assert sql("SELECT * FROM user_words WHERE shelf = 'removed'") == []
    assert shares(await tap_data(learner, ":known", place))[0] > now

    assert "cosecha" not in offered(await learner.say(f"Hola. {POST}"))
    # It is left as the only word of its level, so the next lesson would have to take it.
    sql("DELETE FROM user_words WHERE shelf = 'active'")
    sql(
        "UPDATE language_profiles SET level = (SELECT min(level) FROM words WHERE word = 'cosecha')"
    )
    sql("UPDATE words SET level = NULL WHERE word NOT IN ('cosecha') AND language = 'es'")
    await learner.say("/lesson")
    assert learner.question is None


async def test_another_sense_can_be_chosen(learner, sql):
    await learner.say("El banco del parque estaba mojado, y no había otro banco en toda la plaza.")
    await learner.tap("Meanings")
    senses = await learner.tap("banco")
    assert "<u>banco</u>" in senses.html
    other = next(label for label in senses.labels if "✓" not in label)
    await learner.tap(other)
    await learner.tap("⬜ banco")
    await learner.tap("Add ticked")
    added = "FROM user_words JOIN words USING (word_id) WHERE added_by_learner"
    [(translations,)] = sql(f"SELECT CAST(translations AS TEXT) {added}")
    assert other.startswith(json.loads(translations)["en"]["lemma"])


class TestWithDictionaries:
    @pytest.fixture
    def overrides(self, tmp_path):
        articles = ["trivet /t/ <n>\nтагано́к\n", "kettle /k/ <n>\nлита́вра\n"]
        write(tmp_path / "dictionaries", "freedict-eng-rus", *articles)
        return {"dictionaries_dir": tmp_path / "dictionaries"}

    async def test_they_give_missing_words_and_further_senses(self, newcomer, sql):
        await (person := newcomer()).register("ru", "en", "A2")
        page = await person.say("She put the kettle on the trivet and went out of the room.")
        assert "таганок" in page.text.replace("\u0301", "")
        assert "Pocket Licence" in page.text
        for _ in range(2):
            await person.tap("Значения")
            senses = await person.tap("kettle")
            assert sum("литавра" in label for label in senses.labels) == 1
            await person.tap("литавра")
        await person.tap("Все")
        own = sql("SELECT word, source FROM words WHERE owner_id IS NOT NULL ORDER BY 1")
        assert own == [("kettle", "FreeDict eng-rus"), ("trivet", "FreeDict eng-rus")]


async def test_the_sentence_is_the_example_for_this_learner_alone(learner, newcomer, sql):
    shared = sql("SELECT examples FROM words WHERE word = 'cosecha'")
    await add_only(learner, "cosecha")
    [(sentence,)] = sql("SELECT example FROM user_words WHERE example IS NOT NULL")
    await learner.say("/words cosecha")
    assert f"\n{sentence}\n\n" in (await learner.tap("cosecha —")).text
    assert sentence.encode() in (await exported(learner, "CSV"))[1]
    assert sql("SELECT examples FROM words WHERE word = 'cosecha'") == shared
    await (other := newcomer()).register()
    assert sentence not in (await other.say("cosecha")).text


async def test_the_sentence_makes_a_gap_question(learner, sql, monkeypatch):
    monkeypatch.setattr("lexiloop.learning.gaps.wants_gap", lambda state, _rng: state.run > 0)
    await learner.say(POST)
    await learner.tap("Add all")
    promise = "SELECT word_id FROM words WHERE word = 'prometer'"
    sql(f"DELETE FROM user_words WHERE word_id NOT IN ({promise})")
    sql("UPDATE words SET level = NULL WHERE language = 'es'")
    await typed_question(learner, "prometer")
    await learner.answer()
    for _ in range(30):
        if "_____" in (await learner.say("/lesson")).text:
            break
        await learner.say("/stop")
    assert "El alcalde _____ un préstamo" in learner.last.text
    assert (await learner.say("prometió")).text.startswith("✅ Right!")


async def test_adding_is_undone_and_the_words_are_offered_again(learner, sql):
    await add_only(learner, "cosecha")
    await learner.say("/read")
    assert "learning from it: 1." in (await learner.tap("La cosecha")).text
    await learner.tap("Undo adding")
    await learner.tap("Yes")
    assert sql(ADDED) == []
    assert "⬜ cosecha" in (await learner.tap("Choose words")).labels


async def test_a_removed_text_leaves_its_words(learner, sql):
    await add_only(learner, "cosecha")
    await learner.say("/read")
    await learner.tap("La cosecha")
    await learner.tap("Remove")
    assert (await learner.tap("Yes")).labels == ["‹ Back"]
    assert sql("SELECT * FROM offered_words") == []
    assert sql(ADDED) == [("cosecha",)]


async def test_only_the_added_sentences_outlast_a_day(learner, jobs, clock, sql):
    await learner.say(" ".join([POST] * 10))
    await learner.tap("⬜ cosecha")
    added = await learner.tap("Add ticked")
    assert b"niebla espesa" in (await exported(learner, "JSON"))[1]
    clock.advance(days=1)
    await jobs.enqueue("tidy-texts", "once")
    await jobs.drain()
    kept = (await exported(learner, "JSON"))[1].decode()
    assert "niebla espesa" not in kept
    assert any(sentence in kept for sentence in POST.split(". ")[:2])
    assert "Send it again" in (await learner.tap("Choose words", on=added)).text
    clock.advance(days=30)
    await jobs.enqueue("tidy-texts", "later")
    await jobs.drain()
    assert sql("SELECT * FROM added_words") == []


async def test_the_buttons_do_nothing_for_anyone_else(learner, newcomer, sql):
    page = await learner.say(POST)
    await (other := newcomer()).register()
    for label in ("⬜ cosecha", "I know it", "Add all", "Meanings", "Back"):
        await other.tap(label, on=page)
        assert "out of date" in other.toast
    assert sql("SELECT DISTINCT mark FROM offered_words") == [("open",)]


async def test_markup_in_a_text_stays_text(learner):
    page = await learner.say(
        "La cosecha & el <precio> del pan subieron mucho más que el año pasado."
    )
    assert "La cosecha & el" in page.text
    await learner.tap("Meanings")
    assert "&amp;" in (await learner.tap("cosecha")).html


async def test_a_books_counts_come_back_from_an_export_unless_they_were_spoilt(learner, sql):
    await add_only(learner, "cosecha")
    counts = "\n".join(f"palabra{number}\t2\tB1\t1" for number in range(10_000))
    sql("UPDATE texts SET word_counts = :counts", counts=counts)
    name, data = await exported(learner, "JSON")
    await learner.say("/delete")
    await learner.tap("Yes")
    await learner.register()
    spoilt = await learner.upload(name, data.replace(b"palabra7\\t2", b"palabra7\\tx"))
    assert "“texts”" in spoilt.text
    await learner.upload(name, data)
    await learner.tap("Add")
    assert sql("SELECT word_counts FROM texts") == [(counts,)]
    await learner.say("/read")
    assert "Send it again" in (await learner.tap("La cosecha")).text


async def test_deleting_the_account_leaves_nothing(learner, sql):
    await learner.say(" ".join([POST] * 10))
    await tap_data(learner, ":known")
    await learner.tap("Add all")
    tables = ("texts", "offered_words", "held_texts", "familiar_words", "additions", "added_words")
    assert all(sql(f"SELECT 1 FROM {table}") for table in tables)
    await learner.say("/delete")
    await learner.tap("Yes")
    assert not any(sql(f"SELECT 1 FROM {table}") for table in tables)


async def test_an_export_with_only_a_text_and_a_known_word_is_imported_once(learner, sql):
    await learner.say(POST)
    await learner.tap("I know")
    name, data = await exported(learner, "JSON")
    sql("DELETE FROM texts")
    sql("DELETE FROM familiar_words")
    assert "Texts: 1\nWords marked as known: 1" in (await learner.upload(name, data)).text
    assert "finished" in (await learner.tap("Add")).text
    assert len(sql("SELECT * FROM texts, familiar_words")) == 1
    assert "nothing new" in (await learner.upload(name, data)).text


@pytest.mark.parametrize("answer", ["called off", "called it off"])
async def test_a_split_phrasal_verb_makes_two_gaps(newcomer, sql, monkeypatch, answer):
    monkeypatch.setattr("lexiloop.learning.gaps.wants_gap", lambda state, _rng: state.run > 0)
    await (person := newcomer()).register("es", "en", "B1")
    await person.say("/read We had a game, but they called it off because of the rain.")
    await person.tap("➕ Tod")
    kept = "SELECT word_id FROM words WHERE word = 'call off'"
    sql(f"DELETE FROM user_words WHERE word_id NOT IN ({kept})")
    sql("UPDATE words SET level = NULL WHERE language = 'en'")
    both = '["native_to_foreign", "foreign_to_native"]'
    sql("UPDATE user_words SET status = 'reviewing', run = 6, typed_directions = :d", d=both)
    for _ in range(30):
        if "_____" in (await person.say("/lesson")).text:
            break
        await person.say("/stop")
    assert "los dos huecos" in person.last.text
    assert "they _____ it _____ because" in person.last.text
    assert (await person.say(answer)).text.startswith("✅ ¡Correcto!")
