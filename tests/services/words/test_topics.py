import pytest

from lexiloop.languages.built_in import leading_varieties
from lexiloop.learning.ruling import Ruling
from lexiloop.services.lessons import focus
from lexiloop.services.words import topics
from tests.services.steps import finish_lesson, lesson_of, open_from_menu

pytestmark = pytest.mark.settings(words_per_lesson=5)

ASKED = "FROM lesson_attempts JOIN user_words USING (user_word_id) JOIN words USING (word_id)"
WAITING = "SELECT word_id FROM user_words ORDER BY word_id"


async def test_new_words_come_from_the_ticked_topics_and_progress_shows(learner, sql):
    await open_from_menu(learner, "Topics")
    await learner.tap("Food")
    assert {"🍎 Food ✓", "🧳 Travel ✓", "All topics"} < set((await learner.tap("Travel")).labels)
    await learner.tap("Travel")
    await learner.take_lesson()
    await learner.take_lesson()

    assert sql(f"SELECT DISTINCT topic {ASKED}") == [("food",)]
    [(size,)] = sql(
        "SELECT count(*) FROM words WHERE (topic, level, language) = ('food', 'A1', 'es')"
        " AND is_taught AND coalesce(variety, :variety) = :variety",
        variety=leading_varieties(None)[1],
    )
    assert f"Food: 5 of {size}\n" in (await open_from_menu(learner, "Topics")).text


async def test_a_double_tap_ticks_once_and_another_languages_button_is_stale(learner, sql):
    screen = await open_from_menu(learner, "Topics")
    await learner.tap("Food", on=screen)
    await learner.tap("Food", on=screen)
    await learner.say("/languages")
    await learner.tap("Русский")
    await learner.tap("A1")
    await learner.tap("Travel", on=screen)
    assert "out of date" in learner.toast
    chosen = sql("SELECT CAST(topics AS TEXT) FROM language_profiles ORDER BY profile_id")
    assert chosen == [('["food"]',), ("[]",)]


@pytest.mark.postgresql
async def test_dropping_a_topic_brings_back_the_commonest_words(enrol, sql):
    learner = await enrol()
    commonest = sql(WAITING)
    await learner.write(topics.choose, "es", "food", is_chosen=True)
    assert sql(WAITING) != commonest
    await learner.write(topics.choose_all, "es")
    assert sql(WAITING) == commonest


async def test_changing_topics_keeps_the_open_lesson_and_the_learners_own_words(learner, sql):
    await learner.say("/lesson")
    await learner.say("/add zumbador = klaxon")
    await open_from_menu(learner, "Topics")
    await learner.tap("Food")
    assert [one.total for one in await learner.take_lesson()] == [5] * 5
    assert sql("SELECT count(*) FROM user_words WHERE added_by_learner") == [(1,)]


async def test_a_topic_that_runs_out_gives_way_to_the_rest_of_the_level(enrol, sql):
    learner = await enrol()
    sql("UPDATE words SET topic = NULL WHERE topic = 'law'")
    sql("UPDATE words SET topic = 'law' WHERE sense_id = 'read.v.1'")
    await learner.write(topics.choose, "es", "law", is_chosen=True)
    assert (await learner.write(lesson_of, Ruling.CORRECT)).new == 5
    assert sql(f"SELECT count(*) {ASKED} WHERE topic = 'law'") == [(1,)]


async def test_a_lesson_on_one_topic_ends_the_open_one_with_its_summary(learner, sql):
    await learner.say("/lesson")
    await learner.answer()
    await open_from_menu(learner, "Topics")
    await learner.tap("Lesson on one topic")
    await learner.tap("Nature")
    assert "Lesson finished\nRight: 1" in learner.shown[-2].text
    await finish_lesson(learner)
    assert sql(f"SELECT topic {ASKED} WHERE lesson_id = 2") == [("nature",)] * 5


async def test_browsing_topic_lessons_does_not_swell_the_dictionary(enrol, sql):
    learner = await enrol()
    for topic in ("food", "nature", "home", "time"):
        await learner.write(focus.on_topic, "es", topic)
    assert len(sql(WAITING)) <= 60


async def test_a_lesson_on_the_hardest_words_asks_just_those(learner, sql):
    await learner.take_lesson(miss={1, 4})
    await learner.say("/stats")
    await learner.tap("hardest")
    await finish_lesson(learner)
    words = "SELECT user_word_id FROM lesson_attempts WHERE {} ORDER BY 1"
    assert sql(words.format("lesson_id = 2")) == sql(words.format("NOT is_correct"))


async def test_with_no_hard_words_the_open_lesson_goes_on(learner):
    await learner.say("/lesson")
    await learner.answer()
    await open_from_menu(learner, "Topics")
    await learner.tap("hardest")
    assert learner.toast == "You have no hard words at the moment."
    await learner.say("/lesson")
    assert learner.question.number == 2
