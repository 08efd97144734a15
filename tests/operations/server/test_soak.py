import re
import subprocess
import sys
from pathlib import Path

import pytest


@pytest.mark.slow
def test_three_accelerated_days_of_lessons_reminders_backups_and_pruning_pass():
    run = subprocess.run(
        [sys.executable, "-m", "benchmarks.soak", "--days", "3", "--learners", "6"],
        cwd=Path(__file__).parents[3],
        capture_output=True,
        encoding="utf-8",
        timeout=900,
        check=False,
    )
    assert run.returncode == 0, run.stderr
    done = {what: int(n) for n, what in re.findall(r"(\d+) (\w+)", run.stdout.splitlines()[-2])}
    assert done["answers"] > 120
    assert done["reminders"] > 12
    assert done["backups"] >= 3
    assert done["prunings"] >= 72
