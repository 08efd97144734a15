"""Telling an absent database from a fault, for code that does not reach storage itself."""

import structlog
from sqlalchemy.exc import SQLAlchemyError as DatabaseError

from lexiloop.storage.database import is_outage

__all__ = ["DatabaseError", "is_outage", "log_failure"]

log = structlog.get_logger()


def log_failure(error: DatabaseError) -> None:
    """For a loop that must go on either way: an outage is a warning, and a fault is an error."""
    if is_outage(error):
        log.warning("database_unavailable")
    else:
        log.error("database_failed", exc_info=error)
