"""One learner's year with one scheduler.

The scheduler chooses the words and nothing else. The form and direction of every question come
from the product's rules, so all schedulers face the same questions and the same lucky guesses.
"""

from collections import defaultdict
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from random import Random

from benchmarks.teaching.learners import DAY, FIRST_DAY, LEARNERS, SECONDS_PER_QUESTION
from benchmarks.teaching.schedulers import SCHEDULERS, Lexiloop, Request
from lexiloop.learning.fitting import best_parameters, is_time_to_fit
from lexiloop.learning.planner import Candidate, Tally, choose_direction
from lexiloop.learning.replay import GUESS_CHANCE, Answer, history_of
from lexiloop.learning.rescheduling import AnsweredWord, reschedule
from lexiloop.learning.word_state import (
    Direction,
    Mode,
    Outcome,
    Rules,
    Status,
    WordState,
    advance,
    count_answer,
)
from lexiloop.settings import Settings

SUPPLY = 5_000  # about the size of the built-in word list
DAYS_BEFORE_TEST = 7
DAYS_BETWEEN_TESTS = 14
WELL_KNOWN = 0.8
_UNMET = WordState()


@dataclass(frozen=True)
class Habit:
    name: str
    hours: tuple[int, ...]
    away: range = range(0)


HABITS = (
    Habit("one lesson a day", (9,)),
    Habit("two lessons a day", (9, 19)),
    Habit("one a day, a month off", (9,), away=range(150, 180)),
)


@dataclass(frozen=True)
class Trial:
    scheduler: str
    learner: str
    habit: Habit
    seed: int
    settings: Settings
    days: int = 365


@dataclass(frozen=True)
class Result:
    # The words that a learner who stopped after so many days would recall a week later.
    curve: dict[int, float]
    well_known: int
    met: int
    mastered: int
    questions: int
    right: int

    @property
    def recalled(self) -> float:
        return self.curve[max(self.curve)]


def simulate(trial: Trial) -> Result:
    return _Year(trial).live()


class _Year:
    def __init__(self, trial: Trial) -> None:
        self._trial, self._rng, settings = trial, Random(trial.seed), trial.settings
        # Drawn first, so that one seed gives every scheduler the same learner.
        self._learner = LEARNERS[trial.learner](self._rng)
        self._scheduler = SCHEDULERS[trial.scheduler]()
        self._rules = Rules(
            settings.choices_before_input, settings.mastered_threshold, settings.desired_retention
        )
        self._met: dict[int, Candidate] = {}
        self._tallies: defaultdict[int, dict[Direction, Tally]] = defaultdict(dict)
        self._answers: defaultdict[int, list[Answer]] = defaultdict(list)
        self._answers_at_fit = 0

    def live(self) -> Result:
        trial, curve, chances = self._trial, {0: 0.0}, []
        for day in range(trial.days):
            if day not in trial.habit.away:
                self._study(day)
            if (trial.days - 1 - day) % DAYS_BETWEEN_TESTS == 0:
                test_at = (day + DAYS_BEFORE_TEST + 0.5) * DAY
                chances = [self._learner.recall_chance(word, test_at) for word in self._met]
                curve[day + 1] = sum(chances)
        tallies = [tally for word in self._tallies.values() for tally in word.values()]
        return Result(
            curve,
            well_known=sum(chance >= WELL_KNOWN for chance in chances),
            met=len(self._met),
            mastered=sum(word.state.status is Status.MASTERED for word in self._met.values()),
            questions=sum(tally.total for tally in tallies),
            right=sum(tally.right for tally in tallies),
        )

    def _study(self, day: int) -> None:
        size, per_day = (
            self._trial.settings.words_per_lesson,
            self._trial.settings.new_words_per_day,
        )
        limit = len(self._met) + (size if per_day is None else per_day)
        for hour in self._trial.habit.hours:
            at, met = day * DAY + hour * 3600, len(self._met)
            request = Request(
                met=list(self._met.values()),
                unmet=[Candidate(word, _UNMET) for word in range(met, SUPPLY)[:size]],
                size=size,
                new_allowed=limit - met,
                now=FIRST_DAY + timedelta(seconds=at),
            )
            for number, word in enumerate(self._scheduler.plan(request, self._rng)):
                self._ask(word, at + number * SECONDS_PER_QUESTION)
            self._fit_if_it_is_time(request.now, size)

    def _fit_if_it_is_time(self, now: datetime, lesson_size: int) -> None:
        """Do what the bot's background job does after a lesson."""
        count = sum(map(len, self._answers.values()))
        if not is_time_to_fit(count, self._answers_at_fit):
            return
        words = [
            AnsweredWord(word, self._met[word].state, history_of(answers), answers[-1])
            for word, answers in self._answers.items()
        ]
        parameters = best_parameters([word.history for word in words], self._rules.parameters)
        self._rules, self._answers_at_fit = replace(self._rules, parameters=parameters), count
        for word, state in reschedule(words, self._rules, now, lesson_size).items():
            self._met[word] = Candidate(word, state)

    def _ask(self, word: int, at: int) -> None:
        rng, now, tallies = self._rng, FIRST_DAY + timedelta(seconds=at), self._tallies[word]
        state = self._met.pop(word).state if word in self._met else _UNMET
        direction = choose_direction(state, tallies, rng)
        recalled = rng.random() < self._learner.recall_chance(word, at)
        right = recalled or (state.mode is Mode.CHOICE and rng.random() < GUESS_CHANCE)

        self._learner.practise(word, at, recalled)
        self._scheduler.record(word, right, now)
        outcome = Outcome.RIGHT if right else Outcome.WRONG
        if isinstance(self._scheduler, Lexiloop):
            self._answers[word].append(Answer(now.date(), state, outcome, state.mode))
            state = advance(state, outcome, direction, state.mode, now, self._rules)
        else:  # The others keep their own dates.
            state = count_answer(state, outcome, direction, state.mode, self._rules)
        self._met[word] = Candidate(word, state)
        tally = tallies.get(direction, Tally())
        tallies[direction] = Tally(tally.right + right, tally.wrong + (not right))
