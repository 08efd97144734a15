"""The real SDK, over HTTP, against a server that misbehaves."""

import asyncio
from itertools import pairwise
from time import monotonic

import pytest
from prometheus_client import REGISTRY
from pydantic import BaseModel

from lexiloop.llm import health
from lexiloop.llm.client import ModelClient
from lexiloop.llm.errors import FailureCause, ModelUnavailableError
from lexiloop.llm.request import Request
from lexiloop.llm.retries import with_retries
from lexiloop.llm.shared_calls import SharedCalls
from lexiloop.llm.transport import Transport
from lexiloop.settings import load_settings
from tests.fixtures.model import eventually
from tests.standins.model import KEY

with_fallback = pytest.mark.settings(llm_fallback_model="spare")


class Echo(BaseModel):
    said: str


@pytest.fixture
async def client(model, overrides, logged):
    model.replies["echo"] = lambda data: {"said": data["say"]}
    opened = ModelClient(load_settings(**overrides))
    yield opened
    await opened.close()


async def echo(client, deadline=60, **options):
    return (await client.ask("echo", "Repeat.", {"say": "hola"}, Echo, deadline, **options)).said


async def cause_of(asking):
    with pytest.raises(ModelUnavailableError) as raised:
        await asking
    return raised.value.cause


async def test_a_request_has_a_strict_schema_a_token_limit_and_the_key(client, model):
    assert await echo(client) == "hola"
    [call] = model.calls
    assert (call.model, call.instructions, call.data) == ("gpt-4o-mini", "Repeat.", {"say": "hola"})
    assert call.body.keys() == {"model", "messages", "response_format", "max_completion_tokens"}
    assert call.headers["Authorization"] == f"Bearer {KEY}"


@pytest.mark.settings(llm_token_limit_parameter="max_tokens", llm_api_key=None)
async def test_a_local_server_needs_no_key_and_may_want_the_older_parameter(client, model):
    await echo(client, max_tokens=7)
    assert model.calls[0].body["max_tokens"] == 7


@pytest.mark.parametrize("fault", ["fence", "think"])
async def test_json_in_a_markdown_fence_or_after_reasoning_is_read(client, model, fault):
    model.fail_next(fault)
    assert (await echo(client), len(model.calls)) == ("hola", 1)


@pytest.mark.parametrize(
    "fault",
    [
        *("http_500", "html", "no_choices", "disconnect", "prose", "wrong_shape"),
        *("rate_limit", "bare_rate_limit", "rate_limit_in_200"),  # None says how long to wait.
    ],
)
async def test_a_passing_error_is_retried(client, model, fault):
    model.fail_next(fault)
    assert (await echo(client), len(model.calls), client.is_paused) == ("hola", 2, False)


async def test_there_are_three_retries_and_each_waits_twice_as_long():
    started = []

    async def fail():
        started.append(monotonic())
        raise ModelUnavailableError(FailureCause.UNREACHABLE)

    assert (
        await cause_of(with_retries(fail, {FailureCause.UNREACHABLE}, 60))
        is FailureCause.UNREACHABLE
    )
    waits = [later - earlier for earlier, later in pairwise(started)]
    assert all(wait >= least for wait, least in zip(waits, (0.2, 0.4, 0.8), strict=True))


async def test_a_retry_waits_as_long_as_the_server_asks():
    started = []

    async def limited_once():
        started.append(monotonic())
        if len(started) == 1:
            raise ModelUnavailableError(FailureCause.RATE_LIMITED, retry_after=0.4)

    await with_retries(limited_once, {FailureCause.RATE_LIMITED}, 60)
    assert started[1] - started[0] >= 0.4


@pytest.mark.parametrize(
    ("fault", "cause", "pauses"),
    [
        ("refuse", FailureCause.REFUSED, False),
        ("filter", FailureCause.REFUSED, False),
        ("truncate", FailureCause.TRUNCATED, False),
        ("bad_request", FailureCause.REJECTED, False),
        ("flagged", FailureCause.REFUSED, False),
        ("flagged_in_200", FailureCause.REFUSED, False),
        ("bad_request_in_200", FailureCause.REJECTED, False),
        ("no_credit_in_200", FailureCause.OUT_OF_CREDIT, True),
        ("dated_rate_limit", FailureCause.RATE_LIMITED, True),
        ("quota", FailureCause.OUT_OF_CREDIT, True),
        ("bad_key", FailureCause.DENIED, True),
        ("long_rate_limit", FailureCause.RATE_LIMITED, True),
    ],
)
async def test_what_will_not_pass_in_time_is_not_retried(client, model, fault, cause, pauses):
    model.fail_next(fault)
    assert await cause_of(echo(client)) is cause
    assert (len(model.calls), client.is_paused) == (1, pauses)


@pytest.mark.parametrize("fault", ["hang", "trickle"])
async def test_the_deadline_is_a_total_one(client, model, fault):
    model.broken["*"] = fault
    assert await asyncio.wait_for(cause_of(echo(client, deadline=0.3)), 30) is FailureCause.TIMEOUT


async def test_a_reply_late_in_the_deadline_is_paid_for_once(client, model):
    await echo(client)
    model.fail_next("hold")
    asyncio.get_running_loop().call_later(1.8, model.release.set)
    assert (await echo(client, deadline=3), len(model.calls)) == ("hola", 2)


@pytest.mark.parametrize(
    ("fault", "cause"),
    [
        ("rate_limit_in_200", FailureCause.RATE_LIMITED),
        ("outage_in_200", FailureCause.UNREACHABLE),
        ("error_in_choice", FailureCause.UNREACHABLE),
        ("overloaded", FailureCause.UNREACHABLE),
    ],
)
async def test_an_error_with_status_200_is_read_by_its_own_code(overrides, model, fault, cause):
    model.replies["echo"] = lambda data: {"said": "hola"}
    model.fail_next(fault)
    transport = Transport(load_settings(**overrides))
    assert await cause_of(transport.send("any", Request("echo", "", {}, Echo, 9))) is cause
    await transport.close()


async def test_a_403_for_one_input_pauses_nothing(client, model, logged):
    model.fail_next("unexplained_403")
    assert await cause_of(echo(client)) is FailureCause.FORBIDDEN
    await eventually(lambda: any(e.get("task") == "probe" for e in logged))
    assert await echo(client) == "hola"
    assert "model_paused" not in [entry["event"] for entry in logged]


async def test_a_403_for_every_input_pauses_the_model(client, model):
    model.broken["*"] = "region"
    assert await cause_of(echo(client)) is FailureCause.FORBIDDEN
    await eventually(lambda: client.is_paused)


@pytest.mark.usefixtures("short_pauses")
async def test_a_cold_model_is_given_the_time_to_load(client, model, logged, monkeypatch):
    monkeypatch.setattr(health, "PROBE_SECONDS", 0.05)
    model.load_seconds = 1
    assert await cause_of(echo(client, deadline=0.1)) is FailureCause.TIMEOUT
    await eventually(lambda: "model_resumed" in [entry["event"] for entry in logged])
    assert (model.load_seconds, await echo(client)) == (0, "hola")


@pytest.mark.usefixtures("short_pauses")
async def test_a_hung_probe_does_not_hide_that_the_model_is_back(client, model, monkeypatch):
    monkeypatch.setattr(health, "PROBE_SECONDS", 0.05)
    model.broken["*"] = "hang"
    await cause_of(echo(client, deadline=0.1))
    await eventually(lambda: client.is_paused and model.probes)
    model.broken.clear()
    await eventually(lambda: not client.is_paused)


@with_fallback
@pytest.mark.parametrize("fault", ["rate_limit", "quota"])
async def test_a_limit_switches_to_the_fallback_and_stays_there(client, model, fault):
    model.broken["gpt-4o-mini"] = fault
    assert [await echo(client), await echo(client)] == ["hola", "hola"]
    assert [call.model for call in model.calls] == ["gpt-4o-mini", "spare", "spare"]


@with_fallback
@pytest.mark.usefixtures("short_pauses")
async def test_when_both_fail_nothing_is_asked_until_a_probe_finds_one_back(client, model):
    model.broken["*"] = "quota"
    assert await cause_of(echo(client)) is FailureCause.OUT_OF_CREDIT
    await eventually(lambda: len(model.probes) >= 4)
    assert await cause_of(echo(client)) is FailureCause.PAUSED
    assert len(model.calls) == 2

    model.broken.clear()
    await eventually(lambda: not client.is_paused)
    assert await echo(client) == "hola"


async def test_one_slow_reply_pauses_nothing(client, model, logged):
    model.fail_next("hang")
    await cause_of(echo(client, deadline=0.5))
    await eventually(lambda: any(e.get("task") == "probe" for e in logged))
    assert not client.is_paused


async def test_calls_and_tokens_are_counted_and_logged_without_their_text(client, model, logged):
    def counted():
        calls = {"task": "echo", "outcome": "ok"}
        return (
            REGISTRY.get_sample_value("lexiloop_model_calls_total", calls) or 0,
            REGISTRY.get_sample_value("lexiloop_model_tokens_total", {"kind": "prompt"}) or 0,
        )

    calls, tokens = counted()
    await echo(client)
    assert counted() == (calls + 1, tokens + 100)
    assert logged[0]["completion_tokens"] == 20
    model.fail_next("bad_key")
    await cause_of(echo(client))
    assert KEY not in str(logged)
    assert "hola" not in str(logged)


async def test_one_learners_spent_budget_does_not_fail_another_who_shares_the_call():
    async def over_budget():
        await asyncio.sleep(0)
        raise ModelUnavailableError(FailureCause.OVER_BUDGET)

    async def within_budget():
        return "found"

    calls = SharedCalls()
    first, second = await asyncio.gather(
        calls.share("key", over_budget),
        calls.share("key", within_budget),
        return_exceptions=True,
    )
    assert (first.cause, second) == (FailureCause.OVER_BUDGET, "found")
