"""Nothing that one chat sends stops the bot for the others, by polling or by webhook."""

import asyncio
import json

import pytest

from lexiloop.bot.intake import webhook
from lexiloop.bot.intake.handling import MAX_REPLAYS, UpdateHandler
from lexiloop.bot.intake.queues import MAX_PER_CHAT, ChatQueues
from lexiloop.bot.intake.received import Received
from lexiloop.services.runtime import inbox
from tests.standins.person import Person
from tests.standins.webhook import post, webhook_variables

WAITING = "SELECT count(*) FROM updates WHERE payload IS NOT NULL"
UNREADABLE = {
    "an old forward": {"text": "hi", "forward_origin": {"type": "hidden_user", "date": 1}},
    "next year's media": {"paid_media": {"star_count": 1, "paid_media": [{"type": "hologram"}]}},
}


@pytest.fixture
def overrides():
    return webhook_variables()


@pytest.fixture(params=["polling", "webhook"])
def polls(request):
    return request.param == "polling" and request.getfixturevalue("poller")


@pytest.fixture
async def hand_over(polls, context, bot, telegram, queues):
    """Hands updates to the bot, and returns once it has confirmed them all."""

    async def push(*updates):
        for update in updates:
            telegram.push(update)
        await telegram.until(lambda: not telegram.unconfirmed)

    async def post_each(*updates):
        for update in updates:
            assert await post(telegram, telegram.webhook["url"], update) == 200

    if polls:
        yield push
    else:
        async with webhook.listening(context, bot, queues, context.settings.webhook_url):
            yield post_each


@pytest.mark.parametrize("fields", UNREADABLE.values(), ids=UNREADABLE)
async def test_an_unreadable_update_is_confirmed_and_its_sender_told(
    hand_over, telegram, queues, sql, fields
):
    sender, other = Person(telegram, None, 1, "ru"), Person(telegram, None, 2)
    nobodys = {"update_id": next(telegram.update_ids), "message": {"chat": None}}
    await hand_over(nobodys, sender.message(**fields), other.message("/help"))
    await queues.drain()
    assert "How it works" in other.last.text
    assert [one.text[:23] for one in sender.shown] == ["Не получилось прочитать"]
    assert sql(WAITING) == [(0,)]


@pytest.mark.slow
async def test_a_flood_is_capped_and_told_once_while_others_get_replies(
    hand_over, telegram, queues, sql, monkeypatch
):
    monkeypatch.setattr(webhook, "_SECONDS_BEFORE_CONFIRMING", 0)
    flooder, other, released = Person(telegram, None, 1), Person(telegram, None, 2), asyncio.Event()

    async def hold_the_flooders_replies(_method, parameters):
        if parameters.get("chat_id") == "1" and "at once" not in parameters["text"]:
            await released.wait()

    telegram.interfere = hold_the_flooders_replies
    await hand_over(*(flooder.message("/cancel") for _ in range(2150)), other.message("/help"))
    await telegram.until(lambda: other.shown and flooder.shown)
    assert f"the first {MAX_PER_CHAT} and skip the rest" in flooder.last.text
    released.set()
    await queues.drain()
    assert (len(flooder.shown), sql(WAITING)) == (1 + MAX_PER_CHAT, [(0,)])


@pytest.mark.postgresql
@pytest.mark.parametrize("comes_back", ["from the inbox", "from Telegram"])
@pytest.mark.slow
async def test_an_update_that_keeps_killing_the_bot_is_set_aside_and_no_other(
    context, bot, telegram, sql, logged, monkeypatch, comes_back
):
    bystander, killer = Person(telegram, None, 1), Person(telegram, None, 2)
    updates = [Received(one.message("/help"), context.clock()) for one in (killer, bystander)]
    await inbox.store(
        context, [(u.id, u.chat_id, json.dumps(u.data)) for u in updates], context.clock()
    )
    handle, crashed, crashes = UpdateHandler.handle, asyncio.Event(), 0

    async def crash_before_anything_ends(handler, update):
        if update.chat_id == killer.id:
            crashed.set()
        else:
            await asyncio.sleep(0.2)
        await (asyncio.Future() if crashed.is_set() else handle(handler, update))

    monkeypatch.setattr(UpdateHandler, "handle", crash_before_anything_ends)
    while sql(WAITING) != [(0,)]:
        crashed.clear()
        restarted = ChatQueues(context, bot)
        await (restarted.take_up_stored() if "inbox" in comes_back else restarted.take(updates))
        ends = [asyncio.create_task(one) for one in (crashed.wait(), restarted.drain())]
        await asyncio.wait(ends, return_when=asyncio.FIRST_COMPLETED)
        crashes += crashed.is_set()
        await restarted.close(0)
        ends[0].cancel()

    assert crashes == MAX_REPLAYS
    assert "I skipped it" in killer.last.text
    assert "How it works" in bystander.last.text
    [error] = [entry for entry in logged if entry["log_level"] == "error"]
    assert (error["event"], error["user_id"]) == ("update_set_aside", killer.id)
    logged.clear()
