"""Looking a database over without changing it."""

import sqlite3

from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import func, select
from sqlalchemy.exc import DBAPIError
from sqlalchemy.orm import Session

from lexiloop.errors import LexiloopError
from lexiloop.storage.database import Database
from lexiloop.storage.setup import requirements
from lexiloop.storage.setup.prepare import alembic_config, cause_of
from lexiloop.storage.tables.learners import User
from lexiloop.storage.tables.reports import Report

_EMPTY = "empty; the first start sets it up"


def describe(database: Database) -> str:
    """The database's state in a few words, or a `LexiloopError` if the bot could not use it."""
    requirements.check_sqlite()
    if database.file:
        requirements.check_free_space(database.file)
        if not database.file.exists():
            return _EMPTY
    try:
        state = database.read_blocking(_describe)
    except (DBAPIError, sqlite3.Error) as error:
        raise LexiloopError(
            f"It cannot be read ({cause_of(error)}): check DATABASE_URL and DATA_DIR."
        ) from error
    try:
        if state != _EMPTY:
            requirements.try_writing(database)
    except DBAPIError as error:
        raise LexiloopError(
            f"It takes no writes ({cause_of(error)}): check its disk's free space and its rights."
        ) from error
    return state


def _describe(session: Session) -> str:
    connection = session.connection()
    if connection.dialect.name == "sqlite":
        finding = connection.exec_driver_sql("PRAGMA quick_check(1)").scalar_one()
        if finding != "ok":
            raise LexiloopError(f"It is damaged ({finding}): use `lexiloop restore`.")
    version = MigrationContext.configure(connection).get_current_revision()
    scripts = ScriptDirectory.from_config(alembic_config(connection))
    requirements.check_postgresql(connection, needs_tables=version != scripts.get_current_head())
    if version is None:
        return _EMPTY
    if version not in {script.revision for script in scripts.walk_revisions()}:
        raise LexiloopError("A newer Lexiloop wrote it: upgrade Lexiloop.")
    if version != scripts.get_current_head():
        return "from an older Lexiloop; the next start upgrades it"
    learners, reports = (
        session.scalar(select(func.count()).select_from(t)) for t in (User, Report)
    )
    return f"learners: {learners}, open reports: {reports}"
