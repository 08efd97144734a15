"""The `lexiloop` command. Heavy imports stay inside commands, so that each starts quickly."""

import sys

import typer

from lexiloop.cli import backup, doctor, grade, importing, lexicon, read, reports, say, serve, tutor
from lexiloop.errors import LexiloopError

app = typer.Typer(
    help="A Telegram bot that teaches vocabulary.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)
for group in (serve, importing, backup, doctor, reports, grade, lexicon, read, say):
    app.add_typer(group.app)
app.add_typer(tutor.app, name="tutor")


def main() -> None:
    try:
        app(prog_name="lexiloop")
    except LexiloopError as error:
        sys.exit(str(error))
