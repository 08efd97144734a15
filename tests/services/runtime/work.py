"""Work for worker processes to do. It imports little, so that they start quickly."""

import os
import subprocess
import time
from pathlib import Path
from tempfile import gettempdir


def spin():
    sum(range(10**15))  # One call into C, which never lets another thread run.


def grow():
    return [b"x" * 2**20 for _ in range(1000)]


def announce_and_spin(path):
    helper = subprocess.Popen(["sleep", "300"])
    draft = Path(f"{path}.draft")
    draft.write_text(f"{gettempdir()}\n{os.getppid()}\n{os.getpid()}\n{helper.pid}")
    draft.rename(path)
    spin()


def wait_for(path):
    Path(f"{path}.started").touch()
    while not path.exists():
        time.sleep(0.02)
