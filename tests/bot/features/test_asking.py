"""What a lesson asks, and what it offers to a learner who knows more or less than their level."""

import pytest

from lexiloop.learning.levels import suggested_level
from tests.bot.drills import learn_only, tap_move, typed_question


@pytest.fixture
def variables(variables):
    return variables | {"words_per_lesson": 5}


async def lesson_of(person, move):
    """Give up on every word, or claim to know it and type it. Returns the words."""
    await person.say("/lesson")
    words = []
    while person.question:
        words.append(person.question.word)
        await tap_move(person, move)
        if move == "know":
            assert "<u>" in person.last.html
            await person.answer()
    return words


async def test_a_learner_who_knows_every_word_gets_new_ones_and_then_the_next_level(learner, sql):
    await lesson_of(learner, "know")
    assert "next level" not in learner.last.text
    await lesson_of(learner, "know")
    assert "next level" in learner.last.text
    assert sql("SELECT count(*) FROM user_words WHERE status = 'reviewing'") == [(10,)]
    await learner.tap("Move up to A2")
    assert sql("SELECT level FROM language_profiles") == [("A2",)]


async def test_a_learner_who_knows_no_word_is_offered_the_level_below(newcomer, sql):
    person = newcomer()
    await person.register("en", "es", "B2")
    await lesson_of(person, "skip")
    assert "level below" not in person.last.text
    sql("UPDATE user_words SET shelf = 'parked' WHERE misses > 0")
    await lesson_of(person, "skip")
    await person.tap("Move down to B1")
    assert sql("SELECT level FROM language_profiles") == [("B1",)]


@pytest.mark.parametrize(
    ("level", "known", "suggested"),
    [
        ("B1", [2, 9, 10], "B2"),
        ("B1", [10, 8], None),
        ("B1", [3, 0], "A2"),
        ("B1", [4, 0], None),
        ("A1", [0, 0], None),
        ("C2", [10, 10], None),
    ],
)
def test_both_of_the_last_two_lessons_must_call_for_another_level(level, known, suggested):
    lessons = [[word < count for word in range(10)] for count in known]
    assert suggested_level(level, lessons) == suggested


async def test_a_known_word_can_be_put_away_at_once(learner, sql):
    await learn_only(learner, sql, "madriguera = burrow")
    await typed_question(learner, "madriguera")
    await learner.say("burrow")
    await learner.tap("Don’t ask “madriguera” again")
    assert sql("SELECT shelf FROM user_words") == [("parked",)]


@pytest.mark.parametrize(("level", "is_shown"), [("A2", False), ("B1", True)])
async def test_a_foreign_gloss_waits_until_b1(newcomer, sql, level, is_shown):
    person = newcomer()
    await person.register("en", "ru", level)
    sql("UPDATE words SET level = NULL WHERE language = 'ru' AND level = :level", level=level)
    sql("DELETE FROM user_words WHERE user_word_id > (SELECT min(user_word_id) FROM user_words)")
    that = "SELECT word_id FROM words WHERE sense_id = 'that.conj.1' AND language = 'ru'"
    sql(f"UPDATE user_words SET word_id = ({that})")
    shown = await typed_question(person, "что")
    assert "<i>Я знаю, <u>что</u> ты прав.</i>" in shown.html
    assert ("после «знать»" in shown.text, "after say" in shown.text) == (is_shown, not is_shown)


async def test_topics_are_offered_after_the_third_tap(newcomer):
    person = newcomer()
    assert "Pick your topics" in (await person.register()).text
    await person.tap("Topics")
    await person.tap("Food")
    assert "go:lesson:0" in [one["callback_data"] for one in person.last.buttons]
