import asyncio
import sqlite3
from contextlib import closing

import pytest
import structlog
from typer.testing import CliRunner

from lexiloop.cli import app
from lexiloop.errors import LexiloopError
from lexiloop.llm.measure import SAMPLES
from lexiloop.llm.tasks.text import normalised
from tests.standins.model import KEY, sense

pytestmark = pytest.mark.usefixtures("model")

LOOK_UPS, VERDICTS = (sample.rows for sample in SAMPLES)


@pytest.fixture
def doctor(variables):
    """Runs the command on a thread, since the stand-ins need this one. Gives its code and text."""

    async def run(*arguments, **changes):
        given = variables | changes
        env = {name.upper(): str(value) for name, value in given.items() if value is not None}
        result = await asyncio.to_thread(
            CliRunner().invoke, app, ["doctor", *arguments], env=env, catch_exceptions=False
        )
        return result.exit_code, result.output

    logging_before = structlog.get_config()
    yield run
    structlog.configure(**logging_before)


@pytest.mark.postgresql
async def test_a_healthy_installation_passes(doctor):
    code, text = await doctor(llm_fallback_model="spare")
    not_ok = [line.partition(":")[0] for line in text.splitlines() if not line.startswith("ok")]
    assert (code, not_ok) == (0, ["off  Running bot", "off  Dictionaries", "off  Sound"])
    for part in ("@lexiloop_bot", "learners: 0", "ru, en, es", "Model spare: judged"):
        assert part in text


async def test_what_is_optional_may_be_missing_and_nothing_is_created(doctor, tmp_path):
    unset = dict.fromkeys(["telegram_bot_token", "database_url", "llm_api_key", "llm_base_url"])
    code, text = await doctor(**unset)
    assert (code, text.count("off  "), (tmp_path / "data").exists()) == (0, 5, False)
    with pytest.raises(LexiloopError, match="no model to measure"):
        await doctor("--measure", **unset)


async def test_every_fault_is_named_in_one_run_with_no_secret(doctor, model, tmp_path):
    (tmp_path / "notes.db").write_text("not a database, though long enough to be taken for one" * 9)
    (tmp_path / "de.yaml").write_text("code: de\n")
    model.broken["gpt-4o-mini"] = "bad_key"
    code, text = await doctor(
        telegram_bot_token="1:wrong",
        database_url=tmp_path / "notes.db",
        languages_dir=tmp_path,
        llm_fallback_model="spare",
    )
    assert (code, text.count("FAIL"), KEY in text) == (1, 4, False)
    for cause in ("rejected TELEGRAM_BOT_TOKEN", "not a database", "field name", "LLM_API_KEY"):
        assert cause in text


async def test_a_cold_model_is_waited_for_and_timed_once_it_has_loaded(doctor, model, monkeypatch):
    monkeypatch.setattr("lexiloop.services.lessons.grading.judging.DEADLINE", 1)
    monkeypatch.setattr("lexiloop.operations.doctor.TIMEOUT_SECONDS", 1)
    monkeypatch.setattr("lexiloop.cli.doctor.SAY_WAITING_AFTER", 0.1)
    model.load_seconds = 1.2
    code, text = await doctor(telegram_bot_token=None)
    assert code == 0
    assert "may be loading" in text
    assert "OLLAMA_KEEP_ALIVE" in text


@pytest.mark.parametrize(
    ("fault", "cure"),
    [
        ("endless_reasoning", "turn that off with LLM_REASONING_EFFORT"),
        ("bad_request", "LLM_RESPONSE_FORMAT"),
        ("region", "set ALL_PROXY"),
        ("no_credit_in_200", "budget is exhausted. The server says: 402 The stand-in says no."),
    ],
)
async def test_a_providers_fault_is_given_its_cure(doctor, model, fault, cure):
    model.broken["*"] = fault
    code, text = await doctor(telegram_bot_token=None)
    assert code == 1
    assert cure in text


@pytest.mark.sqlite
async def test_a_newer_database_and_a_mistyped_key_fail(doctor, database_url):
    with closing(sqlite3.connect(database_url)) as connection, connection:
        connection.execute("UPDATE alembic_version SET version_num = '9999'")
    code, text = await doctor(llm_api_key="«sk-key»")
    assert code == 1
    assert "newer Lexiloop" in text
    assert "LLM_API_KEY is not valid" in text


async def test_measuring_counts_wrong_and_missing_replies_against_the_requirement(doctor, model):
    def look_up(data):
        row = next(rows)
        assert data["text"] == row["text"]
        word = row["translations"].split("|")[0]
        pair = (row["text"], word) if row["typed_in"] == row["foreign"] else (word, row["text"])
        return {"exists": bool(word), "senses": [sense(*pair)]}

    def judge(data):
        if data["answer"] == "home" and len(model.calls) > 1:
            return {"neither": "yes nor no"}
        return {"reason": "", "accept": True}

    rows = iter(LOOK_UPS)
    model.replies |= {"look_up": look_up, "judge": judge}
    code, text = await doctor("--measure")
    assert code == 1
    assert "ok   look-ups: 120 of 120 right (100.0%, 95% required); 0 unanswered" in text
    assert "FAIL verdicts: 59 of 120 right (49.2%, 95% required); 1 unanswered" in text
    assert "miss verdicts: sell: got accept for comprar, wanted reject" in text
    assert text.count("95th percentile") == 2


def test_the_sample_covers_every_pair_and_both_outcomes():
    assert min(len(LOOK_UPS), len(VERDICTS)) >= 100
    assert len({(r["foreign"], r["native"], r["typed_in"]) for r in LOOK_UPS}) == 6 * 3
    assert len({(r["source"], r["target"], r["verdict"]) for r in VERDICTS}) == 6 * 2
    assert all(bool(row["typed_in"]) == bool(row["translations"]) for row in LOOK_UPS)
    typed = [row["text"] for row in LOOK_UPS] + [row["answer"] for row in VERDICTS]
    assert typed == list(map(normalised, typed)), "the model gets them as it would in the bot"
