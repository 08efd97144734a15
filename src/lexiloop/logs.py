"""Structured logs: one JSON object a line, rotated daily, with secrets masked."""

import json
import logging
import re
import sys
import threading
from datetime import datetime, timezone
from logging.handlers import TimedRotatingFileHandler
from pathlib import Path
from typing import Any
from urllib.parse import quote

import structlog
from structlog.typing import EventDict

from lexiloop.errors import LexiloopError
from lexiloop.metrics import LOGGED_PROBLEMS
from lexiloop.settings import Settings

LOG_DAYS = 30

# These log every update or request, and at DEBUG their bodies too.
_CHATTY_LIBRARIES = ("aiogram", "aiohttp.access", "alembic", "httpx2", "httpcore2", "openai",
                     "matplotlib", "PIL", "filelock", "pymorphy3")  # fmt: skip
_PASSWORDS_IN_ADDRESSES = (r"(?<=://)[^/\s]+(?=@)", r"(?<=password=)[^&\s]+")
_SHORT_SECRET = 8
_as_json = json.JSONEncoder(ensure_ascii=False, check_circular=False).encode


class _JsonLines(logging.Formatter):
    """Masks every value, since a token also turns up in URLs inside tracebacks."""

    def __init__(self, secrets: list[str]) -> None:
        super().__init__()
        spellings = {
            spelling
            for secret in secrets
            for spelling in (secret, quote(secret, safe=""), repr(secret)[1:-1])
        }
        patterns = [
            # A local model's key may be "x", which must not blot out that letter everywhere.
            rf"(?<!\w){re.escape(one)}(?!\w)" if len(one) < _SHORT_SECRET else re.escape(one)
            for one in sorted(spellings, key=len, reverse=True)
        ]
        self._secret = re.compile("|".join([*patterns, *_PASSWORDS_IN_ADDRESSES]))

    def format(self, record: logging.LogRecord) -> str:
        time = datetime.fromtimestamp(record.created, timezone.utc)
        line = {"timestamp": time.isoformat(timespec="milliseconds")}
        line["level"] = record.levelname.lower()
        fields = getattr(record, "fields", None)
        if fields is None:  # a library's record
            fields = {"event": record.getMessage(), "logger": record.name}
            if record.exc_info:
                fields["exception"] = self.formatException(record.exc_info)
        fields = fields | structlog.contextvars.get_contextvars() | fields
        masked = {name: self._masked(value) for name, value in fields.items()}
        return _as_json(line | masked)

    def _masked(self, value: object) -> object:
        if value is None or isinstance(value, int | float):
            return value
        return self._secret.sub("[secret]", str(value))


class _ProblemCounter(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        LOGGED_PROBLEMS.labels(record.levelname.lower()).inc()


def configure_logs(settings: Settings, name: str, to_console: bool) -> None:
    """Log to `DATA_DIR/logs/<name>.log`; warnings and worse may go to standard error too."""
    handlers = [_daily_file(settings.data_dir / "logs" / f"{name}.log")]
    if to_console:
        handlers.append(logging.StreamHandler())
        handlers[-1].setLevel(logging.WARNING)
    for handler in handlers:
        handler.setFormatter(_JsonLines(settings.secrets))
    handlers.append(_ProblemCounter(logging.WARNING))
    for level in ("warning", "error", "critical"):
        LOGGED_PROBLEMS.labels(level)  # Prometheus sees no increase in a series that starts at 1.
    _skip_unused_details()
    logging.basicConfig(level=settings.log_level, handlers=handlers, force=True)
    for library in _CHATTY_LIBRARIES:
        logging.getLogger(library).setLevel(max(logging.WARNING, logging.root.level))
    structlog.configure(
        processors=[structlog.processors.format_exc_info, _as_record],
        logger_factory=lambda *_: logging.getLogger("lexiloop"),
        wrapper_class=structlog.make_filtering_bound_logger(logging.root.level),
    )
    _close_side_doors(to_console)


def _skip_unused_details() -> None:
    """No line shows these, and the logging HOWTO names them as the switches that save time."""
    logging._srcfile = None
    logging.logThreads = logging.logProcesses = logging.logMultiprocessing = False


def _as_record(_logger: object, _level: str, fields: EventDict) -> Any:
    return (fields.get("event"),), {"extra": {"fields": fields}}


def _close_side_doors(to_console: bool) -> None:
    """Each of these would write to standard error by itself, past the masking."""
    dbos = logging.getLogger("dbos")
    dbos.handlers, dbos.propagate = [logging.NullHandler()], True  # With none, it adds its own.
    logging.raiseExceptions = False
    logging.captureWarnings(True)

    def crashed(*exc_info: Any) -> None:
        structlog.get_logger().critical("crashed", exc_info=exc_info)
        if not to_console:
            sys.stderr.write("Lexiloop has crashed; the cause is in DATA_DIR/logs.\n")

    sys.excepthook = crashed
    threading.excepthook = lambda one: crashed(one.exc_type, one.exc_value, one.exc_traceback)


def _daily_file(path: Path) -> logging.Handler:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        return TimedRotatingFileHandler(
            path,
            "midnight",
            backupCount=LOG_DAYS,
            encoding="utf-8",
            errors="backslashreplace",
            utc=True,
        )
    except OSError as error:
        raise LexiloopError(
            f"DATA_DIR is not usable ({error.strerror}): set it to a folder that can be written."
        ) from error
