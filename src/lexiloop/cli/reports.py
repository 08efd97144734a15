"""`lexiloop reports`: the mistakes that learners have reported, and what to do about them."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Annotated, Any, TypeVar

import typer

from lexiloop.errors import LexiloopError

if TYPE_CHECKING:
    from sqlalchemy.orm import Session

    from lexiloop.services.words.report_review import Complaint

T = TypeVar("T")

app = typer.Typer()
commands = typer.Typer()
app.add_typer(commands, name="reports")

ReportId = Annotated[int, typer.Argument(metavar="ID", help="From the list's first column")]

_COLUMNS = ("id", "learners", "since", "about", "origin", "word", "translation", "details")


@commands.callback(invoke_without_command=True)
def reports(context: typer.Context) -> None:
    """List the mistakes that learners have reported, or deal with one."""
    if context.invoked_subcommand:
        return
    from lexiloop.llm.tasks.text import one_line
    from lexiloop.services.words import report_review

    complaints = _in_transaction(report_review.complaints)
    for row in [_COLUMNS, *map(_row, complaints)]:
        typer.echo("\t".join(one_line(str(cell)) for cell in row))


@commands.command()
def correct(
    report_id: ReportId,
    language: Annotated[str, typer.Argument(help="The side to change, such as es")],
    lemma: Annotated[str | None, typer.Option(help="The word itself")] = None,
    synonyms: Annotated[str | None, typer.Option(help="All other right answers, as a|b")] = None,
    gloss: Annotated[str | None, typer.Option(help="What tells this meaning from others")] = None,
    example: Annotated[str | None, typer.Option(help="A sentence")] = None,
    grammar: Annotated[str | None, typer.Option(help='Tags, such as "f pl"')] = None,
    level: Annotated[str | None, typer.Option(help="A1 to C2")] = None,
) -> None:
    """Change the reported entry. The report stays open, in case there is more to change."""
    from lexiloop.services.words import report_review

    fields = _fields(
        lemma=lemma, synonyms=synonyms, gloss=gloss, example=example, grammar=grammar, level=level
    )
    _in_transaction(lambda s: report_review.correct(s, report_id, language.lower(), fields))
    typer.echo(f"Corrected. When you are done: lexiloop reports close {report_id}")
    if fields.keys() & {"lemma", "synonyms"}:
        typer.echo("Look-up finds the new spelling once the bot has been restarted.")


@commands.command()
def overrule(report_id: ReportId) -> None:
    """Reverse the reported verdict for good, and close the report."""
    from lexiloop.services.runtime.context import utc_now
    from lexiloop.services.words import report_review

    counts = _in_transaction(lambda session: report_review.overrule(session, report_id, utc_now()))
    typer.echo(f"From now on that answer is {'accepted' if counts else 'rejected'}.")


@commands.command()
def drop(report_id: ReportId) -> None:
    """Drop the cached result behind a report, and close the report."""
    from lexiloop.services.words import report_review

    _in_transaction(lambda session: report_review.drop(session, report_id))
    typer.echo("Dropped.")


@commands.command()
def forget(word: str) -> None:
    """Drop the cached look-ups of a word, such as a wrong "no such word"."""
    from lexiloop.services.words import report_review

    if not _in_transaction(lambda session: report_review.drop_look_ups(session, word)):
        raise LexiloopError(f"No look-up of {word!r} is cached.")
    typer.echo("Dropped.")


@commands.command()
def close(report_id: ReportId) -> None:
    """Close a report, and change nothing."""
    from lexiloop.services.words import report_review

    _in_transaction(lambda session: report_review.close(session, report_id))
    typer.echo("Closed.")


def _in_transaction(work: Callable[["Session"], T]) -> T:
    from contextlib import closing

    from lexiloop.app import open_database
    from lexiloop.settings import load_settings
    from lexiloop.storage.setup.prepare import prepare

    with closing(open_database(load_settings())) as database:
        if database.file and not database.file.exists():
            raise LexiloopError(
                f"There is no database at {database.file}: check DATA_DIR and DATABASE_URL."
            )
        prepare(database)
        return database.write_blocking(work)


def _row(complaint: "Complaint") -> tuple[object, ...]:
    def side(language: str) -> str:
        entry = complaint.sense[language]
        notes = ", ".join(filter(None, [*sorted(entry.grammar), entry.gloss]))
        return f"{language}: {'|'.join(entry.names)}" + (f" ({notes})" if notes else "")

    languages = (complaint.foreign, complaint.native)
    if verdict := complaint.verdict:
        ruling = "accepted" if verdict.accepted else "rejected"
        details = f'{ruling} "{verdict.answer}" for "{verdict.expected}": {verdict.reason}'
    else:
        details = "examples: " + " / ".join(complaint.sense[one].example for one in languages)
    head = (complaint.report_id, complaint.learners, complaint.since, ",".join(complaint.about))
    return (*head, complaint.origin, *map(side, languages), details)


def _fields(**given: str | None) -> dict[str, Any]:
    """The options as fields of an entry, checked by the same limits as the model's entries."""
    from lexiloop.learning.levels import LEVELS
    from lexiloop.llm.tasks.entries import GRAMMAR_TAGS, MAX_EXAMPLE, MAX_GLOSS
    from lexiloop.llm.tasks.text import MAX_INPUT, one_line

    fields: dict[str, Any] = {name: one_line(v) for name, v in given.items() if v is not None}
    if not fields:
        raise LexiloopError(f"Say what to change, with one of --{', --'.join(given)}.")
    limits = {"example": MAX_EXAMPLE, "synonyms": MAX_EXAMPLE, "gloss": MAX_GLOSS}
    for name, value in fields.items():
        if len(value) > (limit := limits.get(name, MAX_INPUT)):
            raise LexiloopError(f"--{name} is longer than {limit} characters.")
    if "lemma" in fields and not any(map(str.isalnum, fields["lemma"])):
        raise LexiloopError("--lemma must be a word.")
    if "level" in fields:
        fields["level"] = fields["level"].upper()
        if fields["level"] not in LEVELS:
            raise LexiloopError(f"--level must be one of {', '.join(LEVELS)}.")
    if "grammar" in fields:
        fields["grammar"] = fields["grammar"].lower().replace(",", " ").split()
        if not set(fields["grammar"]) <= set(GRAMMAR_TAGS):
            raise LexiloopError(f"--grammar takes the tags {', '.join(GRAMMAR_TAGS)}.")
    if "synonyms" in fields:
        fields["synonyms"] = list(filter(None, map(str.strip, fields["synonyms"].split("|"))))
    return fields
