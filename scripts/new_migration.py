"""Write the migration that brings the schema up to the tables as they are now declared.

Usage: python scripts/new_migration.py "Add the audio column"
"""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from alembic import command
from alembic.script import ScriptDirectory
from sqlalchemy.orm import Session

from lexiloop.storage.database import Database, parse_url
from lexiloop.storage.setup.prepare import alembic_config


def write_migration(session: Session) -> None:
    config = alembic_config(session.connection())
    command.upgrade(config, "head")
    number = int(ScriptDirectory.from_config(config).get_current_head() or 0) + 1
    command.revision(config, sys.argv[1], autogenerate=True, rev_id=f"{number:04}")


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        database = Database(parse_url(str(Path(folder) / "empty.db")))
        database.write_blocking(write_migration)
        database.close()
