import asyncio
import socket

import aiohttp
import pytest
from prometheus_client.parser import text_string_to_metric_families

from lexiloop.app import open_context
from lexiloop.jobs.runtime import workflow
from lexiloop.operations.monitoring import serve_metrics
from lexiloop.services.runtime import inbox
from lexiloop.settings import load_settings
from tests.standins.person import Person
from tests.standins.postgres import Postgres, free_port
from tests.standins.process import deliver_and_await_reply, serving

released = []


@workflow("test.linger")
async def linger(context, bot):
    await released[0].wait()


@pytest.fixture
def overrides():
    return {"metrics_port": free_port(), "words_per_lesson": 3}


async def get(port, route):
    async with aiohttp.request("GET", f"http://127.0.0.1:{port}{route}") as response:
        return response.status, await response.text()


async def scrape(port):
    """Each sample's value, by its name and its labels' values."""
    families = text_string_to_metric_families((await get(port, "/metrics"))[1])
    return {
        " ".join([sample.name.removeprefix("lexiloop_"), *sample.labels.values()]): sample.value
        for family in families
        for sample in family.samples
    }


@pytest.fixture
def _patient(monkeypatch):
    monkeypatch.setattr("lexiloop.operations.health.SECONDS_FOR_DATABASE", 120)


@pytest.mark.postgresql
@pytest.mark.usefixtures("_patient")
async def test_metrics_follow_learners_lessons_replies_and_queues(
    context, jobs, learner, newcomer, clock
):
    port = context.settings.metrics_port
    async with serve_metrics(context, jobs):
        before = await scrape(port)
        await learner.take_lesson()
        after = await scrape(port)
        for counted in ("updates_total replied", "reply_seconds_count"):
            assert after[counted] - before[counted] == 4

        clock.advance(hours=2)
        await newcomer().register()
        await jobs.drain()
        await inbox.store(context, [(999_999, None, "{}")], clock())
        released[:] = [asyncio.Event()]
        await jobs.enqueue("test.linger", "once")
        now = await scrape(port)
        released[0].set()
        await jobs.drain()

    expected = {
        "learners": 2,
        "active_learners 1h": 1,
        "active_learners 1d": 2,
        "finished_lessons 1h": 0,
        "finished_lessons 1d": 1,
        "waiting_updates": 1,
        "queue_depth learners": 1,
        "queue_depth upkeep": 0,
        "queue_depth memory": 0,
        "last_backup_timestamp_seconds": 0,
        "database_up": 1,
    }
    assert {name: now[name] for name in expected} == expected


@pytest.mark.usefixtures("_patient", "postgres")
async def test_health_fails_while_the_database_is_away_and_metrics_say_so():
    port = free_port()
    with Postgres() as server:
        settings = load_settings(database_url=server.url(server.create()), metrics_port=port)
        with open_context(settings) as context:
            async with serve_metrics(context, jobs=None):
                assert await get(port, "/health") == (200, "ok\n")
                server.stop()
                try:
                    assert (await get(port, "/health"))[0] == 503
                    samples = await scrape(port)
                finally:
                    server.start()
                assert (await get(port, "/health"))[0] == 200
    assert samples["database_up"] == 0
    assert "reply_seconds_count" in samples


def test_metrics_are_on_loopback_by_default():
    assert load_settings().metrics_host == "127.0.0.1"


@pytest.mark.slow
async def test_the_running_bot_serves_its_metrics(variables, telegram):
    async with serving(**variables):
        await Person(telegram, deliver_and_await_reply, 7).register()
        assert (await scrape(variables["metrics_port"]))["reply_seconds_count"] >= 3


@pytest.mark.slow
async def test_a_busy_port_costs_a_warning_and_the_bot_still_answers(variables, telegram):
    with socket.create_server(("127.0.0.1", variables["metrics_port"])):
        async with serving(**variables):
            assert (await Person(telegram, deliver_and_await_reply, 7).say("/start")).buttons
    assert "metrics_not_served" in (variables["data_dir"] / "logs" / "main.log").read_text()
