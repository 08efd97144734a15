import os
import shutil
import subprocess
from pathlib import Path

import pytest
from typer.testing import CliRunner

from lexiloop.cli import app
from lexiloop.sound import voices
from tests.standins.speech import put_voice


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["🙂 …"], "no word"),
        (["word " * 100], "too long"),
        (["record", "--pos", "v"], "--pos must be"),
        (["record"], "SOUND=true"),
    ],
)
def test_say_names_what_is_wrong(arguments, cause, monkeypatch):
    monkeypatch.setattr(voices, "is_installed", lambda: False)
    result = CliRunner().invoke(app, ["say", "en", *arguments, "--out", "out.ogg"])
    assert cause in str(result.exception)
    assert not Path("out.ogg").exists()


def test_the_operators_own_voice_comes_before_the_default(tmp_path):
    default = put_voice(tmp_path / "en" / "en_US", voices.DEFAULT_VOICES["en"])
    (tmp_path / "en_GB-without_config-low.onnx").touch()
    assert (voices.find(tmp_path, "en"), voices.find(tmp_path, "es")) == (default, None)
    own = put_voice(tmp_path, "en_US-zoe-low")
    assert voices.find(tmp_path, "en") == own


@pytest.mark.parametrize(
    ("variable", "file", "requirement"),
    [
        ("", None, "."),
        ("True", None, ".[sound]"),
        ("", '\ufeffSOUND="yes" # voices\r\n', ".[sound]"),
        ("", "A=1\nexport sound = 1\n", ".[sound]"),
        ("", "# SOUND=true\nULTRASOUND=true\n", "."),
        ("false", "SOUND=true\n", "."),
    ],
)
def test_run_installs_the_extra_when_the_setting_is_on(variable, file, requirement, tmp_path):
    shutil.copy(Path(__file__).parents[2] / "run", tmp_path)
    (tmp_path / "scripts").mkdir()
    (tmp_path / "scripts" / "ensure_venv.sh").write_text('ensure_venv() { echo "$2"; exit; }')
    if file:
        (tmp_path / ".env").write_text(file, encoding="utf-8")
    output = subprocess.check_output("./run", env=os.environ | {"SOUND": variable}, text=True)
    assert output == f"{requirement}\n"
