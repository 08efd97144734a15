from datetime import datetime, timezone

import pytest

five_words = pytest.mark.settings(words_per_lesson=5)


async def open_setting(person, name):
    await person.say("/settings")
    if name.endswith("language"):
        await person.tap("Language and region")
    return await person.tap(name)


async def test_the_lesson_size_applies_to_the_next_lesson(learner):
    await open_setting(learner, "Lesson size")
    assert "Words per lesson: 50" in (await learner.tap("50")).text
    await learner.say("/lesson")
    assert learner.question.total == 50


async def test_surer_words_come_back_sooner(learner, sql):
    def wait():
        return sql("SELECT max(next_review_at) FROM user_words")[0][0]

    waits = {}
    for pace in ("More words", "Surer words"):
        await open_setting(learner, "Pace")
        assert f"Pace: {pace.lower()}" in (await learner.tap(pace)).text
        sql("DELETE FROM user_words WHERE status != 'new'")
        await learner.say("/lesson")
        await learner.tap("I know this word")
        await learner.answer()
        await learner.say("/stop")
        waits[pace] = wait()
    assert waits["Surer words"] < waits["More words"]


async def test_the_interface_language_changes_apart_from_the_native_one(learner):
    await open_setting(learner, "Interface language")
    assert "Родной язык: английский" in (await learner.tap("Русский")).text
    assert "la casa — house" in (await learner.say("casa")).text


async def test_a_new_native_language_keeps_progress_and_asks_the_open_question_anew(learner, sql):
    await learner.say("/add zumbador = klaxon")
    await learner.say("/lesson")
    await learner.answer()
    await open_setting(learner, "Native language")
    assert "Родной язык: русский" in (await learner.tap("Русский")).text
    await learner.say("/lesson")
    assert (learner.question.number, learner.question.total) == (2, 30)
    assert "zumbador — klaxon" in (await learner.say("/words zumb")).labels[0]


async def test_making_the_learnt_language_native_asks_for_another_and_loses_nothing(learner, sql):
    await open_setting(learner, "Native language")
    assert (await learner.tap("Español")).labels[:2] == ["Русский", "English"]
    await learner.tap("English")
    await learner.tap("B1")
    assert sql("SELECT count(*) FROM user_words") == [(120,)]


@pytest.mark.parametrize(
    ("typed", "zone"),
    [
        ("new york", "America/New_York"),
        ("Токио", "Asia/Tokyo"),
        ("ciudad de mexico", "America/Mexico_City"),
        ("europe/berlin", "Europe/Berlin"),
        ("UTC+5", "Etc/GMT-5"),
        ("-03:00", "Etc/GMT+3"),
        ("../../etc/passwd", None),
        ("UTC+99", None),
    ],
)
async def test_a_time_zone_can_be_typed(learner, sql, typed, zone):
    await open_setting(learner, "Time zone")
    reply = await learner.say(typed)
    assert sql("SELECT timezone FROM users") == [(zone,)]
    assert ("don’t know that time zone" in reply.text) == (zone is None)


async def test_cancel_and_other_commands_end_a_prompt(learner):
    for command in ("/cancel", "/help"):
        await open_setting(learner, "Time zone")
        await learner.say(command)
        assert "la casa — house" in (await learner.say("casa")).text


@five_words
async def test_a_streak_follows_the_learners_calendar_across_daylight_saving(learner, clock):
    await open_setting(learner, "Time zone")
    await learner.tap("Berlin")
    # Local 00:10 on 30 October, 23:50 on the 25-hour day that follows, and 00:10 the day after.
    for moment in ("2027-10-29 22:10", "2027-10-31 22:50", "2027-10-31 23:10"):
        clock.now = datetime.fromisoformat(moment).replace(tzinfo=timezone.utc)
        await learner.take_lesson()
    assert "3 days in a row" in (await learner.say("/stats")).text
    clock.advance(days=2)
    assert "A lesson today starts a streak" in (await learner.say("/stats")).text


@five_words
async def test_a_level_change_keeps_the_statistics_and_teaches_the_new_level(learner, clock, sql):
    await learner.take_lesson()
    await learner.take_lesson()
    await open_setting(learner, "Level")
    await learner.tap("B2")
    assert "added 60 words" in (await learner.tap("Keep my progress")).text
    assert sql("SELECT count(*) FROM lesson_attempts") == [(10,)]

    sql("UPDATE user_words SET status = 'mastered' WHERE status = 'reviewing'")
    clock.advance(days=1)
    await learner.take_lesson()
    met = "SELECT level FROM words JOIN user_words USING (word_id) WHERE status = 'learning'"
    assert sql(met) == [("B2",)] * 5


@five_words
async def test_starting_afresh_needs_a_confirmation_and_keeps_own_words(learner, sql):
    await learner.say("/add zumbador = klaxon")
    await learner.take_lesson()
    await open_setting(learner, "Level")
    await learner.tap("A2")
    await learner.tap("Start afresh")
    assert sql("SELECT count(*) FROM lesson_attempts") == [(5,)]

    confirmation = learner.last
    await learner.tap("Yes, start afresh")
    for table in ("lessons", "lesson_attempts", "word_statistics", "practice_days"):
        assert sql(f"SELECT * FROM {table}") == []
    assert sql("SELECT status, count(*) FROM user_words GROUP BY status") == [("new", 61)]

    await learner.take_lesson()
    await learner.tap("Yes, start afresh", on=confirmation)
    assert sql("SELECT count(*) FROM lesson_attempts") == [(5,)], "an old button erases nothing"
