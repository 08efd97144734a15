"""`lexiloop lexicon`: the built-in word list."""

from typing import Annotated

import typer

from lexiloop.cli.install_dictionaries import install
from lexiloop.errors import LexiloopError

app = typer.Typer(name="lexicon", help="The built-in word list.", no_args_is_help=True)
app.command()(install)

_COLUMNS = ("sense", "language", "lemma", "pos", "level", "topic", "synonyms", "example")


@app.command()
def export() -> None:
    """Print the list as tab-separated text, one row per sense and language."""
    from lexiloop.lexicon.files import read_senses

    rows: list[tuple[str | None, ...]] = [_COLUMNS]
    rows += [
        (s.id, language, e.lemma, s.pos, e.level, s.topic, "|".join(e.synonyms), e.example)
        for s in read_senses()
        for language, e in s.entries.items()
    ]
    typer.echo("\n".join("\t".join(cell or "" for cell in row) for row in rows))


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
