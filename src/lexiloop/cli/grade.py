"""`lexiloop grade`: the grader on a table of answers."""

from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from lexiloop.errors import LexiloopError

if TYPE_CHECKING:
    from lexiloop.exchange.tables import Row, Table
    from lexiloop.languages.catalog import Language
    from lexiloop.learning.grading import Verdict
    from lexiloop.settings import Settings

app = typer.Typer()

_ALWAYS = ("answer_language", "typed")
_FOR_SENSES = ("sense", "prompt_language")
_HELP = (
    "Columns: answer_language, expected, typed, prompt; "
    "or sense, prompt_language, answer_language, typed"
)
_ONE_LINE = str.maketrans("\t\n\r", "   ")


@app.command()
def grade(file: Annotated[Path, typer.Argument(help=_HELP)]) -> None:
    """Grade a table of typed answers, and print it with a `got` column."""
    from lexiloop.exchange.tables import read_table
    from lexiloop.settings import load_settings

    table = read_table(file, _ALWAYS)
    if "expected" not in table.columns and not set(_FOR_SENSES) <= set(table.columns):
        raise LexiloopError(
            f"{file} has no column named expected. It needs that, or sense and prompt_language."
        )
    grade_rows = _against_words if "expected" in table.columns else _against_senses
    verdicts = list(grade_rows(file, table, load_settings()))
    columns = [name for name in table.columns if name != "got"]
    lines = [[*columns, "got"]]
    for row, verdict in zip(table.rows, verdicts, strict=True):
        lines.append([*(row.cells[name] for name in columns), verdict.value])
    for line in lines:
        typer.echo("\t".join(cell.translate(_ONE_LINE) for cell in line))


def _against_words(file: Path, table: "Table", settings: "Settings") -> Iterator["Verdict"]:
    from lexiloop.languages.catalog import load_languages
    from lexiloop.languages.spelling import spelling_of
    from lexiloop.learning import grading

    languages = load_languages(settings.languages_dir)
    for row in table.rows:
        cells, spelling = row.cells, spelling_of(_language(file, row, "answer_language", languages))
        if not cells["expected"].strip():
            raise LexiloopError(f"{file}, line {row.line}: the expected cell is empty.")
        expected = [grading.Answer(cells["expected"])]
        yield grading.grade(cells["typed"], expected, cells.get("prompt", ""), spelling).verdict


def _against_senses(file: Path, table: "Table", settings: "Settings") -> Iterator["Verdict"]:
    from lexiloop.dictionaries.installed import open_dictionaries
    from lexiloop.languages.catalog import load_languages
    from lexiloop.languages.spelling import spelling_of
    from lexiloop.learning.grading import Verdict
    from lexiloop.lexicon.index import built_in
    from lexiloop.services.lessons.grading.sense_grader import SenseGrader

    lexicon, known = built_in(), load_languages(settings.languages_dir)
    languages = {code: known[code] for code in known if code in lexicon.languages}
    senses = {sense.id: sense for sense in lexicon.senses}
    with open_dictionaries(settings) as dictionaries:
        for row in table.rows:
            sense_id, typed = row.cells["sense"].strip(), row.cells["typed"]
            source = _language(file, row, "prompt_language", languages)
            target = _language(file, row, "answer_language", languages)
            if sense_id not in senses:
                raise LexiloopError(
                    f"{file}, line {row.line}: there is no sense {sense_id!r}. "
                    "`lexiloop lexicon export` lists them."
                )
            if source is target:
                raise LexiloopError(
                    f"{file}, line {row.line}: prompt_language and answer_language must differ."
                )
            grader = SenseGrader(senses[sense_id], source.code, spelling_of(target), lexicon)
            verdict = grader.grade(typed).verdict
            is_attested = verdict is Verdict.OTHER and grader.is_attested(typed, dictionaries)
            yield Verdict.ALTERNATIVE if is_attested else verdict


def _language(
    file: Path, row: "Row", column: str, languages: Mapping[str, "Language"]
) -> "Language":
    code = row.cells[column].strip().lower()
    if code not in languages:
        raise LexiloopError(
            f"{file}, line {row.line}: {column} is {code!r}; use one of {', '.join(languages)}."
        )
    return languages[code]
