"""Draw the /stats chart for a simulated learner, taught by the real planner and memory model.

With no arguments it rewrites the manual's picture.
"""

import argparse
from collections import Counter
from datetime import date, datetime, timedelta, timezone
from pathlib import Path
from random import Random

from lexiloop.bot.charts import canvas, progress
from lexiloop.languages.texts import load_texts
from lexiloop.learning.memory import recall_chance
from lexiloop.learning.planner import Candidate, Tally, choose_direction, plan_lesson
from lexiloop.learning.word_state import Direction, Mode, Outcome, Rules, Status, WordState, advance
from lexiloop.services.progress.figures import ProgressHistory
from lexiloop.services.progress.history import DAYS_AHEAD

MANUAL_PICTURE = Path(__file__).parent.parent / "docs" / "images" / "progress.png"
LAST_DAY = datetime(2026, 11, 26, 16, tzinfo=timezone.utc)
LESSON_SIZE = 30
HOLIDAY = range(250, 264)
# How often a day has no lesson, one, two or three.
LESSONS_A_DAY = (12, 63, 20, 5)


class SimulatedLearner:
    def __init__(self) -> None:
        self.rng = Random(1)
        self.words: dict[int, WordState] = {}
        self.known: dict[date, int] = {}
        self.answers: Counter[date] = Counter()
        self.outcomes: Counter[tuple[Direction, Outcome]] = Counter()

    def live(self, days: int) -> None:
        for day in range(days):
            now = LAST_DAY - timedelta(days=days - 1 - day)
            [lessons] = self.rng.choices(range(4), LESSONS_A_DAY) if day else [1]
            for _ in range(0 if day in HOLIDAY else lessons):
                self.take_lesson(now)

    def take_lesson(self, now: datetime) -> None:
        ids = range(max(self.words, default=0) + 1 + LESSON_SIZE)
        pool = [Candidate(word, self.words.get(word, WordState())) for word in ids]
        new_allowed = 0 if self.answers[now.date()] else LESSON_SIZE
        for word in plan_lesson(pool, LESSON_SIZE, new_allowed, now, self.rng):
            state = pool[word].state
            direction = choose_direction(state, {}, self.rng)
            outcome = self.answer(state, direction, now.date())
            self.words[word] = advance(state, outcome, direction, state.mode, now, Rules())
            self.answers[now.date()] += 1
            self.outcomes[direction, outcome] += 1
        self.known[now.date()] = self.recalled_on(now.date())

    def answer(self, state: WordState, direction: Direction, today: date) -> Outcome:
        chance = recall_chance(state.memory, today) if state.memory else 0.4
        if direction is Direction.TO_FOREIGN:
            chance *= 0.9
        if state.mode is Mode.CHOICE:
            chance += (1 - chance) / 4
        return Outcome.RIGHT if self.rng.random() < chance else Outcome.WRONG

    def recalled_on(self, day: date) -> int:
        memories = (word.memory for word in self.words.values() if not word.misses_in_a_row)
        return round(sum(recall_chance(memory, day) for memory in memories if memory))

    def history(self) -> ProgressHistory:
        today = LAST_DAY.date()
        waits = Counter(
            max(0, (word.next_review_at.date() - today).days)
            for word in self.words.values()
            if word.next_review_at and word.status is not Status.MASTERED
        )
        known = self.known | {today: self.recalled_on(today)}
        reviews = [waits[ahead] for ahead in range(DAYS_AHEAD)]
        return ProgressHistory(today, known, self.answers, reviews)

    def tally(self, direction: Direction) -> Tally:
        return Tally(*(self.outcomes[direction, one] for one in (Outcome.RIGHT, Outcome.WRONG)))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--days", type=int, default=365)
    parser.add_argument("--native", choices=["en", "es", "ru"], default="en")
    parser.add_argument("--out", type=Path, default=MANUAL_PICTURE)
    options = parser.parse_args()
    native, target = options.native, "es" if options.native == "en" else "en"

    learner = SimulatedLearner()
    learner.live(options.days)
    directions = [
        (target, native, learner.tally(Direction.TO_NATIVE)),
        (native, target, learner.tally(Direction.TO_FOREIGN)),
    ]
    png = canvas.png(progress.draw(load_texts([native])[native], learner.history(), directions))
    options.out.parent.mkdir(parents=True, exist_ok=True)
    options.out.write_bytes(png)
    print(options.out)


if __name__ == "__main__":
    main()
