"""How much a class may hold and ask, and what building its notes may cost."""

from datetime import timedelta

from lexiloop.services.runtime.worker import JobKind, Limits

MAX_FILES = 50
# This is for all of a class's files together, and makes about a thousand pages.
MAX_CHARACTERS = 2_000_000
MAX_KEPT = 300
# A question and an answer must fit into one message together.
MAX_QUESTION, MAX_ANSWER = 1_000, 3_000
QUESTIONS_A_DAY = 5
# A change to this period must be told in the message `privacy-notes`.
CLOSED_KEPT_FOR = timedelta(days=30)
# Later than this, a file is more likely meant for an import, and must not reach the students.
FILE_AWAITED_FOR = timedelta(minutes=15)
PAGE = 8

BUILD = JobKind("notes", at_once=2)
BUILD_LIMITS = Limits(cpu_seconds=300, seconds=1800, megabytes=800)


class NotesError(Exception):
    """Something is refused. `text` is the key of the message that says why."""

    def __init__(self, text: str, **details: str | int) -> None:
        super().__init__(text)
        self.text = text
        self.details = details
