"""A level that has run out, and a language that has no word list at all."""

import asyncio
import re
from itertools import product
from pathlib import Path

import pytest

from lexiloop.lexicon.sense import Entry, Sense
from lexiloop.storage.vocabulary import model_words
from tests.bot.drills import tap_move
from tests.standins.model import sense

pytestmark = pytest.mark.usefixtures("model", "patient")

GUIDE = Path(__file__).parents[4] / "docs/reference/languages.md"
GERMAN = {"Haus": "house", "Buch": "book", "Kind": "child", "Bild": "picture", "Dorf": "village"}
FROM_MODEL = "SELECT word FROM words WHERE sense_id IS NULL AND NOT retired ORDER BY rank"


def german_nouns():
    forms = [{"label": "plural", "forms": ["Häuser"]}]
    return [
        sense(f"das {word}", meaning, grammar=["n"], forms=forms if word == "Haus" else [])
        for word, meaning in GERMAN.items()
    ]


@pytest.fixture
def overrides(overrides, tmp_path):
    """The operator's folder holds exactly the files that the manual shows."""
    (folder := tmp_path / "languages").mkdir()
    for kind, body in re.findall(r"```(yaml|ftl)\n(.*?)```", GUIDE.read_text("utf-8"), re.DOTALL):
        (folder / f"de.{kind}").write_text(body, "utf-8")
    return overrides | {"languages_dir": folder, "words_per_lesson": 3}


@pytest.fixture
async def run_out(learner, sql):
    sql("DELETE FROM user_words")
    sql("UPDATE words SET level = NULL WHERE level = 'A1' AND language = 'es'")
    return learner


async def take_up(person, native, target):
    await person.say("/start")
    for label in (native, target, "A1"):
        await person.tap(label)
    return person


async def test_german_is_taught_from_its_language_file_alone(newcomer, model, jobs, sql):
    model.batches.append(german_nouns())
    person = await take_up(newcomer(), "English", "Deutsch")
    await person.say("/lesson")
    await jobs.drain()
    assert "preparing new words" in person.shown[-2].text
    assert "new words are ready" in person.last.text
    assert "German word list for speakers of English" in model.calls[0].instructions
    assert model.calls[1].data["known"] == list(GERMAN)

    await person.tap("Lesson")
    meaning = GERMAN | {english: german for german, english in GERMAN.items()}
    assert len(person.question.options) == 4
    await person.tap(meaning[person.question.word])
    await tap_move(person, "know")
    await person.say(meaning[person.question.word].lower())
    assert "Right: 3" in (await person.tap(meaning[person.question.word])).text
    await jobs.drain()

    card = (await person.say("Häuser")).text
    assert "das Haus — house" in card
    assert "Plural: Häuser" in (await person.tap("Forms")).text
    model.dictionary["hedgehog"] = [sense("Igel", "hedgehog", grammar=["m"])]
    assert "der Igel — hedgehog" in (await person.say("hedgehog")).text


async def test_a_german_speaker_gets_the_operators_texts_and_english_for_the_rest(
    newcomer, model, jobs
):
    model.batches.append([sense("casa", "Haus")])
    person = await take_up(newcomer("de"), "Deutsch", "Español")
    await person.say("/lesson")
    await jobs.drain()
    assert person.last.text == "Deine neuen Wörter sind da."
    assert person.last.labels == ["▶️ Lektion", "🏠 Menu"]


@pytest.mark.postgresql
async def test_a_level_is_topped_up_without_duplicates(run_out, model, jobs, sql):
    model.dictionary["zumbador"] = [sense("zumbador", "klaxon")]
    await run_out.say("zumbador")
    await run_out.tap("Add")
    model.batches.append([sense("Casa", "home"), sense("alcuza", "cruet"), sense("alcuza", "jug")])
    model.batches.append([sense("alcuza", "oil can"), sense("zumbador", "klaxon")])
    await run_out.say("/lesson")
    await jobs.drain()

    assert run_out.question, "a learner who is in a lesson is not disturbed"
    assert sql(FROM_MODEL) == [("alcuza",), ("zumbador",)]
    held = sql("SELECT word FROM user_words JOIN words USING (word_id) ORDER BY word")
    assert held == [("alcuza",), ("zumbador",)]
    assert model.calls[1].data["topic"], "the whole word list would not fit in a prompt"


async def test_a_level_that_has_words_costs_no_call(learner, model, jobs):
    await learner.say("/lesson")
    await jobs.drain()
    assert model.calls == []


async def test_a_failed_top_up_is_said_and_tried_again_but_a_dry_one_is_not(
    run_out, model, jobs, clock
):
    async def calls_after_a_try():
        clock.advance(minutes=1)
        await run_out.say("/lesson")
        await jobs.drain()
        return len(model.calls)

    model.fail_next("truncate")
    assert await calls_after_a_try() == 1
    assert "can’t prepare new words" in run_out.last.text
    assert [await calls_after_a_try(), await calls_after_a_try()] == [5, 5]
    assert "Move up to A2" in "".join(run_out.last.labels)


@pytest.mark.postgresql(only=True)
async def test_replicas_that_top_up_together_store_each_word_once(context, sql):
    words = ["".join(letters) for letters in product("abcde", repeat=2)]
    senses = [(Sense({"de": Entry(word, "A1"), "en": Entry(word)}), []) for word in words]
    added = await asyncio.gather(
        *(
            context.database.write(
                lambda s: model_words.add_new(s, senses, context.pair("de", "en"))
            )
            for _ in range(4)
        )
    )
    assert (sorted(added), len(sql(FROM_MODEL))) == ([0, 0, 0, 25], 25)
