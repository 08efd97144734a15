from datetime import date

import pytest

from lexiloop.learning.achievements import ACHIEVEMENTS, Answered, Measure, lesson_measures
from lexiloop.learning.memory import Memory
from lexiloop.learning.ruling import Ruling
from lexiloop.learning.word_state import Mode, WordState
from lexiloop.services.learners import profiles
from lexiloop.services.progress import achievements
from tests.fixtures.database import statements_run
from tests.services.steps import lesson_of, open_from_menu

pytestmark = pytest.mark.settings(words_per_lesson=5)

DAY = date(2027, 3, 10)


def typed(ruling=Ruling.CORRECT, hinted=False, **before):
    return Answered(Mode.TYPED, ruling, hinted, DAY, WordState(**before))


async def earned_by(learner, ruling=Ruling.CORRECT):
    return {one.name for one in (await learner.write(lesson_of, ruling)).achievements}


async def type_one_word(person):
    await person.say("/lesson")
    await person.tap("I know this word")
    await person.answer()


def test_only_an_unaided_typed_answer_is_a_recall():
    chosen = Answered(Mode.CHOICE, Ruling.CORRECT, False, DAY, WordState(misses=9))
    others = [typed(hinted=True), typed(Ruling.CLAIMED), typed(Ruling.TYPO), typed(Ruling.WRONG)]
    assert set(lesson_measures([chosen, *others]).values()) == {0}


def test_a_lesson_is_measured_by_its_best_recalls():
    answers = [typed(misses=3), typed(memory=Memory(40, 5, date(2027, 2, 1)))]
    assert lesson_measures(answers) == {
        Measure.RECALLED: 2,
        Measure.RECALLED_WITHOUT_A_MISS: 2,
        Measure.MISSES_OVERCOME: 3,
        Measure.DAYS_REMEMBERED: 37,
    }
    assert lesson_measures([*answers, typed(Ruling.SKIPPED)])[Measure.RECALLED_WITHOUT_A_MISS] == 0


async def test_an_achievement_is_announced_once_in_the_summary_and_then_listed(learner):
    await type_one_word(learner)
    assert "achievement" not in learner.last.text
    assert "New achievement!\n✍️ From memory" in (await learner.say("/stop")).text
    await type_one_word(learner)
    assert "achievement" not in (await learner.say("/stop")).text
    listed = (await open_from_menu(learner, "Achievements")).text
    assert "1 of 15\n✍️ From memory: type a word rightly with no hint · March 10" in listed
    assert "reach a streak of 7 days · so far: 1" in listed


async def test_progress_toward_a_share_of_the_level_is_in_per_cent(learner, sql):
    sql("UPDATE user_words SET status = 'reviewing'")
    [(learned,)] = sql("SELECT count(*) FROM user_words")
    [(size,)] = sql(
        "SELECT count(*) FROM words WHERE (level, language, is_taught) = ('A1', 'es', TRUE)"
    )
    listed = (await open_from_menu(learner, "Achievements")).text
    assert f"50% of your level’s words · so far: {100 * learned // size}%" in listed


@pytest.mark.settings(words_per_lesson=2)
async def test_the_announcement_survives_i_was_right_redrawing_the_summary(learner):
    await type_one_word(learner)
    await learner.tap("I know this word")
    await learner.answer(rightly=False)
    redrawn = await learner.tap("I was right")
    assert redrawn.edited
    assert "From memory" in redrawn.text


@pytest.mark.sqlite
async def test_an_answer_in_mid_lesson_touches_no_table_of_motivation(learner):
    await learner.say("/lesson")
    await learner.tap("I know this word")
    with statements_run() as statements:
        await learner.answer()
    written = " ".join(statements)
    assert "lesson_attempts" in written
    assert [t for t in ("achievements", "known_words", "leaderboard") if t in written] == []


async def test_a_week_of_claiming_every_answer_earns_nothing(enrol, clock):
    learner = await enrol()
    for _ in range(8):
        assert await earned_by(learner, Ruling.CLAIMED) == set()
        clock.advance(days=1)


@pytest.mark.postgresql
@pytest.mark.settings(words_per_lesson=10, mastered_threshold=4)
async def test_every_achievement_can_be_earned_and_outlasts_a_fresh_start(enrol, clock, sql):
    learner = await enrol()
    assert await earned_by(learner) | await earned_by(learner) == set()
    assert await earned_by(learner) == {"from-memory", "flawless"}

    clock.advance(days=30)
    sql("UPDATE user_words SET misses = 3")
    assert await earned_by(learner) - {"first-mastered"} == {"comeback", "long-memory"}

    await learner.write(profiles.take_up, "ru", "A1")
    sql(
        "INSERT INTO user_words (profile_id, word_id, status, added_at, shelf, added_by_learner,"
        " run, run_directions, typed_directions, misses_in_a_row, misses, own_answers)"
        " SELECT profile_id, word_id, 'new', created_at, 'active', false, 0, '[]', '[]', 0, 0, '[]'"
        " FROM language_profiles JOIN words ON language = target_language"
        " WHERE words.level IN ('A1', 'A2') ON CONFLICT DO NOTHING"
    )
    sql(
        "UPDATE user_words SET status = CASE WHEN word_id % 10 = 0 THEN 'mastered'"
        " ELSE 'reviewing' END, stability = 50, difficulty = 5, memory_day = :day,"
        " last_reviewed_at = added_at, next_review_at = added_at",
        day=DAY.toordinal(),
    )
    sql("UPDATE users SET lesson_size = 1")
    known = {"roots", "tree", "forest", "collector", "specialist", "halfway", "summit", "polyglot"}
    assert await earned_by(learner) - {"first-mastered"} == known

    by_day = {}
    for day in range(2, 31):
        clock.advance(days=1)
        by_day |= dict.fromkeys(await earned_by(learner), day)
    assert by_day == {"week": 7, "month": 30}

    lesson_id = await learner.read(profiles.latest_lesson)
    await learner.write(profiles.start_afresh, "ru", "A1", lesson_id)
    badges = await learner.read(achievements.badges)
    assert [badge.achievement for badge in badges if badge.earned_on] == list(ACHIEVEMENTS)
