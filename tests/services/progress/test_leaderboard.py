import asyncio
from contextlib import suppress

import pytest

from lexiloop.learning.ruling import Ruling
from lexiloop.services.progress import leaderboard
from lexiloop.services.progress.leaderboard import BadNicknameError, NicknameTakenError
from tests.services.steps import lesson_of, open_from_menu

pytestmark = pytest.mark.settings(words_per_lesson=5)


async def join(person, nickname):
    await open_from_menu(person, "Leaderboard")
    await person.tap("nickname")
    return await person.say(nickname)


async def table(learner):
    board = await learner.read(leaderboard.board)
    return [(place.rank, place.nickname, place.points) for place in board.places]


async def test_others_see_a_nickname_and_points_once_the_queue_has_counted(learner, newcomer, jobs):
    rival, bystander = newcomer(), newcomer()
    for person in (rival, bystander):
        await person.register()
        await person.take_lesson(miss={1})
    assert "<b>1. Ёжик 7 — 4</b>" in (await join(rival, " Ёжик   7 ")).html
    assert "\n\n1. Owl — 0\n\n" in (await join(learner, "Owl")).text

    await jobs.enqueue("leaderboard", "once")
    await jobs.drain()
    assert "\n\n1. Ёжик 7 — 4\n2. Owl — 0\n\n" in (await open_from_menu(learner, "Leaderb")).text
    assert "Ёжик" not in (await open_from_menu(bystander, "Leaderboard")).text


async def test_leaving_and_deleting_each_remove_the_learner(learner, sql):
    await join(learner, "Owl")
    await learner.tap("Leave")
    assert sql("SELECT * FROM leaderboard") == []
    await join(learner, "Owl")
    assert sql("SELECT nickname FROM leaderboard") == [("Owl",)]
    await learner.say("/delete")
    await learner.tap("Yes")
    assert sql("SELECT * FROM leaderboard") == []


async def test_a_refused_nickname_is_explained_and_asked_for_again(learner, enrol):
    await (await enrol()).write(leaderboard.join, "Owl")
    assert "2 to 20 characters" in (await join(learner, "first line\nand a second line")).text
    assert "is taken" in (await learner.say("OWL")).text
    assert "1. Lark — 0" in (await learner.say("Lark")).text
    assert "house" in (await learner.say("casa")).text


async def test_a_nickname_is_short_plain_text(enrol):
    learner, accepted = await enrol(), []
    odd = [
        "",
        "x",
        "x" * 21,
        "1234",
        "__",
        "<b>x</b>",
        "@owl",
        "t.me",
        "/start",
        "a\u202eb",
        "🦉🦉",
        "\u3164\u3164",
        "Owl\uffa0",
        "한\u115f",
        "\u041ewl",
        "Ow\u03b9",
    ]
    for typed in [*odd, "x" * 20, "Jose\u0301-Mari_2", "Ёж 7", "山田たろう"]:
        with suppress(BadNicknameError):
            await learner.write(leaderboard.join, typed)
            accepted += [nickname for _, nickname, _ in await table(learner)]
    assert accepted == ["x" * 20, "José-Mari_2", "Ёж 7", "山田たろう"]


@pytest.mark.postgresql
async def test_two_who_ask_for_one_nickname_at_once_do_not_both_get_it(enrol, sql):
    both = [await enrol(1), await enrol(2)]
    for learner in both:
        await learner.write(leaderboard.join, f"Old {learner.user_id}")
    results = await asyncio.gather(
        *(learner.write(leaderboard.join, "Owl") for learner in both), return_exceptions=True
    )
    assert {type(result) for result in results} == {type(None), NicknameTakenError}
    assert sql("SELECT substr(nickname, 1, 3) FROM leaderboard ORDER BY 1") == [("Old",), ("Owl",)]


@pytest.mark.postgresql
async def test_a_word_scores_once_a_day_and_the_week_starts_again_on_monday(enrol, context, clock):
    learner, watcher = await enrol(1), await enrol(2)
    await learner.write(leaderboard.join, "Owl")
    await watcher.write(leaderboard.join, "Lark")
    points = []
    for _ in range(4):  # The same five words: by choice twice, and then typed.
        await learner.write(lesson_of, Ruling.CORRECT)
        points.append((await table(learner))[0][2])
    assert points == [5, 5, 10, 10]
    clock.advance(days=1)
    await learner.write(lesson_of, Ruling.CLAIMED)

    await leaderboard.recount(context)
    await learner.write(leaderboard.join, "owl")
    clock.advance(days=3, hours=11, minutes=59)  # Sunday, 23:59 in Moscow
    assert await table(watcher) == [(1, "owl", 10), (2, "Lark", 0)]
    clock.advance(minutes=1)
    assert await table(watcher) == [(1, "Lark", 0)]
    assert await table(learner) == [(1, "owl", 0)]


async def test_later_answers_are_counted_and_the_idle_are_not_counted_again(
    learner, context, clock, sql
):
    await join(learner, "Owl")
    for minutes, points in ((5, 0), (5, 5)):
        if points:
            await learner.take_lesson()
        clock.advance(minutes=minutes)
        await leaderboard.recount(context)
        assert sql("SELECT points FROM leaderboard") == [(points,)]
    counted = sql("SELECT counted_at FROM leaderboard")
    clock.advance(minutes=5)
    await leaderboard.recount(context)
    assert sql("SELECT counted_at FROM leaderboard") == counted


async def test_the_table_shows_ten_with_ties_and_then_the_learners_own_place(enrol, context, sql):
    learners = [await enrol(user_id) for user_id in range(1, 14)]
    for learner in learners:
        await learner.write(leaderboard.join, f"n{learner.user_id:02}")
    await leaderboard.recount(context)
    sql("UPDATE leaderboard SET points = user_id / 2")
    places = await table(learners[0])
    assert places[:3] == [(1, "n12", 6), (1, "n13", 6), (3, "n10", 5)]
    assert places[9:] == [(9, "n05", 2), (13, "n01", 0)]
