"""`lexiloop lexicon`: the built-in word list."""

from collections.abc import Sequence
from typing import Annotated

import typer

from lexiloop.cli.install_dictionaries import install
from lexiloop.errors import LexiloopError

app = typer.Typer(name="lexicon", help="The built-in word list.", no_args_is_help=True)
app.command()(install)

_COLUMNS = (
    "sense", "language", "lemma", "pos", "level", "topic", "synonyms", "example", "taught",
    "transcription",
)  # fmt: skip


@app.command()
def export() -> None:
    """Print the list as tab-separated text, one row per sense and language."""
    from lexiloop.lexicon.files import read_senses
    from lexiloop.lexicon.pronunciation import transcription

    _print(
        _COLUMNS,
        *(
            (
                *(sense.id, language, entry.lemma, sense.pos, entry.level, sense.topic),
                *("|".join(entry.synonyms), entry.example, str(int(entry.is_headword))),
                transcription(sense, language),
            )
            for sense in read_senses()
            for language, entry in sense.entries.items()
        ),
    )


@app.command()
def lookup(
    words: Annotated[list[str], typer.Argument(metavar="WORD...", help="In either language")],
    native: Annotated[str, typer.Option(help="The learner's own language: ru, en…")],
    target: Annotated[str, typer.Option(help="The language being learned")],
) -> None:
    """Print what the chat would find without a model, one row per sense."""
    from lexiloop.dictionaries.installed import open_dictionaries
    from lexiloop.languages.catalog import load_languages
    from lexiloop.languages.spelling import bare, spelling_of
    from lexiloop.lexicon.index import Lexicon, built_in
    from lexiloop.services.words.sources import Sources
    from lexiloop.settings import load_settings

    settings, native, target = load_settings(), native.lower(), target.lower()
    languages = load_languages(settings.languages_dir)
    if native == target or not {native, target} <= languages.keys():
        raise LexiloopError(f"--native and --target must be two of {', '.join(languages)}.")
    lexicon = built_in() if {native, target} <= built_in().languages else Lexicon([])
    spellings = (spelling_of(languages[code]) for code in (target, native))
    rows: list[Sequence[str | None]] = [("query", "headword", "pos", "translations", "source")]
    with open_dictionaries(settings) as dictionaries:
        sources = Sources(lexicon, dictionaries, *spellings)
        for query in (" ".join(word.split()) for word in words):
            if not (found := sources.look_up(query, with_dictionaries=True)[0]):
                typer.echo(f"Nothing was found for {query!r}.", err=True)
            for one in found:
                sense, source = one.sense, one.source or "list"
                translations = bare("|".join(sense[native].names))
                rows.append((query, bare(sense[target].lemma), sense.pos, translations, source))
    _print(*rows)


@app.command()
def forms(
    language: Annotated[str, typer.Argument(metavar="LANG", help="en, es or ru")],
    words: Annotated[list[str], typer.Argument(metavar="WORD...")],
) -> None:
    """Print each word's forms, one a line: the lemma, a label and the form."""
    from lexiloop.languages.inflection import inflect
    from lexiloop.languages.spelling import search_key
    from lexiloop.lexicon.index import built_in

    language, lexicon = language.lower(), built_in()
    if language not in lexicon.languages:
        raise LexiloopError(f"There are no forms for {language}: LANG is en, es or ru.")
    for word in words:
        # The list knows what rules cannot, such as that "advice" is uncountable.
        readings = [
            (entry.lemma, sense.pos, entry.grammar)
            for sense in lexicon.named(word, language)
            if search_key((entry := sense[language]).lemma) == search_key(word)
        ] or [(word, None, frozenset())]
        for form in dict.fromkeys(f for reading in readings for f in inflect(language, *reading)):
            typer.echo(f"{word}\t{form.label}\t{form.text}")


def _print(*rows: Sequence[str | None]) -> None:
    typer.echo("\n".join("\t".join(cell or "" for cell in row) for row in rows))
