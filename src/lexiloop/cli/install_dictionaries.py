"""`lexiloop lexicon install`: dictionaries for the words that the list lacks."""

import typer

from lexiloop.errors import LexiloopError


def install() -> None:
    """Download the FreeDict dictionaries for the configured languages, and index them."""
    from lexiloop.dictionaries import download
    from lexiloop.dictionaries.indexing import updated_index
    from lexiloop.dictionaries.installed import InstalledDictionaries, installed_files
    from lexiloop.languages.catalog import load_languages
    from lexiloop.settings import load_settings

    settings = load_settings()
    languages = load_languages(settings.languages_dir)
    try:
        releases = download.find_releases(settings.freedict_url, languages)
    except LexiloopError as error:
        raise LexiloopError(f"Cannot read the catalogue at FREEDICT_URL. {error}") from error
    if not releases:
        raise LexiloopError(f"FreeDict lists no dictionary between {', '.join(languages)}.")
    problems = []
    for release in releases:
        try:
            is_new = download.install(release, settings.dictionaries_folder)
            typer.echo(f"{release.name}: {'installed' if is_new else 'up to date'}")
        except LexiloopError as error:
            problems.append(f"{release.name} was not installed. {error}")
    if files := installed_files(settings):
        with InstalledDictionaries(updated_index(settings.data_dir, files)) as dictionaries:
            problems += dictionaries.problems
            for source in dictionaries.sources:
                typer.echo(f"\n{source.name}, {source.senses:,} senses. {source.credit}")
        typer.echo("\nA running bot uses new dictionaries after its next start.")
    if problems:
        raise LexiloopError("\n".join(problems))
