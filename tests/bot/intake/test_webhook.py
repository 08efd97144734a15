import asyncio

import aiohttp
import pytest

from lexiloop.bot.intake import queues as queues_module
from lexiloop.bot.intake import webhook
from lexiloop.bot.intake.queues import ChatQueues
from lexiloop.errors import LexiloopError
from tests.standins.person import Person
from tests.standins.webhook import SECRET_HEADER, post, webhook_variables

WAITING = "SELECT count(*) FROM updates WHERE payload IS NOT NULL"


@pytest.fixture
def overrides(overrides):
    return webhook_variables() | overrides


@pytest.fixture
async def send(context, bot, telegram, queues):
    async with webhook.listening(context, bot, queues, context.settings.webhook_url):
        yield lambda update: post(telegram, telegram.webhook["url"], update)
    await queues.close(0)


@pytest.fixture
def person(telegram, queues, send):
    async def deliver(_person, update):
        telegram.open_tap(update)
        assert await send(update) == 200
        await queues.drain()

    return Person(telegram, deliver, 1)


@pytest.mark.postgresql
@pytest.mark.settings(words_per_lesson=3, webhook_secret="chosen-secret")
async def test_a_lesson_is_taken_through_the_webhook(person, telegram, sql):
    assert telegram.webhook["secret_token"] == "chosen-secret"
    await person.register()
    await person.take_lesson()
    assert sql("SELECT correct_answers FROM lessons") == [(3,)]


@pytest.mark.parametrize("offered", [None, "", "wrong", "неверный"])
async def test_a_request_without_the_secret_is_refused_even_if_none_was_set(
    person, telegram, sql, offered
):
    headers = {} if offered is None else {SECRET_HEADER: offered}
    update = person.message("/start")
    async with aiohttp.request(
        "POST", telegram.webhook["url"], json=update, headers=headers
    ) as got:
        assert got.status == 401
    assert (person.shown, sql("SELECT * FROM updates")) == ([], [])
    assert len(telegram.webhook["secret_token"]) == 64


@pytest.mark.filterwarnings("ignore:Detected unknown update type")
async def test_what_is_no_update_is_refused_and_an_unwanted_kind_is_confirmed(person, send, sql):
    assert await send({"message": "hello"}) == await send([]) == 400
    assert await send(person.message("a" * webhook.MAX_UPDATE_BYTES)) == 413
    assert await send({"update_id": 90, "edited_message": person.message("hi")["message"]}) == 200
    assert await send({"update_id": 91, "some_future_kind": {}}) == 200
    assert (person.shown, sql(WAITING)) == ([], [(0,)])


async def test_repeats_are_dropped_by_id_and_a_lower_id_is_no_repeat(person, send, queues):
    first, second = person.message("/help"), person.message("/privacy")
    assert await asyncio.gather(send(second), send(second)) == [200, 200]
    for update in (second, first, first):
        await person.send(update)
    assert len(person.shown) == 2


@pytest.fixture
def stuck(telegram, monkeypatch):
    """Replies hang until the event is set."""
    released = asyncio.Event()
    monkeypatch.setattr(webhook, "_SECONDS_BEFORE_CONFIRMING", 0.05)
    telegram.interfere = lambda method, _: released.wait() if "send" in method else asyncio.sleep(0)
    return released


@pytest.mark.postgresql
async def test_a_slow_update_is_stored_before_it_is_confirmed_and_outlives_its_replica(
    person, send, queues, stuck, context, bot, clock, sql
):
    assert await send(person.message("/help")) == 200
    assert sql(WAITING) == [(1,)]
    await queues.close(0)
    stuck.set()

    survivor = ChatQueues(context, bot)
    for seconds, waiting in ((59, 1), (1, 0)):
        clock.advance(seconds=seconds)
        await survivor.take_up_stored(webhook.ABANDONED_AFTER)
        await survivor.drain()
        assert sql(WAITING) == [(waiting,)]
    assert "How it works" in person.last.text


async def test_an_overloaded_replica_leaves_updates_with_telegram(person, send, stuck, monkeypatch):
    monkeypatch.setattr(queues_module, "MAX_IN_HAND", 2)
    assert [await send(person.message("/help")) for _ in range(3)] == [200, 200, 503]


@pytest.mark.postgresql(only=True)
async def test_nothing_is_confirmed_while_the_database_is_away(person, send, postgres, sql):
    await person.register()
    await person.say("/lesson")
    answer = person.reply()
    await asyncio.to_thread(postgres.stop)
    try:
        assert await send(answer) == 503
    finally:
        await asyncio.to_thread(postgres.start)
    await person.send(answer)
    assert (person.question.number, sql("SELECT count(*) FROM lesson_attempts")) == (2, [(1,)])


async def test_a_busy_port_and_a_refused_address_are_named(context, bot, telegram):
    def listen():
        return webhook.listening(
            context, bot, ChatQueues(context, bot), context.settings.webhook_url
        )

    telegram.fail_next("setWebhook", "Bad Request: bad webhook: An HTTPS URL must be provided")
    with pytest.raises(LexiloopError, match=r"WEBHOOK_URL .*An HTTPS URL"):
        await listen().__aenter__()
    async with listen():
        with pytest.raises(LexiloopError, match="WEBHOOK_PORT"):
            await listen().__aenter__()
