"""A wrong setting stops start-up with one line that names the variable and the cure."""

import asyncio

import pytest

from lexiloop.errors import LexiloopError
from lexiloop.settings import load_settings
from lexiloop.storage.database import parse_url
from tests.standins.process import lexiloop


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("TELEGRAM_BOT_TOKEN", "hunter2"),
        ("TELEGRAM_API_URL", "localhost"),
        ("WORDS_PER_LESSON", "thirty"),
        ("WORDS_PER_LESSON", "101"),
        ("DESIRED_RETENTION", "80"),
        ("TIMEZONE", "Moscow"),
        ("TIMEZONE", "Europe"),
        ("NOTIFICATION_TIME_START", "7"),
        ("NOTIFICATION_TIME_END", "25:00"),
        ("NOTIFICATION_INTERVAL_HOURS", "nan"),
        ("WEBHOOK_SECRET", "hunter2!"),
        ("LANGUAGES_DIR", "nowhere"),
        ("TUTOR_WEIGHTS", "1,1,1"),
    ],
)
def test_a_wrong_value_is_named_with_its_cure_and_not_repeated(monkeypatch, name, value):
    monkeypatch.setenv(name, value)
    with pytest.raises(LexiloopError, match=f"^{name} is not valid: set it to .+") as raised:
        load_settings()
    assert "hunter2" not in str(raised.value)


def test_a_dotenv_file_is_read_as_people_save_it(tmp_path):
    lines = ["WORDS_PER_LESSON = 12", "LLM_API_KEY=", "NOTIFICATION_TIME_START=7:30", "OTHER=1"]
    (tmp_path / ".env").write_text("\r\n".join(lines), "utf-8-sig")
    settings = load_settings()
    assert (settings.words_per_lesson, settings.has_model) == (12, False)
    assert str(settings.notification_time_start) == "07:30:00"


def test_the_database_url_has_three_forms(tmp_path):
    assert parse_url("a.db") == parse_url("sqlite:///a.db") == parse_url(f"{tmp_path}/a.db")
    assert parse_url("postgres://u:p@h/d").drivername == "postgresql+psycopg"
    with pytest.raises(LexiloopError, match="DATABASE_URL"):
        parse_url("mysql://u:p@h/d")


@pytest.mark.parametrize(
    ("wrong", "named"),
    [
        ({"telegram_bot_token": "1:hunter2"}, "rejected TELEGRAM_BOT_TOKEN"),
        pytest.param(
            {"telegram_bot_token": ""}, "TELEGRAM_BOT_TOKEN is not set", marks=pytest.mark.slow
        ),
        pytest.param({"database_url": "notes.txt"}, "DATABASE_URL", marks=pytest.mark.slow),
        pytest.param({"data_dir": "notes.txt"}, "DATA_DIR", marks=pytest.mark.slow),
    ],
)
@pytest.mark.slow
async def test_run_stops_with_one_line(variables, tmp_path, wrong, named):
    (tmp_path / "notes.txt").write_text("This is no database and no folder. " * 9)
    result = await asyncio.to_thread(lexiloop, "run", **variables | wrong)
    [line] = result.stderr.splitlines()
    assert named in line
    assert "hunter2" not in line
    assert result.returncode == 1
