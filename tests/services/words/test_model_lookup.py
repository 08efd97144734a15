"""Words that the word list lacks, and more meanings of those that it has."""

import asyncio

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lexiloop.llm.errors import ModelUnavailableError
from lexiloop.llm.tasks.text import normalised
from lexiloop.services.words import model_lookup
from lexiloop.storage.model import caches
from tests.fixtures.model import eventually
from tests.standins.model import sense

pytestmark = pytest.mark.usefixtures("model", "patient")

KLAXON = sense(
    {"lemma": "el zumbador", "example": "Suena el zumbador."},
    {"lemma": "klaxon", "example": "The klaxon sounds."},
    grammar=["m"],
)
HUMMINGBIRD = sense("zumbador", "hummingbird", grammar=["m"], level="C2")
FROM_MODEL = "SELECT count(*) FROM words WHERE sense_id IS NULL AND owner_id IS NULL"


@pytest.fixture
def model(model):
    model.dictionary = {"zumbador": [KLAXON, HUMMINGBIRD], "klaxon": [KLAXON]}
    return model


@pytest.mark.postgresql
@pytest.mark.settings(words_per_lesson=5)
async def test_registration_adding_words_a_lesson_and_statistics(newcomer, model, context, sql):
    person = newcomer()
    await person.register("en", "es", "A1")
    await person.say("ventana")
    await person.tap("Add")
    card = (await person.say("/add zumbador")).text
    for part in ("el zumbador — klaxon", "masculine, B2", "Suena el zumbador."):
        assert part in card
    shown = person.last
    assert "zumbadores" in (await person.tap("Forms")).text
    await person.tap("hummingbird", on=shown)

    await person.say("/lesson")
    asked, added = set(), {"zumbador": "hummingbird", "hummingbird": "zumbador"}
    while question := person.question:
        asked.add(question.word)
        await (person.tap(added[question.word]) if question.word in added else person.answer())
    assert asked & added.keys()
    assert asked & {"ventana", "window"}
    assert "Right: 5" in person.last.text

    stats, t = await person.say("/stats"), context.texts["en"]
    [(total,)] = sql("SELECT count(*) FROM user_words")
    assert t("stats-words", total=total, mastered=0, started=5, new=total - 5) in stats.html
    assert t("stats-lessons", count=1) in stats.html

    [call] = model.calls
    assert call.data == {"text": "zumbador", "known": []}
    assert '"forms"' not in str(call.body["response_format"]).replace("'", '"')


async def test_a_word_once_added_is_found_from_either_side_without_the_model(learner, model):
    await learner.say("klaxon")
    await learner.tap("Add")
    assert "In your words" in (await learner.say("zumbador")).text
    assert len(model.calls) == 1
    more = await learner.tap("More meanings")
    assert ("hummingbird" in more.text, "klaxon" in more.text) == (True, False)


async def test_nonsense_is_no_word_even_if_the_model_adds_an_entry(learner, model, sql):
    model.replies["look_up"] = lambda _: {"exists": False, "senses": [KLAXON]}
    shown = await learner.say("bentana")
    assert "no such word" in shown.text
    assert "ventana" in shown.labels
    await learner.say("bentana")
    assert (len(model.calls), sql(FROM_MODEL)) == (1, [(0,)])


async def test_more_meanings_are_only_new_ones_and_own_words_stay_private(learner, model):
    model.dictionary["window"] = [sense("ventana", "window"), sense("lapso", "window")]
    await learner.say("mi hueco = window")
    await learner.say("window")
    await learner.tap("1. ventana")
    more = await learner.tap("More meanings")
    assert ("lapso" in more.text, "ventana" in more.text) == (True, False)
    assert "ventana = window" in model.calls[0].data["known"]
    assert "hueco" not in str(model.calls)

    await learner.say("casa")
    assert "no other meanings of “casa”" in (await learner.tap("More meanings")).text


async def test_a_looked_up_word_is_never_given_to_another_learner(learner, newcomer, model, sql):
    model.dictionary["zumbador"] = [KLAXON | {"level": "B1"}]
    await learner.say("zumbador")
    sql("UPDATE words SET level = NULL WHERE level = 'B1' AND sense_id IS NOT NULL")
    await newcomer().register("en", "es", "B1")
    assert sql(FROM_MODEL) == [(1,)]
    assert sql("SELECT count(*) FROM user_words") == [(60,)]


async def test_a_hostile_entry_is_escaped_and_fits_one_message(learner, model):
    def long(number):
        return {
            "lemma": f"<i>{number}&\0" + "x" * 80,
            "synonyms": [f"s{n}" * 30 for n in range(9)],
            "gloss": "g" * 999,
            "example": "<a href='x'>" * 999,
        }

    model.dictionary["zumbador"] = [sense(long(n), long(n)) for n in range(40)]
    shown = await learner.say("zumbador")
    assert "<i>0&x" in shown.text
    assert sum(" — " in label or "…" in label for label in shown.labels) == 5


@pytest.mark.postgresql
async def test_the_cache_is_shared_by_spelling_expires_and_is_pruned(
    learner, model, context, sql, clock
):
    def look_up(text):
        return model_lookup.look_up(context, learner.id, text, context.pair("es", "en"))

    results = await asyncio.gather(*map(look_up, ["zumbador", " ¿Zumbador?", "ZUMBADOR"]))
    assert [len(senses) for senses in [*results, await look_up("zumbador")]] == [2, 2, 2, 2]
    assert len(model.calls) == 1

    clock.advance(days=model_lookup.KEPT_FOR.days)
    await learner.say("zumbador")
    await learner.tap("klaxon")
    assert (len(model.calls), sql(FROM_MODEL)) == (2, [(2,)])

    clock.advance(days=model_lookup.KEPT_FOR.days)
    await context.database.write(lambda session: caches.prune(session, clock()))
    assert sql("SELECT count(*) FROM cached_translations") == [(0,)]
    assert sql(FROM_MODEL) == [(1,)], "the sense that is being learned stays"


@pytest.mark.parametrize("fault", ["refuse", "truncate", "html"])
async def test_a_failure_is_said_and_not_cached(learner, model, fault):
    model.fail_next(*[fault] * (4 if fault == "html" else 1))
    assert "couldn’t look up “zumbador”" in (await learner.say("zumbador")).text
    assert "klaxon" in (await learner.say("zumbador")).text


async def test_an_entry_with_no_word_in_it_is_a_failure_not_nonsense(learner, model, context):
    model.dictionary["zumbador"] = [sense(" ", "klaxon")]
    with pytest.raises(ModelUnavailableError):
        await model_lookup.look_up(context, learner.id, "zumbador", context.pair("es", "en"))


@pytest.mark.settings(llm_fallback_model="spare")
@pytest.mark.usefixtures("short_pauses")
async def test_look_ups_pause_and_resume_while_known_words_keep_working(learner, model, context):
    await learner.say("klaxon")
    model.broken["*"] = "quota"
    for _ in range(2):
        assert "paused new look-ups" in (await learner.say("zumbador")).text
    assert [call.model for call in model.calls[1:]] == ["gpt-4o-mini", "spare"]
    assert "el zumbador" in (await learner.say("klaxon")).text
    assert "la casa" in (await learner.say("casa")).text

    model.broken.clear()
    await eventually(lambda: not context.model.is_paused)
    assert "hummingbird" in (await learner.say("zumbador")).text


@pytest.mark.postgresql
@pytest.mark.settings(llm_daily_calls=1)
async def test_the_budget_is_each_learners_own_and_comes_back_next_day(learner, newcomer, clock):
    await learner.say("klaxon")
    assert "today’s limit" in (await learner.say("zumbador")).text
    assert "el zumbador" in (await learner.say("klaxon")).text

    other = newcomer()
    await other.register()
    assert "no such word" in (await other.say("qqqzzz")).text
    clock.advance(days=1)
    assert "hummingbird" in (await learner.say("zumbador")).text


async def test_a_slow_look_up_says_so_frees_the_chat_and_arrives_later(
    learner, model, jobs, sql, monkeypatch
):
    monkeypatch.setattr("lexiloop.bot.features.lookup.router.STILL_WORKING_AFTER", 0.5)
    model.fail_next("http_500", "hold")
    assert "still looking up “zumbador”" in (await learner.say("zumbador")).text
    await learner.say("/lesson")
    await learner.answer()
    assert learner.question.number == 2

    model.release.set()
    await jobs.drain()
    assert "el zumbador — klaxon" in learner.last.text
    assert (len(model.calls), sql("SELECT count(*) FROM slow_look_ups")) == (2, [(0,)])


@pytest.mark.parametrize(
    ("typed", "found"), [("cancion", "canción"), ("la MANANA", "mañana"), ("papa", "papá")]
)
async def test_a_word_typed_without_accents_is_found_without_the_model(context, typed, found):
    senses = context.lexicon.find(typed, "es", context.spelling("es"))
    assert found in {name for one in senses for name in one["es"].names}


@given(st.text())
def test_a_key_ignores_spacing_and_outer_marks_and_holds_no_control_character(text):
    key = normalised(text)
    assert normalised(f" ¿ {text} !\n") == key
    assert not any(character < " " for character in key)
