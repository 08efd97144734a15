"""The doctor, the metrics and the digest's command."""

import json
import os
import shutil
import subprocess
import threading
from pathlib import Path

import httpx2
import pytest
from typer.testing import CliRunner

from lexiloop.cli import app
from lexiloop.tutor.mail.metrics import REGISTRY, serve_metrics
from lexiloop.tutor.mail.settings import load_mail_settings
from tests.standins.mail_imap import HOST
from tests.standins.postgres import free_port
from tests.tutor.mail.letters import OFF_COURSE, TEACHER, body, letter

ALERTS = Path(__file__).parents[3] / "deploy" / "alerts.yml"


def run(post, *arguments, **changes):
    variables = post.variables | {"metrics_port": 0} | changes
    environment = {name.upper(): str(value) for name, value in variables.items()}
    done = CliRunner().invoke(app, arguments, env=environment, catch_exceptions=False)
    return done.exit_code, done.output


@pytest.fixture(autouse=True)
def _logs_stay_captured(monkeypatch):
    monkeypatch.setattr("structlog.configure", lambda **_: None)


def test_the_doctor_logs_in_and_names_each_fault_but_changes_and_sends_nothing(post):
    post.serve(letter(OFF_COURSE), letter(OFF_COURSE), mail_teacher_letters_per_day=1)
    store = post.variables["data_dir"] / "mailbox.db"
    before = store.read_bytes(), len(post.smtp.letters)
    code, text = run(post, "doctor")
    assert (code, text.count(f"as {post.address} by password")) == (0, 2)
    assert "letters waiting for the teacher 1," in text
    assert (store.read_bytes(), len(post.smtp.letters)) == before
    assert "IMAP" not in run(post, "doctor", mail_imap_host="")[1]

    post.smtp.refusals[TEACHER] = "550 No such user"
    store.write_text("no database" * 100)
    code, text = run(post, "doctor", mail_imap_port=post.dovecot.plain_port)
    failed = [line.partition(":")[0] for line in text.splitlines() if line.startswith("FAIL")]
    assert (code, failed) == (1, ["FAIL IMAP", "FAIL SMTP", "FAIL Mail store"])
    assert "FAIL Mail: MAIL_ALLOWED is not set" in run(post, "doctor", mail_allowed="")[1]


def test_the_metrics_show_letters_the_backlog_and_an_outage_to_the_doctor_and_alerts(post):
    def passed_on():
        return REGISTRY.get_sample_value("lexiloop_mail_letters_total", {"outcome": "passed on"})

    class OneRound(threading.Event):
        def wait(self, _seconds):
            self.set()

    def serve(**changes):
        with post.service(mail_teacher_letters_per_day=1, **changes) as service:
            service.stop = OneRound()
            service.run()
        return run(post, "doctor")[1]

    port = post.variables["mail_metrics_port"] = free_port()
    before = passed_on() or 0
    post.deliver(letter(OFF_COURSE), letter(OFF_COURSE))
    with serve_metrics(load_mail_settings(**post.variables)):
        assert "ok   Running mail tutor" in serve()
        assert "FAIL Running mail tutor" in serve(mail_imap_port=post.dovecot.plain_port)
        served = httpx2.get(f"http://{HOST}:{port}/metrics", trust_env=False, timeout=120).text
    assert passed_on() == before + 2
    assert firing_after_three_days(served, "LexiloopMailOutage", "LexiloopMailTeacherBacklog")


def firing_after_three_days(metrics, *alerts):
    if shutil.which("promtool") is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("promtool is not installed")
    samples = [line.rsplit(" ", 1) for line in metrics.splitlines() if line.startswith("lexiloop")]
    firing = {
        "expr": 'count by (alertname) (ALERTS{alertstate="firing"})',
        "eval_time": "3d",
        "exp_samples": [{"labels": f'{{alertname="{name}"}}', "value": 1} for name in alerts],
    }
    series = [{"series": name, "values": f"{value}+0x72"} for name, value in samples]
    case = {"interval": "1h", "input_series": series, "promql_expr_test": [firing]}
    rules = {"rule_files": [str(ALERTS)], "evaluation_interval": "1h", "tests": [case]}
    Path("case.yml").write_text(json.dumps(rules))
    return subprocess.run(["promtool", "test", "rules", "case.yml"], check=False).returncode == 0


def test_the_digest_can_be_read_and_sent_before_the_week_ends(post):
    post.serve(letter(), letter("Hi, I am Ann Lee. When is the exam?"))
    text = run(post, "tutor", "digest")[1]
    assert ("- Planet: asked 1\n" in text, "- exam: asked 1, declined 1\n" in text) == (True, True)
    run(post, "tutor", "digest", "--send")
    assert body(post.smtp.letters[-1]) == text
    assert run(post, "tutor", "digest")[1].startswith("No questions")
