"""`lexiloop tutor`: build, ask, evaluate, train and graph, with the mail commands beside them."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

import typer

from lexiloop.cli import mail
from lexiloop.errors import LexiloopError

app = typer.Typer(help="Answer questions from a course's knowledge graph.", no_args_is_help=True)
app.add_typer(mail.app)

CourseOption = Annotated[
    str, typer.Option(help="neural-fuzzy, english, spanish, russian, or a course's folder.")
]
_PICTURES = (".png", ".svg", ".pdf")


@app.command()
def build(
    files: Annotated[
        list[Path],
        typer.Argument(help="DOCX, PDF, PPTX, Markdown, HTML or text, or folders of them."),
    ],
    out: Annotated[Path, typer.Option(help="The course's folder. Your edits in it are kept.")],
    title: Annotated[str | None, typer.Option(help="The title of a new course.")] = None,
    language: Annotated[
        str | None, typer.Option(help="A new course's language code.", show_default="detected")
    ] = None,
    model: Annotated[
        bool, typer.Option(help="Ask the configured model for more aliases and relations.")
    ] = False,
) -> None:
    """Make a course from a teacher's notes, or bring it up to date."""
    from rich.console import Console

    from lexiloop.settings import load_settings
    from lexiloop.tutor.building import build_course
    from lexiloop.tutor.building.files import read_files
    from lexiloop.tutor.building.model import ModelAdviser

    _keep_logs_off_stdout()
    adviser = ModelAdviser(load_settings()) if model else None
    console = Console(stderr=True, markup=False, highlight=False, emoji=False, soft_wrap=True)
    with _writing(out), console.status("Working"):
        report = build_course(
            read_files(files, out), out, title, language, adviser, progress=console.print
        )
    typer.echo(report.text())


@app.command()
def ask(
    question: Annotated[list[str], typer.Argument(help="One question or several.")],
    course: CourseOption,
) -> None:
    """Answer a question."""
    from lexiloop.settings import load_settings
    from lexiloop.tutor.answering import open_tutor
    from lexiloop.tutor.mail.chat import with_approved

    _keep_logs_off_stdout()
    settings = load_settings()
    tutor = with_approved(open_tutor(course, settings), settings.data_dir)
    typer.echo(tutor.answer(" ".join(question)).text)


@app.command()
def evaluate(
    file: Annotated[Path, typer.Argument(help="CSV: question, and optional type, answer, rating.")],
    course: CourseOption,
    out: Annotated[Path, typer.Option(help="The folder for results.csv and the charts.")],
) -> None:
    """Score the answers to a table of questions for adequacy."""
    from rich.console import Console
    from rich.progress import track

    from lexiloop.settings import load_settings
    from lexiloop.tutor.adequacy import evaluation
    from lexiloop.tutor.adequacy.charts import draw_charts
    from lexiloop.tutor.answering import Tutor
    from lexiloop.tutor.assembly import Assembly

    _keep_logs_off_stdout()
    settings = load_settings()
    cases = evaluation.read_cases(file)
    if file.resolve() in {(out / name).resolve() for name in ("results.csv", "summary.csv")}:
        raise LexiloopError(f"The results would overwrite {file}. Choose another --out folder.")
    parts = Assembly(course, settings)
    with _writing(out):
        out.mkdir(parents=True, exist_ok=True)
    tutor, scorer = Tutor(parts.index, parts.generator(), parts.similarities()), parts.scorer
    console = Console(stderr=True)
    shown = track(cases, "Scoring", console=console, disable=not console.is_terminal)
    results = [evaluation.evaluate(case, tutor, scorer) for case in shown]
    with _writing(out):
        evaluation.write_tables(results, out)
        draw_charts(results, settings.tutor_threshold, out)
    for row in evaluation.summary_rows(evaluation.summarise(results)):
        typer.echo("\t".join(row))
    if any(case.rating is not None for case in cases):
        found = ", ".join(f"{name} {r:.2f}" for name, r in evaluation.correlations(results).items())
        lacking = "needs three rated answers that differ in mark and in K"
        typer.echo(f"Correlation of K with the ratings: {found or lacking}")


@app.command()
def train(
    course: CourseOption,
    epochs: Annotated[int, typer.Option(min=1, help="Passes over the course's text.")] = 40,
) -> None:
    """Fit the recurrent generator to a course."""
    from rich.console import Console
    from rich.progress import Progress

    from lexiloop.settings import load_settings
    from lexiloop.tutor.assembly import Assembly
    from lexiloop.tutor.neural import require_neural

    parts = Assembly(course, load_settings())
    require_neural("Training")
    from lexiloop.tutor.generators import training

    path = parts.network_path
    with _writing(path):
        path.parent.mkdir(parents=True, exist_ok=True)
    with Progress(console=Console(stderr=True)) as progress:
        task = progress.add_task("Training", total=epochs)
        generator = training.train(
            parts.index.course,
            epochs,
            lambda loss: progress.update(task, advance=1, description=f"Training, loss {loss:.3f}"),
        )
    with _writing(path):
        generator.save(path)
    typer.echo(f"Saved {path}. Set TUTOR_GENERATOR=recurrent to answer with it.")


@app.command()
def graph(
    course: CourseOption,
    out: Annotated[
        list[Path] | None,
        typer.Option(
            help="A .png, .svg, .pdf, .graphml or .cypher file; may be repeated.",
            show_default="COURSE.png, COURSE.graphml and COURSE.cypher",
        ),
    ] = None,
) -> None:
    """Check a course, then draw its graph or export it as GraphML or Cypher."""
    from lexiloop.tutor.courses.cypher import export_cypher
    from lexiloop.tutor.courses.drawing import MAX_DRAWN, draw_graph, export_graphml
    from lexiloop.tutor.courses.loading import load_course

    loaded = load_course(course)
    paths = out or [Path(f"{loaded.name}.{kind}") for kind in ("png", "graphml", "cypher")]
    writers = {
        **dict.fromkeys(_PICTURES, draw_graph),
        ".graphml": export_graphml,
        **dict.fromkeys((".cypher", ".cql"), export_cypher),
    }
    for path in paths:
        if path.suffix.lower() not in writers:
            raise LexiloopError(f"{path} must end in one of {', '.join(writers)}.")
    for path in paths:
        with _writing(path):
            path.parent.mkdir(parents=True, exist_ok=True)
            writers[path.suffix.lower()](loaded, path)
        is_cut = path.suffix.lower() in _PICTURES and len(loaded.concepts) > MAX_DRAWN
        share = f"the {MAX_DRAWN} best linked of " if is_cut else ""
        typer.echo(f"Wrote {path}: {share}{len(loaded.concepts)} concepts.")


def _keep_logs_off_stdout() -> None:
    """Through `logging`, only warnings are printed, and to standard error."""
    import structlog

    structlog.configure(logger_factory=structlog.stdlib.LoggerFactory())


@contextmanager
def _writing(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise LexiloopError(f"Cannot write {error.filename or path}: {error.strerror}.") from error
