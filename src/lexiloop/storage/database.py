"""Connections and transactions, for SQLite and PostgreSQL alike.

Transactions are plain functions run on worker threads. That is faster than an async driver, and
it makes it impossible to hold a transaction open across a network call.
"""

import asyncio
import math
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextvars import copy_context
from functools import partial
from pathlib import Path
from time import monotonic
from typing import Any, TypeVar

from pydantic_core import from_json, to_json
from sqlalchemy import URL, Connection, Engine, create_engine, event, make_url
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.exc import ArgumentError
from sqlalchemy.orm import Session

from lexiloop.errors import LexiloopError
from lexiloop.storage.outages import is_outage
from lexiloop.storage.prepared import run_on_sqlite
from lexiloop.storage.tables.base import Base
from lexiloop.storage.write_groups import WriteGroups

T = TypeVar("T")

# How PostgreSQL lists our connections, which tells `restore` that a bot is running.
APPLICATION_NAME = "lexiloop"
JSON_CODEC: dict[str, Any] = {
    "json_serializer": lambda value: to_json(value).decode(),
    "json_deserializer": from_json,
}

_FAILURE_COUNTS_FOR_SECONDS = 30
_READERS = 2
# Every write empties the readers' caches, so large ones would only take memory.
_WRITER_CACHE_KB, _READER_CACHE_KB = 6000, 1000
_POSTGRESQL_WRITERS = 8
_POSTGRESQL_OPTIONS = {
    "application_name": APPLICATION_NAME,
    "connect_timeout": 10,
    # Without it, a server in SQL_ASCII returns bytes, and could not even be told to be wrong.
    "client_encoding": "utf8",
    # Without keepalives, a server that vanishes would block a thread for many minutes.
    "keepalives_idle": 10,
    "keepalives_interval": 5,
    "keepalives_count": 4,
    "tcp_user_timeout": 30_000,
}
_SQLITE_PRAGMAS = (
    "busy_timeout = 30000",
    "journal_mode = WAL",
    "synchronous = NORMAL",
    "foreign_keys = ON",
    # Deleted rows are overwritten, so that /delete leaves nothing in the file.
    "secure_delete = ON",
)


def parse_url(text: str) -> URL:
    """Read DATABASE_URL: a plain path, `sqlite:///…` or `postgresql://…`."""
    try:
        url = make_url(text) if "://" in text else URL.create("sqlite", database=text)
    except (ArgumentError, ValueError):
        url = URL.create("unknown")
    if url.get_backend_name() in ("postgresql", "postgres"):
        return url.set(drivername="postgresql+psycopg")
    if url.get_backend_name() == "sqlite" and url.database and url.database != ":memory:":
        return URL.create("sqlite", database=str(Path(url.database).expanduser().absolute()))
    raise LexiloopError(
        "DATABASE_URL is not valid: set it to a file path, sqlite:///… or postgresql://…."
    )


class Database:
    def __init__(self, url: URL) -> None:
        self.url = url
        self.file = Path(url.database or "") if url.get_backend_name() == "sqlite" else None
        # SQLite takes one writer at a time; queueing on one thread beats retrying on its lock.
        writers = 1 if self.file else _POSTGRESQL_WRITERS
        self.engine = _engine(url, writers, "BEGIN IMMEDIATE", _WRITER_CACHE_KB)
        self._reading_engine = _engine(url, _READERS, "BEGIN", _READER_CACHE_KB)
        self._writers = ThreadPoolExecutor(writers, thread_name_prefix="database-writer")
        self._readers = ThreadPoolExecutor(_READERS, thread_name_prefix="database-reader")
        self._groups = WriteGroups(self._writers, self._write) if self.file else None
        self._write_failed_at = -math.inf

    @property
    def writes_are_failing(self) -> bool:
        """Whether the latest write met an outage. Such a write is tried again within seconds."""
        return monotonic() - self._write_failed_at < _FAILURE_COUNTS_FOR_SECONDS

    @property
    def jobs_url(self) -> URL:
        """Where DBOS keeps workflows.

        On SQLite that is a separate file, so that it does not compete with the bot's writes.
        """
        return self.url.set(database=f"{self.file}.jobs") if self.file else self.url

    async def write(self, work: Callable[[Session], T]) -> T:
        """Run `work` in one transaction, committed unless it raises."""
        return await _on(self._writers, partial(self.write_blocking, work))

    async def write_directly(self, work: Callable[[Connection], T]) -> T:
        """As `write`, but with no ORM session, for the work that every update brings."""
        if self._groups is not None:
            return await self._groups.write(work)
        return await _on(self._writers, partial(self._write, work))

    async def read_directly(self, work: Callable[[Connection], T]) -> T:
        return await _on(self._readers, partial(self._read, work))

    async def on_writer(self, work: Callable[..., T], *arguments: object) -> T:
        """Run `work` in its turn among the writes. It opens its own transaction."""
        return await _on(self._writers, partial(work, *arguments))

    async def read(self, work: Callable[[Session], T]) -> T:
        """Run `work` without waiting for writers. Nothing that it changes is stored."""
        return await _on(self._readers, partial(self.read_blocking, work))

    def write_blocking(self, work: Callable[[Session], T]) -> T:
        def in_session(connection: Connection) -> T:
            with session_on(connection) as session:
                result = work(session)
                session.flush()
                return result

        return self._write(in_session)

    def read_blocking(self, work: Callable[[Session], T]) -> T:
        with Session(self._reading_engine, autoflush=False) as session:
            return work(session)

    def close(self) -> None:
        self._writers.shutdown()
        self._readers.shutdown()
        self._reading_engine.dispose()
        self.engine.dispose()

    def _write(self, work: Callable[[Connection], T]) -> T:
        try:
            with self.engine.connect() as connection, connection.begin():
                result = work(connection)
        except Exception as error:
            if is_outage(error):
                self._write_failed_at = monotonic()
            raise
        self._write_failed_at = -math.inf
        return result

    def _read(self, work: Callable[[Connection], T]) -> T:
        with self._reading_engine.connect() as connection:
            connection.begin()  # All is read from one moment, and rolled back on closing.
            return work(connection)


def session_on(connection: Connection, writes: bool = True) -> Session:
    """An ORM session inside the connection's transaction. Flush it before that commits."""
    return Session(connection, autoflush=writes, join_transaction_mode="rollback_only")


def upsert(session: Session, table: type[Base]) -> postgresql.Insert | sqlite.Insert:
    """An INSERT with the ON CONFLICT clauses that both databases share."""
    on_sqlite = session.get_bind().dialect.name == "sqlite"
    return sqlite.insert(table) if on_sqlite else postgresql.insert(table)


async def _on(threads: ThreadPoolExecutor, work: Callable[[], T]) -> T:
    return await asyncio.get_running_loop().run_in_executor(threads, copy_context().run, work)


def _engine(url: URL, connections: int, sqlite_begin: str, sqlite_cache_kb: int) -> Engine:
    on_sqlite = url.get_backend_name() == "sqlite"
    engine = create_engine(
        url,
        pool_size=connections,
        pool_pre_ping=not on_sqlite,
        connect_args={} if on_sqlite else _POSTGRESQL_OPTIONS,
        # Errors are logged, and the parameters contain what learners typed.
        hide_parameters=True,
        **JSON_CODEC,
    )
    if on_sqlite:

        @event.listens_for(engine, "connect")
        def configure(connection: Any, _record: object) -> None:
            # The driver would begin a transaction only at its first write, so we send BEGIN
            # ourselves.
            connection.isolation_level = None
            for pragma in (*_SQLITE_PRAGMAS, f"cache_size = -{sqlite_cache_kb}"):
                connection.execute(f"PRAGMA {pragma}")

        @event.listens_for(engine, "begin")
        def begin(connection: Connection) -> None:
            run_on_sqlite(connection, sqlite_begin)

    return engine
