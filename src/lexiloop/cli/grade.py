"""`lexiloop grade`: the grader on a table of answers."""

from pathlib import Path
from typing import Annotated

import typer

from lexiloop.errors import LexiloopError

app = typer.Typer()

_REQUIRED = ("answer_language", "expected", "typed")
_ONE_LINE = str.maketrans("\t\n\r", "   ")


@app.command()
def grade(
    file: Annotated[Path, typer.Argument(help="Columns: answer_language, expected, typed, prompt")],
) -> None:
    """Grade a table of typed answers, and print it with a `got` column."""
    from lexiloop.exchange.tables import read_table
    from lexiloop.languages.catalog import load_languages
    from lexiloop.languages.spelling import spelling_of
    from lexiloop.learning import grading
    from lexiloop.settings import load_settings

    table = read_table(file, _REQUIRED)
    languages = load_languages(load_settings().languages_dir)
    columns = [name for name in table.columns if name != "got"]
    lines = [[*columns, "got"]]
    for row in table.rows:
        cells = row.cells
        code = cells["answer_language"].strip().lower()
        if code not in languages:
            raise LexiloopError(
                f"{file}, line {row.line}: answer_language is {code!r}; "
                f"use one of {', '.join(languages)}."
            )
        if not cells["expected"].strip():
            raise LexiloopError(f"{file}, line {row.line}: the expected cell is empty.")
        result = grading.grade(
            cells["typed"],
            [grading.Answer(cells["expected"])],
            cells.get("prompt", ""),
            spelling_of(languages[code]),
        )
        lines.append([*(cells[name] for name in columns), result.verdict.value])
    for line in lines:
        typer.echo("\t".join(cell.translate(_ONE_LINE) for cell in line))
