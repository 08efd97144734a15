import pytest

from lexiloop.learning.ruling import Ruling
from lexiloop.services.learners import profiles
from lexiloop.services.progress import habit
from tests.services.steps import lesson_of, open_from_menu

pytestmark = pytest.mark.settings(words_per_lesson=5)


async def test_the_goal_counts_right_answers_and_starts_again_each_day(learner, clock):
    assert "20 ✓" in (await open_from_menu(learner, "Daily goal")).labels
    assert "10 ✓" in (await learner.tap("10")).labels
    await learner.take_lesson(miss={1})
    assert "Daily goal: 4 of 10" in learner.last.text
    await learner.take_lesson()
    await learner.take_lesson()
    assert "Daily goal reached" in learner.last.text
    clock.advance(days=1)
    assert "Daily goal: 0 of 10" in (await learner.say("/start")).text


@pytest.mark.postgresql
async def test_the_goal_and_the_streak_count_every_language(enrol, clock):
    learner = await enrol()
    await learner.write(habit.set_goal, 50)
    await learner.write(lesson_of, Ruling.CORRECT)
    clock.advance(days=1)
    await learner.write(lesson_of, Ruling.CORRECT)
    await learner.write(profiles.take_up, "ru", "A1")
    await learner.write(lesson_of, Ruling.CORRECT)
    now = await learner.write(habit.set_goal, 30)
    assert (now.goal, now.right_today, now.streak.days) == (30, 10, 2)


@pytest.mark.settings(words_per_lesson=1)
async def test_a_week_earns_a_freeze_that_covers_one_missed_day(learner, clock):
    for _ in range(7):
        clock.advance(days=1)
        await learner.take_lesson()
    assert "7 days in a row\n🧊 1 freeze" in learner.last.text

    clock.advance(days=2)
    await learner.take_lesson()
    assert "8 days in a row" in learner.last.text
    assert "🧊" not in learner.last.text

    clock.advance(days=2)
    screen = await open_from_menu(learner, "Daily goal")
    assert "A lesson today starts a streak.\nLongest streak: 8 days" in screen.text
