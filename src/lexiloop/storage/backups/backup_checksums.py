"""Checksums of a backup's rows, kept in an extra table of the backup file.

They reveal damage and accidental edits. They are no signature: anyone can compute them anew.
"""

import hashlib
import sqlite3

TABLE = "backup_checksums"


def write(connection: sqlite3.Connection) -> None:
    checksums = _compute(connection)
    connection.execute("BEGIN")
    connection.execute(f"DROP TABLE IF EXISTS {TABLE}")
    connection.execute(f"CREATE TABLE {TABLE} (table_name TEXT PRIMARY KEY, sha256 TEXT NOT NULL)")
    connection.executemany(f"INSERT INTO {TABLE} VALUES (?, ?)", checksums.items())
    connection.execute("COMMIT")


def check(connection: sqlite3.Connection) -> None:
    """A file without checksums passes: it is a live database, or a backup of the first release."""
    if TABLE not in tables(connection):
        return
    saved = dict(connection.execute(f"SELECT table_name, sha256 FROM {TABLE}"))
    if altered := sorted({str(name) for name, _ in saved.items() ^ _compute(connection).items()}):
        raise sqlite3.DatabaseError(
            f"the checksum does not match: {', '.join(altered)} changed after the backup was made"
        )


def tables(connection: sqlite3.Connection) -> set[str]:
    query = "SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT LIKE 'sqlite_stat%'"
    return {name for (name,) in connection.execute(query)}


def _compute(connection: sqlite3.Connection) -> dict[str, str]:
    return {name: _checksum(connection, name) for name in tables(connection) - {TABLE}}


def _checksum(connection: sqlite3.Connection, table: str) -> str:
    """The sum of the rows' hashes, which does not depend on their order in the file."""
    quoted = table.replace('"', '""')
    rows = connection.execute(f'SELECT * FROM "{quoted}"')
    # Unlike `repr`, `ascii` gives the same text whichever Unicode version Python has.
    hashes = (hashlib.sha256(ascii(row).encode()).digest() for row in rows)
    return f"{sum(int.from_bytes(one, 'big') for one in hashes) % 2**256:064x}"
