"""Telling a database that is away or busy from a fault in the work itself."""

import sqlite3

from sqlalchemy.exc import InterfaceError, OperationalError
from sqlalchemy.exc import TimeoutError as PoolTimeoutError

_CONNECTION_ERRORS = (OperationalError, InterfaceError, PoolTimeoutError)
_SQLITE_OUTAGES = ("is locked", "is full", "I/O error", "unable to open", "readonly")
# SQLSTATEs: connection, read-only, login, deadlock, resources such as disk, lock, shutdown, I/O.
_POSTGRESQL_OUTAGES = ("08", "25006", "28", "40", "53", "55", "57", "58")


def is_outage(error: Exception) -> bool:
    """Whether the database is away, full or busy, so that the same work may succeed later.

    Ask this before trying work again. Any other error would just recur.
    """
    cause = getattr(error, "orig", None)
    if isinstance(cause, sqlite3.Error):
        return any(words in str(cause) for words in _SQLITE_OUTAGES)
    if state := getattr(cause, "sqlstate", None):
        return str(state).startswith(_POSTGRESQL_OUTAGES)
    return isinstance(error, _CONNECTION_ERRORS)
