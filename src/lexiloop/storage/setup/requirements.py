"""What Lexiloop needs of a database. Each check names the cause of a failure and its cure."""

import shutil
import sqlite3
from pathlib import Path

from sqlalchemy import Connection, delete, insert, text

from lexiloop.errors import LexiloopError
from lexiloop.storage.database import Database
from lexiloop.storage.tables.system import Fact

# The first version with RETURNING.
_OLDEST_SQLITE = (3, 35)
_LEAST_FREE_BYTES = 2**20
_POSTGRESQL = text(
    "SELECT current_setting('server_encoding') AS encoding, current_user AS role, "
    "current_database() AS name, has_schema_privilege(current_schema(), 'CREATE') AS makes_tables, "
    "has_database_privilege(current_database(), 'CREATE') AS makes_schemas, "
    "to_regnamespace('dbos') IS NOT NULL AS has_jobs"
)


def check_sqlite() -> None:
    """Backups and the terminal's jobs use SQLite even when the data is in PostgreSQL."""
    if sqlite3.sqlite_version_info < _OLDEST_SQLITE:
        raise LexiloopError(
            f"This Python has SQLite {sqlite3.sqlite_version}, and Lexiloop needs 3.35 or newer: "
            "point PYTHON at a newer Python, or upgrade the system's SQLite library."
        )


def check_postgresql(connection: Connection, needs_tables: bool) -> None:
    if connection.dialect.name != "postgresql":
        return
    found = connection.execute(_POSTGRESQL).one()
    if found.encoding != "UTF8":
        raise LexiloopError(
            f"The PostgreSQL database is in {found.encoding}, and Lexiloop needs UTF8: make one "
            "with `createdb --encoding=UTF8 --template=template0`, and name it in DATABASE_URL."
        )
    if (needs_tables and not found.makes_tables) or not (found.has_jobs or found.makes_schemas):
        raise LexiloopError(
            f"The PostgreSQL role {found.role} may not create tables: make it the owner, with "
            f'`ALTER DATABASE "{found.name}" OWNER TO "{found.role}"`.'
        )


def check_free_space(path: Path) -> None:
    folder = next(one for one in (path, *path.absolute().parents) if one.is_dir())
    if shutil.disk_usage(folder).free < _LEAST_FREE_BYTES:
        raise LexiloopError(f"The disk that holds {folder} is full: free some space on it.")


def try_writing(database: Database) -> None:
    """Commit a write that leaves nothing behind. Raises what the database does."""
    with database.engine.begin() as connection:
        connection.execute(insert(Fact).values(name="trial", value="." * 2**15))
        connection.execute(delete(Fact).where(Fact.name == "trial"))
