"""Reminders, from the sweep to the buttons. The clock starts at noon in Moscow."""

from itertools import count

import pytest

from lexiloop.services.learners import reminders
from lexiloop.services.runtime.learner import Learner

pytestmark = pytest.mark.settings(words_per_lesson=5)


@pytest.fixture
def later(jobs, clock, telegram):
    """Let time pass and sweep. Returns what was sent."""
    keys = count()

    async def sweep(**period):
        clock.advance(**period)
        before = {chat: len(shown) for chat, shown in telegram.shown.items()}
        await jobs.enqueue("find-reminders", str(next(keys)))
        await jobs.drain()
        return [one for chat, shown in telegram.shown.items() for one in shown[before[chat] :]]

    return sweep


@pytest.mark.postgresql
async def test_one_reminder_comes_after_six_quiet_hours_and_starts_a_lesson(learner, later):
    assert await later(hours=5, minutes=59) == []
    [reminder] = await later(minutes=1)
    assert reminder.text.startswith("🔔 Time to practise your Spanish.\nNothing is due")
    assert reminder.labels == ["▶️ Start a lesson", "⏰ Later", "🔕 Turn off"]
    assert await later(minutes=1) == []
    await learner.tap("Start")
    assert learner.question.number == 1


async def test_it_waits_for_the_morning_and_names_due_words_and_the_streak(learner, clock, later):
    clock.advance(hours=9)
    await learner.take_lesson()
    assert await later(hours=6) == await later(hours=3, minutes=59) == []
    [reminder] = await later(minutes=1)
    assert "5 words are due" in reminder.text
    assert "Practise today to keep your 1-day streak" in reminder.text


@pytest.mark.parametrize(
    ("native", "target", "said"),
    [
        ("en", "ru", ["your Russian", "where you left it", "safe for today", "tomorrow at 07:00"]),
        ("ru", "es", ["ждёт испанский", "с того же места", "серия — 1 день", "завтра в 07:00"]),
        ("es", "en", ["practicar inglés", "donde la dejaste", "racha de 1 día", "mañana, 07:00"]),
    ],
)
async def test_it_speaks_the_learners_language(newcomer, later, native, target, said):
    person = newcomer()
    await person.register(native, target)
    await person.say("/lesson")
    await person.answer()
    [reminder] = await later(hours=6)
    text = reminder.text + (await person.tap("⏰")).text
    assert [part for part in said if part not in text] == []


async def test_the_window_is_on_the_learners_own_clock(learner, later):
    await learner.say("/settings")
    await learner.tap("Time zone")
    await learner.say("Tokyo")  # where it is 18:00
    assert await later(hours=6) == await later(hours=6, minutes=59) == []
    assert len(await later(minutes=1)) == 1


@pytest.mark.settings(
    notification_time_start="22:00", notification_time_end="02:00", notification_interval_hours=13
)
async def test_the_operators_window_may_cross_midnight(learner, later):
    assert len(await later(hours=13)) == 1
    await learner.say("/help")
    assert await later(hours=13) == []
    assert len(await later(hours=8)) == 1


async def test_later_says_when_and_keeps_its_word(learner, later):
    await later(hours=6)
    assert "tomorrow at 07:00" in (await learner.tap("Later")).text
    assert await later(hours=12, minutes=59) == []
    assert len(await later(minutes=1)) == 1
    assert "today at 13:00" in (await learner.tap("Later")).text


async def test_they_are_turned_off_under_a_reminder_and_on_again_in_settings(learner, later):
    [reminder] = await later(hours=6)
    assert "Reminders are off" in (await learner.tap("Turn off")).text
    assert "are off" in (await learner.tap("Later", on=reminder)).text
    assert await later(hours=6) == await later(hours=7) == []
    assert "Reminders: off" in (await learner.tap("Settings")).text
    assert "Reminders: on" in (await learner.tap("Remind me")).text
    assert len(await later(hours=6)) == 1


@pytest.mark.settings(notification_time_start="00:00", notification_time_end="00:00")
async def test_ignored_reminders_thin_out_stop_and_begin_anew_on_return(learner, later):
    for hours in (6, 12, 24, 48, 96, 192, 384, 768):
        assert await later(hours=hours, minutes=-1) == []
        [reminder] = await later(minutes=1)
        assert ("my last reminder" in reminder.text) == (hours == 768)
    assert await later(days=365) == await later(hours=2) == []
    await learner.say("/start")
    assert len(await later(hours=6)) == len(await later(hours=12)) == 1


@pytest.mark.parametrize("change", ["activity", "turned off", "night", "deleted"])
async def test_everything_is_checked_again_at_the_moment_of_sending(
    learner, context, jobs, clock, sql, change
):
    clock.advance(hours=4, minutes=30)
    await learner.say("/help")
    clock.advance(hours=6)
    assert await reminders.due_learners(context, 10) == [learner.id]
    if change == "activity":
        await learner.say("/help")
    elif change == "turned off":
        sql("UPDATE users SET notification_enabled = false")
    elif change == "night":
        clock.advance(minutes=30)
    else:
        sql("DELETE FROM users")
    await jobs.enqueue("remind", "found earlier", learner.id)
    await jobs.drain()
    assert "🔔" not in learner.last.text
    assert await reminders.due_learners(context, 10) == []


async def test_whoever_has_not_finished_registering_is_left_alone(newcomer, later):
    person = newcomer()
    await person.say("/start")
    await person.tap("English")
    await person.tap("Español")
    assert await later(hours=6) == []


@pytest.mark.postgresql
async def test_a_learner_who_blocked_the_bot_gets_none_until_they_return(
    learner, newcomer, telegram, later
):
    other = newcomer()
    await other.register()
    telegram.blocked.add(learner.id)
    assert [one.chat_id for one in await later(hours=6)] == [other.id]
    telegram.blocked.clear()
    assert [one.chat_id for one in await later(hours=13)] == [other.id]
    await learner.say("/start")
    assert [one.chat_id for one in await later(hours=6)] == [learner.id]


async def test_after_downtime_nothing_stale_is_sent_and_each_gets_one_later(newcomer, later):
    people = [newcomer() for _ in range(6)]
    for person in people:
        await person.register()
    assert await later(days=3) == []
    waves = [await later(minutes=30) for _ in range(6)]
    assert sorted(one.chat_id for wave in waves for one in wave) == [one.id for one in people]
    assert max(map(len, waves)) < len(people)


async def test_a_429_delays_a_reminder_and_an_outage_leaves_it_due(learner, telegram, later, sql):
    telegram.fail_next("sendMessage", "Too Many Requests: retry after 1", 429, retry_after=1)
    telegram.fail_next("sendMessage", "Bad Gateway", 502)
    assert await later(hours=6) == []
    await telegram.stop()
    assert await later(minutes=1) == []
    await telegram.start()
    assert len(await later(minutes=1)) == 1
    assert sql("SELECT reminders_ignored FROM users") == [(1,)]


async def test_a_refusal_does_not_undo_what_the_learner_did_meanwhile(learner, context, clock, sql):
    clock.advance(hours=6)
    taken = await Learner(context, learner.id).write(reminders.take)
    await learner.say("/help")
    planned = sql("SELECT next_reminder_at, reminders_ignored FROM users")
    for use_case in (reminders.put_back, reminders.note_unreachable):
        await Learner(context, learner.id).write(use_case, taken)
    assert sql("SELECT next_reminder_at, reminders_ignored FROM users") == planned
