"""The one place where the parts are wired together."""

from collections.abc import Iterator
from contextlib import closing, contextmanager

from lexiloop.dictionaries.installed import open_dictionaries
from lexiloop.languages.catalog import load_languages
from lexiloop.languages.texts import load_texts
from lexiloop.lexicon.corrections import with_corrections
from lexiloop.lexicon.index import built_in
from lexiloop.llm.client import ModelClient
from lexiloop.services.runtime.context import AppContext
from lexiloop.services.sound.speaker import speaker_for
from lexiloop.settings import Settings
from lexiloop.storage.database import Database, parse_url
from lexiloop.storage.setup.prepare import prepare
from lexiloop.storage.vocabulary.reports import reapply_corrections

BOT_DATABASE = "lexiloop.db"
TERMINAL_DATABASE = "terminal.db"


def open_database(settings: Settings, default_name: str = BOT_DATABASE) -> Database:
    """DATABASE_URL, or else a SQLite file in DATA_DIR. Nothing is connected to yet."""
    url = settings.database_url
    return Database(
        parse_url(url.get_secret_value() if url else str(settings.data_dir / default_name))
    )


@contextmanager
def open_context(settings: Settings, default_database: str = BOT_DATABASE) -> Iterator[AppContext]:
    """Everything that use cases need, on a database that is migrated and seeded."""
    languages = load_languages(settings.languages_dir)
    texts = load_texts(languages, settings.languages_dir)
    database = open_database(settings, default_database)
    try:
        prepare(database)
        lexicon = with_corrections(built_in(), database.write_blocking(reapply_corrections))
        model = ModelClient(settings) if settings.has_model else None
        with open_dictionaries(settings) as dictionaries:
            context = AppContext(
                settings,
                database,
                languages,
                texts,
                lexicon,
                model,
                dictionaries=dictionaries,
                sound=speaker_for(settings),
            )
            with closing(context.drawing):
                yield context
    finally:
        database.close()
