"""New memories and due dates for a learner's words, after their parameters were fitted."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from datetime import date, datetime, time, timedelta

from lexiloop.learning.replay import Answer, WordHistory, replay
from lexiloop.learning.word_state import Rules, Status, WordState, due_day

# Words that turn out to be overdue take at most this share of one lesson a day.
_BACKLOG_SHARE = 1 / 3


@dataclass(frozen=True)
class AnsweredWord:
    id: int
    state: WordState
    history: WordHistory
    last_answer: Answer
    is_active: bool = True


def reschedule(
    words: Iterable[AnsweredWord], rules: Rules, now: datetime, lesson_size: int
) -> dict[int, WordState]:
    """The states that change, for the words of one language. `now` is in the learner's zone.

    A word that is due stays due, and no other becomes due before tomorrow.
    """
    changed: dict[int, WordState] = {}
    backlog: list[tuple[date, int, datetime]] = []

    def start_of(day: date) -> datetime:
        return datetime.combine(day, time(), now.tzinfo)

    for word in words:
        state, last = word.state, word.last_answer
        memory = replay(word.history, rules.parameters)
        if memory is None or state.memory is None or memory == state.memory:
            continue
        if memory.reviewed_on != state.memory.reviewed_on:  # An import has replaced the memory.
            continue
        due = state.next_review_at
        if due is not None and due > now:
            day = due_day(memory, last.before, state, last.mode, rules)
            if day > now.date():
                due = start_of(day)
            elif word.is_active and state.status is not Status.MASTERED:
                backlog.append((day, word.id, due))
        changed[word.id] = replace(state, memory=memory, next_review_at=due)

    per_day = max(1, round(lesson_size * _BACKLOG_SHARE))
    for place, (_, word_id, old_due) in enumerate(sorted(backlog)):
        turn = start_of(now.date() + timedelta(days=1 + place // per_day))
        changed[word_id] = replace(changed[word_id], next_review_at=min(turn, old_due))
    return changed
