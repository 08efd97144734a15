"""`lexiloop read`: the words of a text, as the chat would find them without a model."""

from pathlib import Path
from typing import Annotated

import typer

from lexiloop.errors import LexiloopError

app = typer.Typer()

_COLUMNS = ("word", "count", "level", "translations", "sentence")


@app.command()
def read(
    file: Annotated[Path, typer.Argument(help="A text, subtitles, a book or a web page")],
    native: Annotated[str, typer.Option(help="The learner's own language: ru, en…")],
    target: Annotated[str, typer.Option(help="The language being learned")],
    level: Annotated[
        str | None, typer.Option(help="Leave out the words below this level: A1 to C2")
    ] = None,
) -> None:
    """Print a text's words and phrases, the most useful first."""
    from lexiloop.dictionaries.installed import open_dictionaries
    from lexiloop.languages.catalog import load_languages
    from lexiloop.languages.letters import bare
    from lexiloop.learning.levels import LEVELS
    from lexiloop.services.reading.analysis.analyse import analyse
    from lexiloop.services.reading.analysis.knowledge import worth_learning
    from lexiloop.services.reading.analysis.word_list import names_of
    from lexiloop.settings import load_settings

    settings, native, target = load_settings(), native.lower(), target.lower()
    languages = load_languages(settings.languages_dir)
    if native == target or not {native, target} <= languages.keys():
        raise LexiloopError(f"--native and --target must be two of {', '.join(languages)}.")
    if level is not None and level.upper() not in LEVELS:
        raise LexiloopError(f"--level must be one of {', '.join(LEVELS)}.")
    analysis = analyse(_prose_of(file), target)
    if analysis.language is None:
        raise LexiloopError(f"{file} has no words.")
    if analysis.language != target:
        found, wanted = _name_of(analysis.language), languages[target].english_name
        raise LexiloopError(f"{file} seems to be in {found}, not in {wanted}.")
    lines = ["\t".join(_COLUMNS)]
    with open_dictionaries(settings) as dictionaries:
        for one in worth_learning(analysis.words, level.upper()) if level else analysis.words:
            names = names_of(one.senses[0], native) if one.senses else []
            if not names and (entries := dictionaries.look_up(one.word, target, native)):
                likeliest = min(entries, key=lambda entry: entry.sense.pos != one.pos)
                names = list(map(bare, likeliest.sense[native].names))
            cells = (one.word, str(one.count), one.level or "", "|".join(names), one.sentence)
            lines.append("\t".join(cells))
    typer.echo("\n".join(lines))


def _prose_of(file: Path) -> str:
    from lexiloop.exchange.documents import DocumentError, read_document

    try:
        return read_document(file.read_bytes(), file.name).prose
    except OSError as error:
        raise LexiloopError(f"Cannot read {file}: {error.strerror}.") from error
    except DocumentError as error:
        raise LexiloopError(f"Cannot read {file}. {error}") from error


def _name_of(language: str) -> str:
    from babel import Locale

    return str(Locale("en").languages.get(language, language))
