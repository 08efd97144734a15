"""Telegram or the database refuses, goes away and comes back, while the bot polls."""

import asyncio
import sqlite3
from time import monotonic

import pytest
from aiogram.exceptions import TelegramEntityTooLarge
from aiogram.types import BufferedInputFile
from sqlalchemy.exc import OperationalError

from lexiloop.bot.intake.polling import Poller
from lexiloop.bot.sending import session
from lexiloop.bot.sending import telegram as connection
from lexiloop.errors import LexiloopError
from lexiloop.storage.accounts import learners
from tests.standins.process import eventually
from tests.standins.telegram_rules import RefusalError

ATTEMPTS = "SELECT count(*) FROM lesson_attempts"


async def until_logged(logged, event):
    await eventually(lambda: any(entry["event"] == event for entry in logged))


@pytest.mark.parametrize("method", ["editMessageText", "answerCallbackQuery", "getUpdates"])
@pytest.mark.slow
async def test_a_429_is_waited_out_for_as_long_as_it_asks(learner, telegram, sql, method):
    await learner.say("/lesson")
    called_at = []

    async def note(called, _parameters):
        if called == method:
            called_at.append(monotonic())

    telegram.interfere = note
    telegram.fail_next(method, "Too Many Requests: retry after 2", 429, retry_after=2)
    await learner.answer()
    assert called_at[1] - called_at[0] >= 2
    assert (learner.question.number, sql(ATTEMPTS)) == (2, [(1,)])


@pytest.mark.parametrize("method", ["editMessageText", "getUpdates"])
async def test_a_429_that_names_no_time_is_retried_too(learner, telegram, sql, method):
    await learner.say("/lesson")
    telegram.fail_next(method, "Too Many Requests", 429)
    await learner.answer()
    assert (learner.question.number, sql(ATTEMPTS)) == (2, [(1,)])


@pytest.mark.parametrize("failure", ["hangs", "fails"])
async def test_the_answer_to_a_tap_holds_up_nothing(learner, telegram, failure):
    await learner.say("/lesson")
    released = asyncio.Event()

    async def trouble(method, _parameters):
        if method == "answerCallbackQuery" and not released.is_set():
            if failure == "fails":
                raise RefusalError("Bad Gateway", 502)
            await released.wait()

    telegram.interfere = trouble
    for number in (2, 3, 4):
        telegram.push(learner.reply())
        await telegram.until(lambda: learner.question.number == number)  # noqa: B023
    assert len(telegram.toasts[learner.id]) == 3, "those of registering"
    released.set()


async def test_a_call_that_hangs_is_given_up_and_made_again(learner, telegram, monkeypatch):
    assert max(session.CALL_SECONDS, session.FILE_SECONDS) < 60
    monkeypatch.setattr(session, "CALL_SECONDS", 1)

    async def hang_once(method, _parameters):
        if method == "sendMessage":
            telegram.interfere = None
            await asyncio.Future()

    telegram.interfere = hang_once
    assert "How it works" in (await learner.say("/help")).text


async def test_a_403_is_not_retried_and_the_answer_stays(learner, telegram, sql):
    await learner.say("/lesson")
    telegram.blocked.add(learner.id)
    telegram.calls.clear()
    await learner.answer()
    assert [name for name, _ in telegram.calls if name != "getUpdates"] == ["editMessageText"]
    assert sql(ATTEMPTS) == [(1,)]


async def test_a_second_poller_is_named_and_outlasted(learner, bot, logged):
    rival = asyncio.create_task(bot.get_updates(timeout=25))
    await asyncio.gather(rival, return_exceptions=True)
    assert "How it works" in (await learner.say("/help")).text
    [error] = [entry for entry in logged if entry["log_level"] == "error"]
    assert "other getUpdates" in error["error"]
    logged.remove(error)


async def test_a_webhook_set_meanwhile_is_deleted(learner, telegram, logged):
    telegram.webhook = {"url": telegram.url}
    await learner.say("/help")
    await learner.say("/help")
    assert telegram.webhook is None
    [error] = [entry for entry in logged if entry["log_level"] == "error"]
    logged.remove(error)


@pytest.mark.parametrize("body", ["Bad Gateway", "<html>502 Bad Gateway</html>"])
async def test_a_502_passes_whether_or_not_it_is_json(learner, telegram, body):
    for method in ("getUpdates", "sendMessage"):
        telegram.fail_next(method, body, 502)
    shown = len(learner.shown)
    assert "How it works" in (await learner.say("/help")).text
    assert len(learner.shown) == shown + 1


async def test_a_reply_waits_until_telegram_is_back(learner, telegram, context, bot, logged):
    await telegram.stop()
    sending = asyncio.create_task(bot.send_message(learner.id, "Late"))
    await until_logged(logged, "telegram_retry")
    await until_logged(logged, "polling_failed")
    await telegram.start()
    await sending
    await learner.say("/help")
    assert [one.text[:4] for one in learner.shown[-2:]] == ["Late", "How "]


async def test_a_file_that_is_too_large_is_not_sent_again(bot, telegram):
    telegram.fail_next("sendDocument", "Request Entity Too Large", 413)
    with pytest.raises(TelegramEntityTooLarge):
        await bot.send_document(1, BufferedInputFile(b"words", "words.txt"))


@pytest.mark.postgresql(only=True)
async def test_an_answer_stays_with_telegram_until_the_database_is_back(
    learner, telegram, settle, postgres, logged, sql
):
    await learner.say("/lesson")
    await asyncio.to_thread(postgres.stop)
    try:
        telegram.push(answer := learner.reply())
        await until_logged(logged, "database_unavailable")
        assert telegram.unconfirmed == [answer]
    finally:
        await asyncio.to_thread(postgres.start)
    await settle()
    assert (learner.question.number, sql(ATTEMPTS)) == (2, [(1,)])


@pytest.mark.parametrize(
    ("failing_query", "cause", "stored"),
    [
        ("find", "disk I/O error", 1),
        ("save", "disk I/O error", 1),
        ("find", "no such column", 0),
    ],
)
async def test_an_update_in_hand_is_tried_again_after_an_outage_but_not_after_a_bug(
    learner, sql, logged, monkeypatch, failing_query, cause, stored
):
    await learner.say("/lesson")
    query, calls = getattr(learners, failing_query), []

    def fail_once(*arguments, **keywords):
        calls.append(arguments)
        if len(calls) == 1:
            raise OperationalError("SELECT", None, sqlite3.OperationalError(cause))
        return query(*arguments, **keywords)

    monkeypatch.setattr(learners, failing_query, fail_once)
    assert ("Sorry" in (await learner.answer()).text) == (not stored)
    await learner.say("/lesson")
    assert (learner.question.number, sql(ATTEMPTS)) == (1 + stored, [(stored,)])
    assert sql("SELECT * FROM updates WHERE payload IS NOT NULL") == []
    assert sum(entry["log_level"] == "error" for entry in logged) == 1 - stored
    logged.clear()


async def test_a_revoked_token_stops_the_bot_with_the_cure(context, bot, queues, telegram):
    telegram.fail_next("getUpdates", "Unauthorized", 401)
    with pytest.raises(LexiloopError, match="TELEGRAM_BOT_TOKEN"):
        await Poller(context, bot, queues).run()


async def test_flood_control_does_not_stop_start_up(context, bot, telegram, logged):
    telegram.fail_next("getMe", "Too Many Requests: retry after 1", 429, retry_after=1)
    telegram.fail_next("setMyCommands", "Too Many Requests: retry after 900", 429, retry_after=900)
    assert (await connection.identify(bot)).username == "lexiloop_bot"
    await connection.publish_commands(context, bot)
    assert logged[-1]["event"] == "menu_not_published"
