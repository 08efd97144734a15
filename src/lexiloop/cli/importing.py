"""`lexiloop import`: a file of words, previewed or added to a learner's dictionary."""

from enum import Enum
from pathlib import Path
from typing import Annotated

import typer

from lexiloop.errors import LexiloopError

app = typer.Typer()


class ColumnLanguage(str, Enum):
    TARGET = "target"
    NATIVE = "native"


@app.command("import")
def import_words(
    file: Annotated[
        Path, typer.Argument(help="A list, CSV, xlsx, docx, Anki, Kindle or an export")
    ],
    native: Annotated[str | None, typer.Option(help="The learner's own language: ru, en…")] = None,
    target: Annotated[str | None, typer.Option(help="The language being learned")] = None,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Only print the file's words")] = False,
    user: Annotated[
        # This is a list, because Typer would otherwise silently take the last of several.
        list[int] | None,
        typer.Option(min=1, max=2**62, help="A Telegram user's id; without it, the terminal's"),
    ] = None,
    first_column: Annotated[
        ColumnLanguage | None, typer.Option(help="Its language, for when the words do not show it")
    ] = None,
    columns: Annotated[
        str | None,
        typer.Option(
            metavar="WORD,TRANSLATION", help="Columns or Anki fields to read, by number or by name"
        ),
    ] = None,
    swap: Annotated[bool, typer.Option("--swap", help="Swap words and translations")] = False,
) -> None:
    """Add a file's words to a learner's dictionary. /import in the chat can undo it."""
    from lexiloop.cli.import_file import ImportOptions, choice_of, explained, print_words
    from lexiloop.settings import load_settings

    if user and len(user) > 1:
        raise LexiloopError("--user is given more than once. Run one import for each user.")
    answer = list(ColumnLanguage).index(first_column) if first_column else None
    request = ImportOptions(file, load_settings(), native, target, answer, choice_of(columns, swap))
    with explained(file):
        if dry_run:
            print_words(request)
        else:
            from lexiloop.cli.import_into import add_words

            add_words(request, user[0] if user else None)
