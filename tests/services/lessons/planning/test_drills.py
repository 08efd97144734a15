"""Forms and genders in the chat."""

import pytest

from lexiloop.storage.progress import answered_words
from tests.bot.drills import make_known, open_question, tap_move
from tests.services.exporting.test_exporting import exported

STATE = "SELECT * FROM user_words ORDER BY user_word_id"


async def practise(person):
    await person.say("/start")
    shown = person.last
    update = person.press(shown.labels[0])
    update["callback_query"]["data"] = "go:forms:0"
    return await person.send(update)


async def test_a_missed_form_comes_back_and_leaves_the_meaning_alone(learner, sql, context):
    make_known(sql, "have.v.1")
    before = sql(STATE)
    shown, asked = await practise(learner), open_question(sql)
    assert "tener" in shown.text
    assert ", present" in shown.text
    assert asked["label"] not in ("present 1pl", "present 2pl"), "irregular forms come first"
    assert asked["answers"][0] not in shown.text

    verdict = await learner.say("tenemos")
    assert "“tenemos” is another form: nosotros, present" in verdict.text
    assert f"tener — {asked['answers'][0]}" in verdict.text
    assert not any("I was right" in label for label in verdict.labels)
    assert [row for row in sql(STATE) if row[0] == before[0][0]] == before
    assert sql("SELECT * FROM word_statistics") == []
    [(profile_id,)] = sql("SELECT profile_id FROM language_profiles")
    replayed = context.database.read_blocking(
        lambda session: list(answered_words.of_profile(session.connection(), profile_id))
    )
    assert replayed == []

    await learner.tap("Repeat my mistakes")
    assert open_question(sql) == asked
    await tap_move(learner, "skip")
    await learner.say("/lesson")
    assert (
        asked["label"] in sql("SELECT CAST(drills AS TEXT) FROM lessons ORDER BY lesson_id")[-1][0]
    )
    await practise(learner)
    assert (await learner.say(asked["answers"][0])).text.startswith("✅")
    await practise(learner)
    assert open_question(sql)["label"] != asked["label"]


async def test_a_wrong_form_is_not_overruled_by_the_model(model, learner, sql):
    make_known(sql, "have.v.1")
    await practise(learner)
    model.synonyms = {"poseo"}
    assert (await learner.say("poseo")).text.startswith("❌")


@pytest.mark.parametrize(
    ("target", "options", "right"),
    [("es", ["el", "la"], "la"), ("ru", ["masculine", "feminine", "neuter"], "feminine")],
)
async def test_a_gender_is_chosen(newcomer, sql, target, options, right):
    person = newcomer()
    await person.register("en", target)
    make_known(sql, "hand.n.1", "night.n.1", "door.n.1")
    await practise(person)
    while not person.question.options:
        await tap_move(person, "skip")
    assert person.question.options == options
    assert right not in person.last.text.split("\n\n")[-1].split()
    assert (await person.tap(right)).text.startswith("✅")


async def test_drills_take_a_tenth_of_a_lesson_on_words_that_are_typed(learner, sql):
    await learner.say("/lesson")
    assert sql("SELECT drills FROM lessons") == [(None,)]
    await learner.say("/stop")
    make_known(sql)
    assert len(await learner.take_lesson()) == 30
    assert sql("SELECT count(drill), count(DISTINCT user_word_id) FROM lesson_attempts") == [
        (3, 30)
    ]
    assert sql("SELECT count(*) FROM lesson_attempts WHERE drill = 'gender'")[0][0] <= 1
    assert sql("SELECT drill FROM lesson_attempts WHERE drill IS NOT NULL AND NOT is_correct") == []


async def test_a_learner_who_cannot_type_chooses_the_form(learner, sql):
    make_known(sql, "have.v.1")
    await practise(learner)
    asked = open_question(sql)
    await learner.tap("I can’t type now")
    assert len(set(learner.question.options)) == 4
    assert (await learner.tap(asked["answers"][0])).text.startswith("✅")


async def test_the_practice_says_why_it_has_nothing_to_ask(learner):
    assert "that you already type" in (await practise(learner)).text


async def test_missed_forms_and_settings_come_back_from_an_export(masha, jobs, sql):
    make_known(sql, "go.v.1")
    await practise(masha)
    missed = open_question(sql)
    await masha.say("goed")
    sql("UPDATE users SET listening = FALSE, shows_transliteration = FALSE, types_in_latin = TRUE")
    settings = "SELECT listening, shows_transliteration, types_in_latin, taps_only FROM users"
    chosen, (name, data) = sql(settings), await exported(masha, "JSON")
    await masha.say("/delete")
    await masha.tap(masha.last.labels[0])
    assert sql("SELECT * FROM lesson_attempts") == []

    await masha.register(masha.native, masha.target)
    await masha.upload(name, data)
    await masha.tap(masha.last.labels[0])
    await jobs.drain()
    assert sql(settings) == chosen
    await practise(masha)
    assert open_question(sql) == missed
