"""How much time and memory a worker process gets for reading and matching one file."""

from collections.abc import Iterator
from contextlib import contextmanager

from lexiloop.exchange.containers import SQLITE_MAGIC, ZIP_MAGIC, starts_with_json_member
from lexiloop.exchange.document_lists import is_document
from lexiloop.exchange.limits import MEGABYTE, Problem, RefusedError
from lexiloop.services.runtime.worker import Ending, JobKind, Limits, WorkerError

IMPORT = JobKind("import", at_once=6)
SMALL_BYTES = 8192  # Any pasted message fits.

_PROBLEMS = {Ending.OUT_OF_TIME: Problem.TOO_SLOW, Ending.OUT_OF_MEMORY: Problem.TOO_MUCH_MEMORY}


def needs_worker(data: bytes, name: str = "") -> bool:
    """Whether the file is read in a worker process.

    A compressed file always is, since its size says nothing of its content. So is a web page,
    whose parser the bot's own process does not load.
    """
    is_packed = data.startswith((ZIP_MAGIC, SQLITE_MAGIC))
    return len(data) > SMALL_BYTES or is_packed or is_document(data, name)


def limits_for(data: bytes, existing_words: int = 0) -> Limits:
    """The limits grow with the file's size, as the cost of reading an ordinary file does."""
    size = len(data) / MEGABYTE
    # A zipped export is the only file that is held in memory whole, at up to 100 MB of JSON.
    megabytes = min(450 + 400 * size, 1600) if starts_with_json_member(data) else 450
    # The learner's dictionary is loaded too, to be compared with the file.
    return Limits(
        cpu_seconds=min(14 + 30 * size, 300) + existing_words / 2000,
        seconds=900,
        megabytes=megabytes + existing_words / 150,
    )


@contextmanager
def refusing_when_stopped() -> Iterator[None]:
    """Refuse the file if the worker that was reading it is stopped."""
    try:
        yield
    except WorkerError as error:
        raise RefusedError(_PROBLEMS.get(error.ending, Problem.READER_DIED)) from None
