import sys
from io import StringIO

import pytest

from lexiloop.cli import app


@pytest.fixture
def command(monkeypatch, tmp_path, logged):
    """Runs `lexiloop` in this process, which saves seconds of imports. Returns what it printed."""
    for module in ("lexiloop.cli.import_into", "lexiloop.logs"):
        monkeypatch.setattr(f"{module}.configure_logs", lambda *_, **__: None)

    def run(*arguments, stdin="", **variables):
        (tmp_path / "stdin").write_text(stdin, "utf-8")
        with (tmp_path / "stdin").open() as keyboard, monkeypatch.context() as patch:
            patch.setattr(sys, "stdin", keyboard)
            patch.setattr(sys, "stdout", printed := StringIO())
            for name, value in variables.items():
                patch.setenv(name.upper(), str(value))
            app([*map(str, arguments)], standalone_mode=False)
        return printed.getvalue()

    return run
