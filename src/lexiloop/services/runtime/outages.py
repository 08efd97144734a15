"""Telling a database outage from a bug, for code that may not import `storage`."""

import structlog
from sqlalchemy.exc import SQLAlchemyError as DatabaseError

from lexiloop.storage.outages import is_outage

__all__ = ["DatabaseError", "is_outage", "log_failure"]

log = structlog.get_logger()


def log_failure(error: DatabaseError) -> None:
    """Log an error that a loop survives: an outage as a warning, and anything else as an error."""
    if is_outage(error):
        log.warning("database_unavailable")
    else:
        log.error("database_failed", exc_info=error)
