"""Whether the last two lessons show that another level would suit the learner better."""

from collections.abc import Sequence

from lexiloop.learning.levels import suggested_level
from lexiloop.learning.word_state import Status
from lexiloop.services.runtime.transaction import Transaction
from lexiloop.storage.progress import first_meetings
from lexiloop.storage.progress.lessons import AttemptState


def better_level(tx: Transaction, lesson_id: int, attempts: Sequence[AttemptState]) -> str | None:
    """Only a lesson with new words brings the offer, so that it does not follow every review."""
    if not any(attempt.state_before.status is Status.NEW for attempt in attempts):
        return None
    level = tx.profile.level
    known = first_meetings.known_by_lesson(tx.connection, tx.profile_id, level, lesson_id)
    return suggested_level(level, list(known.values())) if lesson_id in known else None
