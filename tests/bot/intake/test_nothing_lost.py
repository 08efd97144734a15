"""Repeats, races, failures and crashes."""

import asyncio

import pytest

from lexiloop.bot.intake.received import Received
from lexiloop.services.lessons import flow
from tests.standins.person import Person
from tests.standins.process import deliver_and_await_reply, serving

ATTEMPTS = "SELECT count(*) FROM lesson_attempts"


async def test_a_double_tap_counts_once_and_says_so(learner, telegram, settle, sql):
    await learner.say("/lesson")
    telegram.push(learner.reply())
    telegram.push(learner.reply())
    await settle()
    assert sql(ATTEMPTS) == [(1,)]
    assert learner.question.number == 2
    assert "out of date" in learner.toast


async def test_a_replayed_update_counts_once_and_sends_nothing(learner, context, queues, sql):
    await learner.say("/lesson")
    await learner.tap("I know this word")
    answer = learner.reply()
    await learner.send(answer)
    await learner.tap("I know this word")
    shown = len(learner.shown)
    await queues.take([Received(answer, context.clock())])
    await queues.drain()
    assert (sql(ATTEMPTS), len(learner.shown)) == ([(1,)], shown)


async def test_one_learner_cannot_press_anothers_buttons(learner, newcomer, sql):
    other = newcomer()
    await other.register()
    question = await learner.say("/lesson")
    await other.say("/lesson")
    await other.tap(question.labels[0], on=question)
    assert sql(ATTEMPTS) == [(0,)]


async def test_a_second_text_sent_at_once_is_not_graded_against_the_next_question(
    learner, telegram, settle, sql
):
    await learner.take_lesson()
    await learner.take_lesson()
    await learner.say("/lesson")
    telegram.push(learner.reply())
    telegram.push(learner.message("oops"))
    await settle()
    assert sql("SELECT correct_answers, incorrect_answers FROM lessons")[-1] == (1, 0)
    assert learner.question.number == 2
    assert (await learner.answer()).text.startswith("✅")


async def test_a_text_sent_before_an_edit_is_not_graded_against_it(learner, sql):
    await learner.say("/lesson")
    impatient = learner.message("hello?")
    impatient["message"]["date"] -= 5
    await learner.tap("I know this word")
    await learner.send(impatient | {"update_id": next(learner.telegram.update_ids)})
    assert sql(ATTEMPTS) == [(0,)]


async def test_a_question_that_never_arrived_is_shown_rather_than_graded(
    learner, telegram, sql, logged
):
    await learner.say("/lesson")
    await learner.tap("I know this word")
    telegram.fail_next("sendMessage", "Bad Request: something odd")
    assert "something went wrong" in (await learner.answer()).text
    logged.clear()

    again = await learner.say("anybody there?")
    assert again.text.startswith("✅"), "the lost verdict comes with it"
    assert (learner.question.number, sql(ATTEMPTS)) == (2, [(1,)])


async def test_an_unexpected_error_is_logged_rolled_back_and_apologised_for(
    learner, sql, logged, monkeypatch
):
    await learner.say("/lesson")
    with monkeypatch.context() as broken:
        broken.setattr(flow, "move_on", lambda *_: 1 / 0)
        assert "Sorry" in (await learner.answer()).text
    [error] = [entry for entry in logged if entry["log_level"] == "error"]
    assert "ZeroDivisionError" in error["exception"]
    logged.clear()
    assert sql(ATTEMPTS) == sql("SELECT count(*) FROM word_statistics") == [(0,)]
    await learner.tap("Lesson")
    assert learner.question.number == 1


async def test_a_chats_updates_wait_for_each_other_but_not_for_other_chats(
    learner, newcomer, telegram, settle
):
    other, release = newcomer(), asyncio.Event()

    async def hold_the_help(_method, parameters):
        if "How it works" in parameters.get("text", ""):
            await release.wait()

    telegram.interfere = hold_the_help
    for update in (learner.message("/help"), learner.message("/cancel"), other.message("/start")):
        telegram.push(update)
    await telegram.until(lambda: other.shown)
    release.set()
    await settle()
    assert [one.text[:12] for one in learner.shown[-2:]] == ["How it works", "There is not"]


@pytest.mark.slow
async def test_a_lesson_survives_being_killed_before_and_after_a_reply(telegram, variables, sql):
    person = Person(telegram, deliver_and_await_reply, 1)
    async with serving(**variables) as bot:
        await person.register()
        await person.say("/lesson")
        await person.tap("I know this word")
        bot.kill()

    async with serving(**variables) as bot:
        assert (await person.answer()).text.startswith("✅")
        await person.tap("I know this word")

        async def kill_between_commit_and_send(method, _parameters):
            if method == "sendMessage":
                bot.kill()
                await asyncio.Future()

        telegram.interfere = kill_between_commit_and_send
        telegram.push(person.reply())
        await bot.wait()
    telegram.interfere = None

    async with serving(**variables):
        await person.say("/help")
        await telegram.until(lambda: "How it works" in person.last.text)
        await person.say("/lesson")
        assert person.question.number == 3
    assert sql("SELECT correct_answers, incorrect_answers FROM lessons") == [(2, 0)]
