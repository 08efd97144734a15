"""The files that an operator copies."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from dotenv import dotenv_values

from lexiloop.settings import load_settings
from lexiloop.tutor.mail.settings import MailSettings

ROOT = Path(__file__).parents[2]
EXAMPLE = (ROOT / ".env.example").read_text("utf-8")
COMMANDS = {"lexiloop": "run", "lexiloop-mail": "tutor mail --course ${COURSE}"}
PROGRAM = "/opt/projects/lexiloop/.venv/bin/lexiloop"


@pytest.fixture
def uncommented(tmp_path):
    path = tmp_path / "uncommented.env"
    path.write_text(re.sub(r"^#(?=[A-Z_]+=)", "", EXAMPLE, flags=re.MULTILINE), "utf-8")
    return path


def test_the_example_names_every_setting_once_and_nothing_else():
    named = re.findall(r"^#?([A-Z_]+)=", EXAMPLE, re.MULTILINE)
    assert sorted(named) == sorted(name.upper() for name in MailSettings.model_fields)


def test_the_example_shows_each_default(uncommented):
    required = {
        "mail_address": "tutor@example.org",
        "mail_password": "password",
        "mail_smtp_host": "smtp.example.org",
        "mail_imap_host": "imap.example.org",
        "mail_allowed": "example.org",
    }
    assert MailSettings(_env_file=uncommented, **required) == MailSettings(**required)
    empty = {name.lower() for name, value in dotenv_values(uncommented).items() if not value}
    unset = {name for name, field in MailSettings.model_fields.items() if field.default is None}
    assert empty == unset | set(required)


def test_the_example_works_as_it_is_copied(tmp_path):
    defaults = load_settings()
    (tmp_path / ".env").write_text(EXAMPLE, "utf-8")
    assert load_settings() == defaults


@pytest.fixture
def analyze(tmp_path):
    if shutil.which("systemd-analyze") is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("systemd is not installed")

    def run(unit, *arguments):
        # The check insists that the program exists, and here it is not installed under /opt.
        path = tmp_path / "lexiloop.service"
        path.write_text(unit.replace(PROGRAM, sys.executable))
        command = ["systemd-analyze", *arguments, path]
        done = subprocess.run(command, capture_output=True, text=True, check=False)
        ours = [line for line in done.stderr.splitlines() if "lexiloop.service" in line]
        return done.returncode, ours

    return run


def unit_of(name):
    return (ROOT / "deploy" / f"{name}.service").read_text("utf-8")


@pytest.mark.parametrize("name", COMMANDS)
def test_systemd_has_no_complaint_about_the_unit(analyze, name):
    unit = unit_of(name)
    assert f"ExecStart={PROGRAM} {COMMANDS[name]}\n" in unit
    assert analyze(unit, "verify") == (0, [])
    assert analyze(unit.replace("ProtectHome", "ProtectHouse"), "verify") != (0, [])


@pytest.mark.parametrize("name", COMMANDS)
def test_systemd_rates_the_units_exposure_at_2_of_10_or_less(analyze, name):
    unit = unit_of(name)
    rate = ("security", "--offline=true", "--threshold=20")
    assert analyze(unit, *rate)[0] == 0
    assert analyze(unit.partition("ProtectSystem")[0], *rate)[0] != 0
