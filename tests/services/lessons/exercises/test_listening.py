"""Listening questions, and the sound of verdicts."""

import pytest

from lexiloop.services.sound import clips
from tests.bot.drills import make_known, tap_move
from tests.standins.speech import give_voice, heard

pytestmark = pytest.mark.settings(words_per_lesson=10)

HEARD = "SELECT ruling FROM lesson_attempts WHERE drill = 'sound' ORDER BY attempt_id"


@pytest.fixture
async def listener(newcomer, context, sql):
    """A learner of English whose next lesson speaks "two", the only word that they know."""
    person = newcomer()
    await person.register("es", "en", "A1")
    person.synthesiser = give_voice(context)
    make_known(sql, "two.num.1")
    return person


async def reach_voice(person, context):
    """Skip questions up to the first voice message. None if the lesson has none."""
    await person.say("/lesson")
    await clips.finish(context)
    while person.question and not person.last.file:
        before = len(person.shown)
        await tap_move(person, "skip")
        assert len(person.shown) == before + 1
    return person.last if person.last.file else None


@pytest.mark.parametrize(
    ("typed", "ruling"), [("Two", "correct"), ("too", "synonym"), ("dos", "wrong")]
)
async def test_a_word_is_heard_and_typed(listener, context, sql, typed, ruling):
    voice = await reach_voice(listener, context)
    assert heard(voice)[0] == "two"
    assert voice.text.startswith("📝"), "the last verdict is the caption"
    assert any(label.startswith("🔊 ") for label in voice.labels)
    assert not {"two", "dos"} & set(voice.text.split("\n\n")[-1].split())
    assert "two [tu" in (await listener.say(typed)).text
    assert sql(HEARD) == [(ruling,)]
    assert sql("SELECT run, misses FROM user_words WHERE status = 'reviewing'") == [(4, 0)]


async def test_a_hint_keeps_the_voice_and_a_learner_may_decline_it(listener, context, sql):
    await reach_voice(listener, context)
    number, hinted = listener.question.number, await tap_move(listener, "hint")
    assert heard(hinted)[0] == "two"
    assert "t__" in hinted.text
    assert (await tap_move(listener, "mute")).file is None
    assert (listener.question.number, listener.question.word) == (number, "two")
    assert (await listener.say("dos")).text.startswith("✅")
    assert sql(HEARD) == []


@pytest.mark.parametrize("cause", ["no clip", "forbidden", "refused", "setting"])
async def test_without_a_voice_the_lesson_is_whole(listener, context, telegram, sql, cause):
    listener.synthesiser.fails = cause == "no clip"
    if cause == "forbidden":
        telegram.refuses_voice.add(listener.id)
    elif cause == "refused":
        telegram.fail_next("sendVoice", "Request Entity Too Large", status=413)
    elif cause == "setting":
        await listener.say("/settings")
        await listener.tap("Preguntas")
        await listener.tap("Preguntas con audio")
    assert await reach_voice(listener, context) is None
    assert sql("SELECT count(*), count(drill) FROM lesson_attempts") == [(10, 0)]


async def test_a_long_verdict_is_cut_to_fit_the_caption(listener, context, sql):
    long = "word " * 60
    sql(
        "UPDATE words SET examples = :examples WHERE level = 'A1' AND language = 'en'",
        examples=f'{{"en": "{"<" * 300}", "es": "{long}"}}',
    )
    voice = await reach_voice(listener, context)
    assert " — " in voice.text
    assert long[:50] not in voice.text
