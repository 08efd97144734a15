import asyncio
import json
import logging
import os
import signal
import subprocess
import sys
import threading
import time
from datetime import date, timedelta
from urllib.parse import quote

import pytest
import structlog
from prometheus_client import REGISTRY

from lexiloop.logs import configure_logs
from lexiloop.settings import load_settings
from lexiloop.storage.database import parse_url
from tests.standins.person import Person
from tests.standins.process import deliver_and_await_reply, serving
from tests.standins.telegram import TOKEN

log = structlog.get_logger()


def read_lines(path):
    return [json.loads(line) for line in path.read_text("utf-8").splitlines()]


@pytest.fixture
def start_logs(tmp_path, monkeypatch):
    """Configures the logs as the bot does, and undoes it after the test."""
    for owner, name in ((sys, "excepthook"), (threading, "excepthook")):
        monkeypatch.setattr(owner, name, getattr(owner, name))
    monkeypatch.setattr(logging, "raiseExceptions", True)
    monkeypatch.setattr(logging.root, "handlers", [])
    level, config = logging.root.level, structlog.get_config()

    def start(**variables):
        configure_logs(load_settings(data_dir=tmp_path, **variables), "main", to_console=True)
        return tmp_path / "logs" / "main.log"

    yield start
    for handler in logging.root.handlers:
        handler.close()
    logging.captureWarnings(False)
    logging.root.setLevel(level)
    structlog.configure(**config)


def test_our_records_and_a_librarys_are_json_lines_with_the_updates_ids(start_logs):
    path = start_logs()
    with structlog.contextvars.bound_contextvars(user_id=7):
        log.info("answer", word="año\n100%s", lone="\ud83d", right=True)
        logging.getLogger("asyncio").warning("took %d seconds", 3)
    ours, theirs = read_lines(path)
    assert ours.pop("timestamp").endswith("+00:00")
    assert ours == {
        "level": "info", "event": "answer", "user_id": 7,
        "word": "año\n100%s", "lone": "\ud83d", "right": True,
    }  # fmt: skip
    assert (theirs["event"], theirs["logger"], theirs["user_id"]) == (
        "took 3 seconds",
        "asyncio",
        7,
    )


@pytest.mark.parametrize(
    ("level", "kept"),
    [("debug", ["debug", "info", "error"]), ("INFO", ["info", "error"]), ("ERROR", ["error"])],
)
def test_the_level_decides_what_is_kept_and_the_console_gets_only_problems(
    start_logs, capsys, level, kept
):
    path = start_logs(log_level=level)
    errors = REGISTRY.get_sample_value("lexiloop_logged_problems_total", {"level": "error"})
    for write in (log.debug, log.info, log.error):
        write("something")
    assert [line["level"] for line in read_lines(path)] == kept
    assert json.loads(capsys.readouterr().err)["level"] == "error"
    now = REGISTRY.get_sample_value("lexiloop_logged_problems_total", {"level": "error"})
    assert now == errors + 1


def test_a_new_day_starts_a_new_file_and_thirty_old_ones_stay(start_logs, tmp_path):
    folder = tmp_path / "logs"
    folder.mkdir()
    yesterday = time.time() - 86_400
    last_day = date(*time.gmtime(yesterday)[:3])
    old = [f"main.log.{last_day - timedelta(days=age)}" for age in range(40)]
    for name in [*old[1:], "other.log.2001-01-01", "main.log"]:
        (folder / name).write_text(name)
    os.utime(folder / "main.log", (yesterday, yesterday))

    path = start_logs()
    log.info("morning")

    assert [line["event"] for line in read_lines(path)] == ["morning"]
    assert (folder / old[0]).read_text() == "main.log"
    assert {one.name for one in folder.iterdir()} == {*old[:30], "other.log.2001-01-01", "main.log"}


DATABASE_URL = "postgres://me:hunter2%40db@127.0.0.1/bot"
KEY = 'sk-"hunter2\\'


@pytest.mark.parametrize(
    "leak",
    [
        "http://127.0.0.1/file/bot1:hunter2/documents/a.csv",
        quote("/bot1:hunter2/getMe"),
        {"Authorization": f"Bearer {KEY}"},
        KEY,
        "X-Telegram-Bot-Api-Secret-Token: hook-hunter2",
        DATABASE_URL,
        parse_url(DATABASE_URL).render_as_string(hide_password=False),
        "host=127.0.0.1 password=hunter2@db",
        "http://proxy:hunter2@127.0.0.1/v1",
    ],
)
def test_no_secret_reaches_the_file_or_the_console(start_logs, capsys, leak):
    path = start_logs(
        telegram_bot_token="1:hunter2",
        llm_api_key=KEY,
        webhook_secret="hook-hunter2",
        database_url=DATABASE_URL,
    )
    log.error("in_a_field", error=leak)
    logging.getLogger("dbos").error("in a message: %s", leak)
    try:
        raise OSError(leak)
    except OSError:
        log.exception("in_a_traceback")
        logging.getLogger("aiohttp.server").exception("in a library's traceback")
    for written in (path.read_text("utf-8"), capsys.readouterr().err):
        assert "hunter2" not in written
        assert ["[secret]" in line for line in written.splitlines()] == [True] * 4


def test_a_short_key_does_not_blot_out_ordinary_words(start_logs):
    path = start_logs(llm_api_key="e")
    log.info("update", header="Bearer e")
    [line] = read_lines(path)
    assert (line["event"], line["header"]) == ("update", "Bearer [secret]")


CRASH = """
import threading, warnings
from lexiloop.logs import configure_logs
from lexiloop.settings import load_settings
configure_logs(load_settings(telegram_bot_token="1:hunter2"), "main", to_console=True)
def fail():
    raise OSError("/bot1:hunter2/getMe")
warnings.warn("/bot1:hunter2/getMe")
thread = threading.Thread(target=fail)
thread.start()
thread.join()
fail()
"""


def test_a_crash_is_logged_and_masked_too(tmp_path):
    done = subprocess.run([sys.executable, "-c", CRASH], capture_output=True, text=True)
    lines = read_lines(tmp_path / "data" / "logs" / "main.log")
    assert [line["level"] for line in lines] == ["warning", "critical", "critical"]
    assert done.returncode == 1
    assert "OSError" in done.stderr
    assert "hunter2" not in done.stderr + str(lines)


@pytest.mark.slow
@pytest.mark.settings(log_level="DEBUG")
async def test_the_running_bot_logs_commands_answers_and_calls_but_no_token_or_text(
    variables, telegram
):
    person = Person(telegram, deliver_and_await_reply, 7)
    async with serving(**variables) as process:
        await person.register()
        await person.say("/lesson")
        await person.answer()
        await person.say("/stop")
        telegram.fail_next("sendMessage", f"Bad Gateway at /bot{TOKEN}/sendMessage", 502)
        await person.say("/add privatisimo = confidentialest")
        telegram.fail_next("sendMessage", f"Bad Request: at /bot{TOKEN}/sendMessage")
        await person.say("/help")
        process.send_signal(signal.SIGTERM)
        await asyncio.wait_for(process.wait(), 120)

    lines = read_lines(variables["data_dir"] / "logs" / "main.log")

    def of(event):
        return [line for line in lines if line["event"] == event]

    commands = [(one["action"], one["outcome"]) for one in of("update") if "/" in one["action"]]
    assert commands == [
        *((command, "replied") for command in ("/start", "/lesson", "/stop", "/add")),
        ("/help", "failed"),
    ]
    assert [(one["user_id"], one["ruling"]) for one in of("answer")] == [(7, "correct")]
    assert {"sendMessage", "editMessageText"} <= {line.get("method") for line in lines}
    assert "/bot[secret]/sendMessage" in of("update_failed")[0]["exception"]
    for private in (TOKEN.partition(":")[2], "privatisimo", "confidentialest", "Alexandra"):
        assert private not in str(lines)
