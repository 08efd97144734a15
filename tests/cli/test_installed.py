"""The package works outside the checkout, with its data inside."""

import subprocess
import sys
from pathlib import Path
from zipfile import ZipFile

import pytest

from tests.standins.process import lexiloop

ROOT = Path(__file__).parents[2]


@pytest.mark.slow
def test_a_built_wheel_teaches_on_its_own(tmp_path):
    build = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path]
    subprocess.run(build, cwd=ROOT, check=True, capture_output=True)
    [wheel] = tmp_path.glob("*.whl")
    with ZipFile(wheel) as archive:
        archive.extractall(tmp_path / "site")
        packed = set(archive.namelist())
    sources = (path for path in (ROOT / "src").rglob("*.*") if path.suffix != ".pyc")
    assert {path.relative_to(ROOT / "src").as_posix() for path in sources} <= packed

    result = lexiloop("chat", stdin="2\n2\n1\n/lesson\n", pythonpath=tmp_path / "site")
    assert "1/30" in result.stdout
