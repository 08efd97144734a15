"""A full disk and stuck polling show in /health, the metrics and `doctor`, and fire an alert."""

import json
import os
import shutil
import subprocess
from pathlib import Path

import pytest
from sqlalchemy import event

from lexiloop.bot.intake import polling
from lexiloop.errors import LexiloopError
from lexiloop.operations import doctor
from lexiloop.operations.monitoring import serve_metrics
from tests.operations.test_monitoring import get
from tests.standins.postgres import free_port
from tests.standins.process import eventually
from tests.standins.telegram_rules import RefusalError

ALERTS = Path(__file__).parents[2] / "deploy" / "alerts.yml"


@pytest.fixture
def overrides():
    return {"metrics_port": free_port()}


@pytest.fixture
async def port(context, jobs, poller, monkeypatch):
    monkeypatch.setattr("lexiloop.operations.health.SECONDS_FOR_DATABASE", 120)
    async with serve_metrics(context, jobs, poller):
        yield context.settings.metrics_port


@pytest.fixture
def assert_fires(port, tmp_path):
    """Prometheus's own tool runs the shipped rules on five minutes of the present metrics."""
    if shutil.which("promtool") is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("promtool is not installed")

    async def check(*alerts):
        lines = (await get(port, "/metrics"))[1].splitlines()
        samples = [line.rsplit(" ", 1) for line in lines if line.startswith("lexiloop_")]
        firing = {
            "expr": 'count by (alertname) (ALERTS{alertstate="firing"})',
            "eval_time": "5m",
            "exp_samples": [{"labels": f'{{alertname="{name}"}}', "value": 1} for name in alerts],
        }
        series = [{"series": name, "values": f"{value}+0x5"} for name, value in samples]
        case = {"interval": "1m", "input_series": series, "promql_expr_test": [firing]}
        (tmp_path / "case.yml").write_text(
            json.dumps({"rule_files": [str(ALERTS)], "tests": [case]})
        )
        command = ["promtool", "test", "rules", tmp_path / "case.yml"]
        done = subprocess.run(command, capture_output=True, text=True, check=False)  # noqa: ASYNC221
        assert done.returncode == 0, done.stdout + done.stderr

    return check


@pytest.mark.slow
@pytest.mark.sqlite
async def test_a_full_disk_shows_until_there_is_room_again(
    learner, context, port, assert_fires, telegram, settle, sql, logged
):
    assert await doctor.check_running_bot(context.settings) == "it receives updates and stores them"
    await assert_fires()
    pages = [sql("PRAGMA page_count")[0][0]]

    @event.listens_for(context.database.engine, "begin")
    def limit_the_file(connection):
        connection.exec_driver_sql(f"PRAGMA max_page_count = {pages[0]}")

    telegram.push(learner.message("/help " + "x" * 1_000_000))
    await eventually(lambda: any(entry["event"] == "database_unavailable" for entry in logged))
    status, text = await get(port, "/health")
    assert (status, "the disk is full" in text) == (503, True)
    with pytest.raises(LexiloopError, match="the disk is full"):
        await doctor.check_running_bot(context.settings)
    await assert_fires("LexiloopCannotStore")

    pages[0] *= 2
    await settle()
    assert "How it works" in learner.last.text
    assert await get(port, "/health") == (200, "ok\n")


@pytest.mark.sqlite
async def test_a_disk_with_no_room_shows_before_any_write_fails(context, port, monkeypatch):
    usage = shutil.disk_usage(".")
    monkeypatch.setattr(shutil, "disk_usage", lambda _: usage._replace(free=4096))
    assert (await get(port, "/health"))[0] == 503
    with pytest.raises(LexiloopError, match="is full: free some space"):
        await doctor.check_database(context.settings)


@pytest.mark.slow
async def test_stuck_polling_shows_until_a_poll_succeeds(
    learner, context, port, assert_fires, telegram, monkeypatch, poller, logged
):
    async def refuse_polls(method, _parameters):
        if method == "getUpdates":
            raise RefusalError("Bad Gateway", 502)

    telegram.interfere = refuse_polls
    telegram.push(learner.message("/help"))
    await eventually(lambda: any(entry["event"] == "polling_failed" for entry in logged))
    with monkeypatch.context() as impatient:
        impatient.setattr(polling, "STUCK_AFTER_SECONDS", 0.2)
        await eventually(lambda: poller.is_stuck)
        status, text = await get(port, "/health")
        assert (status, text[:16]) == (503, "polling is stuck")
        with pytest.raises(LexiloopError, match="polling is stuck"):
            await doctor.check_running_bot(context.settings)
        await assert_fires("LexiloopPollingStuck")
        telegram.interfere = None
        await eventually(lambda: not poller.is_stuck)


async def test_doctor_does_not_fail_for_want_of_a_running_bot(context):
    assert await doctor.check_running_bot(context.settings) is None
