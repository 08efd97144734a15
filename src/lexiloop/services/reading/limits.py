"""How much of a learner's texts is kept and for how long, and what reading one may cost."""

from datetime import timedelta

from lexiloop.exchange.documents import document_format
from lexiloop.exchange.limits import MEGABYTE
from lexiloop.services.runtime.worker import JobKind, Limits

# A change to either of these periods must be told in the message `privacy-texts`.
PENDING_FOR = timedelta(hours=1)
OFFERED_FOR = timedelta(days=1)
MAX_TEXTS = 200
MAX_TITLE = 60

# Books have a queue of their own, so that a post never waits behind one.
_SHORT_TEXT, _BOOK = JobKind("text", at_once=3), JobKind("book", at_once=3)
_SHORT_BYTES = 200_000
# The size of these says nothing of their text's.
_COMPRESSED = ("epub", "fb2", "docx", "pptx", "pdf")


def queue_and_limits(data: bytes, name: str) -> tuple[JobKind, Limits]:
    if len(data) <= _SHORT_BYTES and document_format(data, name) not in _COMPRESSED:
        return _SHORT_TEXT, Limits(cpu_seconds=30, seconds=600, megabytes=500)
    cpu_seconds = min(90 + 30 * len(data) / MEGABYTE, 240)
    return _BOOK, Limits(cpu_seconds, seconds=1800, megabytes=800)
