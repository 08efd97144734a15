from itertools import islice

import pytest

from lexiloop.bot.routing import COMMANDS
from lexiloop.bot.sending.telegram import publish_commands
from lexiloop.languages.built_in import leading_varieties
from lexiloop.lexicon.syllabus import syllabus
from lexiloop.storage.vocabulary.candidates import with_spares


@pytest.mark.parametrize(
    ("client", "greeting"),
    [("ru", "Привет"), ("es-419", "Hola"), ("en-GB", "Hi"), ("fi", "Hi"), (None, "Hi")],
)
async def test_the_greeting_is_in_the_clients_language(newcomer, client, greeting):
    first = await newcomer(client).say("/start")
    assert greeting in first.text
    assert first.labels == ["Русский", "English", "Español"]


async def test_the_native_language_takes_over_and_is_not_offered_to_learn(newcomer):
    person = newcomer("en")
    await person.say("/start")
    second = await person.tap("Русский")
    assert second.text == "Какой язык хотите учить?"
    assert second.labels[:-1] == ["English", "Español", "🎓 Я преподаю"]
    levels = await person.tap("English")
    assert [label[:2] for label in levels.labels[:6]] == ["A1", "A2", "B1", "B2", "C1", "C2"]


async def test_a_wrong_first_tap_can_be_taken_back(newcomer, sql):
    person = newcomer()
    await person.say("/start")
    await person.tap("Español")
    await person.tap("Atrás")
    await person.tap("Русский")
    assert sql("SELECT native_language, interface_language FROM users") == [("ru", "ru")]


@pytest.mark.parametrize("level", ["A1", "C2"])
async def test_the_first_words_follow_the_levels_syllabus(newcomer, context, sql, level):
    await newcomer().register("ru", "en", level)
    held = sql("SELECT sense_id FROM user_words JOIN words USING (word_id) ORDER BY user_word_id")
    course = syllabus(context.lexicon, "en", "ru", level)
    twin_gap = with_spares(context.settings.words_per_lesson)
    order = course.after([], (), leading_varieties(None), twin_gap)
    assert [sense_id for (sense_id,) in held] == list(islice(order, 60))


async def test_start_again_and_old_registration_buttons_lose_nothing(learner, sql):
    greeting, _, levels, _ = learner.shown
    await learner.say("/lesson")
    await learner.answer()

    assert "▶️ Continue the lesson" in (await learner.say("/start")).labels
    await learner.tap("Русский", on=greeting)
    await learner.tap("C2", on=levels)

    assert sql("SELECT native_language FROM users") == [("en",)]
    assert sql("SELECT level FROM language_profiles") == [("A1",)]
    await learner.say("/lesson")
    assert learner.question.number == 2


@pytest.mark.parametrize("text", ["/lesson", "/stats", "/words", "/settings", "/add", "hello"])
async def test_a_stranger_is_led_to_registration_and_nothing_is_stored(newcomer, sql, text):
    assert "native language" in (await newcomer().say(text)).text
    assert sql("SELECT * FROM users") == []


async def test_each_language_keeps_its_own_progress_and_open_lesson(learner, context):
    await learner.say("/lesson")
    await learner.answer()
    spanish_question = learner.question

    await learner.say("/languages")
    await learner.tap("Русский")
    await learner.tap("B1")
    untouched = context.texts["en"]("stats-words", total=60, mastered=0, started=0, new=60)
    assert untouched in (await learner.say("/stats")).html

    assert "Русский ✓" in (await learner.say("/languages")).labels
    await learner.tap("Español")
    await learner.say("/lesson")
    assert learner.question == spanish_question


async def test_the_command_menu_is_published_in_each_language(context, bot, telegram):
    await publish_commands(context, bot)
    assert set(telegram.commands) == {None, "en", "es", "ru"}
    assert [one["command"] for one in telegram.commands["ru"]] == list(COMMANDS)
    assert telegram.commands["ru"][0]["description"] == "Начать или продолжить урок"
