"""How well each note of an Anki collection is known, with its log read as Anki reads it."""

import json
import sqlite3
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from itertools import groupby, pairwise
from typing import Any, NamedTuple

from fsrs_rs_python import FSRS, FSRSItem, FSRSReview, MemoryState

from lexiloop.exchange.containers import has_tables
from lexiloop.exchange.listing import History
from lexiloop.learning.memory import STOCK, Memory

NEW, LEARNING, REVIEW = 0, 1, 2  # a card's `type`
SUSPENDED = -1  # a card's `queue`
_STEP, _RELEARNING, _FILTERED, _MANUAL = 0, 2, 3, 4  # an entry's `type` in the log

_DAY = 86_400
_USUAL_ROLLOVER_HOUR = 4
_USUAL_FACTOR = 2500
# FSRS logs a card's difficulty in place of the ease factor, as a number up to this.
_MOST_FOR_A_DIFFICULTY = 1100
# Anki takes the old scheduler's intervals to have kept this share of cards remembered.
_OLD_RETENTION = 0.9
_MIDDLING_DIFFICULTY = 5.0
_MAX_STABILITY = 36_500.0


class _Entry(NamedTuple):
    """A line of the review log."""

    milliseconds: int
    button: int
    kind: int
    interval: int  # in days, or in seconds if it is negative
    factor: int

    @property
    def is_answer(self) -> bool:
        """A change of date has no button, and cramming in a filtered deck has no factor."""
        return self.button in (1, 2, 3, 4) and not (self.kind == _FILTERED and not self.factor)

    @property
    def is_reset(self) -> bool:
        return self.kind == _MANUAL and not self.factor


@dataclass(frozen=True)
class _Card:
    note: int
    kind: int
    queue: int
    due: int
    interval: int
    factor: int
    lapses: int
    modified: int
    data: str


def read_histories(collection: sqlite3.Connection, now: datetime) -> dict[int, History]:
    """Each note's history, by the note's id."""
    query = (
        "SELECT id, nid, type, queue, CASE WHEN odid THEN odue ELSE due END, ivl, factor, lapses, "
        "mod, data FROM cards"
    )
    cards = {row[0]: _Card(*row[1:]) for row in collection.execute(query)}
    settings = _settings(collection)
    reader = _MemoryReader(now, settings.get("rollover", _USUAL_ROLLOVER_HOUR), settings["created"])
    memories = {
        card_id: reader.memory(cards[card_id], log)
        for card_id, log in _logs(collection, settings)
        if card_id in cards
    }
    by_note = defaultdict(list)
    for card_id, card in cards.items():
        memory = memories[card_id] if card_id in memories else reader.memory(card, [])
        lapses = min(max(int(card.lapses), 0), 1000)
        by_note[card.note].append(
            History(memory, card.kind == REVIEW, lapses, card.queue == SUSPENDED)
        )
    return {note: _weakest(found) for note, found in by_note.items()}


def _settings(collection: sqlite3.Connection) -> dict[str, Any]:
    """A new collection has a table of settings, and an old one has them as JSON."""
    settings: dict[str, Any] = {"created": None}
    with suppress(sqlite3.Error, TypeError, ValueError):
        settings["created"], old = collection.execute("SELECT crt, conf FROM col").fetchone()
        if has_tables(collection, "config"):
            query = "SELECT key, val FROM config WHERE key IN ('rollover', 'schedVer')"
            return {key: json.loads(value) for key, value in collection.execute(query)} | settings
        return dict(json.loads(old)) | settings
    return settings


def _logs(
    collection: sqlite3.Connection, settings: dict[str, Any]
) -> Iterator[tuple[int, list[_Entry]]]:
    steps = f"type IN ({_STEP}, {_RELEARNING})"
    button = "ease"
    if settings.get("schedVer", 1) == 1:
        # Anki's first scheduler had no Hard for learning steps, so there 2 is Good and 3 is Easy.
        # Other programs name no scheduler at all, so the buttons must bear it out.
        used = collection.execute(f"SELECT DISTINCT ease FROM revlog WHERE {steps}").fetchall()
        if (2,) in used and (4,) not in used:
            button = f"ease + ({steps} AND ease > 1)"
    query = f"SELECT cid, id, {button}, type, ivl, factor FROM revlog ORDER BY cid, id"
    for card_id, rows in groupby(collection.execute(query), lambda row: row[0]):
        yield card_id, [_Entry(*row[1:]) for row in rows]


def _weakest(cards: list[History]) -> History:
    """A word is asked in both directions, so it is known as well as its worst studied card."""
    in_use = [card for card in cards if not card.suspended] or cards
    return min(in_use, key=lambda card: card.memory.stability if card.memory else float("inf"))


def _answers_that_count(log: Sequence[_Entry]) -> list[_Entry]:
    """The answers since the card was last learned from scratch.

    Where the log has lost that start, they begin with the first that set an interval of days.
    """
    resets = [index for index, entry in enumerate(log) if entry.is_reset]
    since = [
        entry
        for entry in log[resets[-1] + 1 if resets else 0 :]
        if entry.is_answer or entry.kind != _FILTERED
    ]
    are_steps = [entry.is_answer and entry.kind == _STEP for entry in since]
    # Old versions logged no reset, so a later run of learning steps also starts the card anew.
    starts = [n for n, is_step in enumerate(are_steps) if is_step and not (n and are_steps[n - 1])]
    spaced = (n for n, one in enumerate(since) if one.is_answer and not -_DAY < one.interval < 1)
    first = starts[-1] if starts else next(spaced, len(since))
    return [entry for entry in since[first:] if entry.is_answer]


class _MemoryReader:
    def __init__(self, now: datetime, rollover_hour: int, created: int | None) -> None:
        self._now, self._created = now, created
        # Anki's day starts some hours after midnight.
        self._day_shift = (now.utcoffset() or timedelta()).total_seconds() - rollover_hour * 3600
        self._model = FSRS(STOCK)

    def memory(self, card: _Card, log: Sequence[_Entry]) -> Memory | None:
        """Anki's own FSRS state; or else the answers replayed; or else the card's interval."""
        if card.kind == NEW:
            return None
        saved = json.loads(card.data) if str(card.data).startswith("{") else {}
        answers = _answers_that_count(log)
        times = [entry.milliseconds / 1000 for entry in log if entry.is_answer]
        last = self._day(times[-1] if times else saved.get("lrt") or self._interval_start(card))
        if saved.get("s") and saved.get("d"):
            stability, difficulty = saved["s"], saved["d"]
        elif answers:
            state = self._replayed(answers)
            stability, difficulty = state.stability, state.difficulty
        elif card.interval > 0:
            # The interval and the stability both mean the days until recall falls to about 90%.
            stability, difficulty = card.interval, _MIDDLING_DIFFICULTY
            if card.factor:
                difficulty = self._from_old_scheduler(card.interval, card.factor).difficulty
        else:
            return None
        return Memory(_within(stability, 0.01, _MAX_STABILITY), _within(difficulty, 1, 10), last)

    def _replayed(self, answers: Sequence[_Entry]) -> MemoryState:
        latest = self._now.timestamp()
        days = [
            int((_within(one.milliseconds / 1000, 0, latest) + self._day_shift) // _DAY)
            for one in answers
        ]
        waits = [0, *(later - earlier for earlier, later in pairwise(days))]
        reviews = [FSRSReview(int(one.button), n) for one, n in zip(answers, waits, strict=True)]
        if (first := answers[0]).kind == _STEP:
            return self._model.memory_state(FSRSItem(reviews))
        start = self._from_old_scheduler(first.interval, first.factor or _USUAL_FACTOR)
        if 0 < first.factor <= _MOST_FOR_A_DIFFICULTY:
            start = MemoryState(start.stability, _within((first.factor - 100) * 0.009 + 1, 1, 10))
        return self._model.memory_state(FSRSItem(reviews[1:]), start) if reviews[1:] else start

    def _from_old_scheduler(self, interval: int, factor: int) -> MemoryState:
        return self._model.memory_state_from_sm2(
            _within(factor / 1000, 0, 100), _within(interval, 1, _MAX_STABILITY), _OLD_RETENTION
        )

    def _interval_start(self, card: _Card) -> float:
        """When a card with no log was last answered. Any edit since has changed `modified`."""
        if card.kind != REVIEW or self._created is None or card.due < card.interval:
            return card.modified
        return min(card.modified, self._created + (card.due - card.interval) * _DAY)

    def _day(self, seconds: float) -> date:
        """The learner's calendar day. A wrong clock cannot put a review in the future."""
        now = self._now.timestamp()
        return (self._now - timedelta(seconds=_within(now - seconds, 0, now))).date()


def _within(value: float, low: float, high: float) -> float:
    return float(max(low, min(value, high)))
