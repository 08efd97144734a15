"""What a learner knows, how it grew and what comes next: the figures behind the chart."""

from datetime import datetime, time, timedelta
from itertools import pairwise

from lexiloop.learning.memory import recall_chance
from lexiloop.services.progress.figures import ProgressHistory, calendar_start
from lexiloop.services.runtime.transaction import Transaction
from lexiloop.storage.progress import knowledge, practice

DAYS_AHEAD = 7


def history(tx: Transaction) -> ProgressHistory:
    session, profile_id, today = tx.session, tx.profile_id, tx.today
    noted = knowledge.known_by_day(session, profile_id)
    before = {day: words for day, words in noted.items() if day < today}
    midnights = [
        datetime.combine(today + timedelta(days=ahead + 1), time(), tx.zone)
        for ahead in range(DAYS_AHEAD)
    ]
    due_by = knowledge.count_due_before(session, profile_id, midnights)
    return ProgressHistory(
        today=today,
        known=before | {today: known_today(tx)},
        answers=practice.answers_by_day(session, profile_id, calendar_start(today)),
        reviews=[later - earlier for earlier, later in pairwise([0, *due_by])],
    )


def known_today(tx: Transaction) -> int:
    """The sum of each word's chance of recall. A word that was last missed counts for nothing."""
    groups = knowledge.memories(tx.connection, tx.profile_id, tx.today)
    today, parameters = tx.today, tx.rules.parameters
    return round(sum(recall_chance(memory, today, parameters) * words for memory, words in groups))


def note_known(tx: Transaction) -> None:
    """Store today's figure for the chart, since past figures cannot be worked out later."""
    knowledge.note_known(tx.connection, tx.profile_id, tx.today, known_today(tx))
