"""The simulation in benchmarks/teaching, on a short calendar."""

import math
from concurrent.futures import ThreadPoolExecutor
from random import Random

import pytest

from benchmarks.teaching.__main__ import main
from benchmarks.teaching.learners import DAY, FIRST_DAY, LEARNERS, ActRLearner
from benchmarks.teaching.schedulers import SCHEDULERS, Leitner, Sm2
from benchmarks.teaching.year import HABITS, Habit, Trial, simulate
from lexiloop.settings import Settings


def live(scheduler, learner="FSRS", habit=HABITS[0], days=60):
    return simulate(Trial(scheduler, learner, habit, 1, Settings(words_per_lesson=10), days))


@pytest.mark.parametrize("learner", LEARNERS)
def test_the_planner_teaches_far_more_than_typed_words_first(learner):
    assert live("Lexiloop", learner).recalled > 1.5 * live("Typed words first", learner).recalled


@pytest.mark.parametrize("scheduler", SCHEDULERS)
def test_every_scheduler_gets_the_same_number_of_questions_and_repeats_its_result(scheduler):
    habit = Habit("twice a day, with a break", (9, 19), away=range(3, 6))
    result = live(scheduler, habit=habit, days=10)
    assert result.questions == 7 * 2 * 10
    assert result == live(scheduler, habit=habit, days=10)


@pytest.mark.parametrize("model", LEARNERS.values())
def test_both_learners_forget_and_gain_from_spacing(model):
    learner = model(Random(1))
    assert learner.recall_chance(0, 0) == 0
    for number in range(5):
        learner.practise(0, number * 60, recalled=number > 0)
    for number in range(5):
        learner.practise(1, 600 + number * 2 * DAY, recalled=number > 0)
    crammed, spaced = learner.recall_chance(0, 30 * DAY), learner.recall_chance(1, 38 * DAY)
    assert 0 < crammed < spaced < learner.recall_chance(1, 10 * DAY) < 1


def test_the_act_r_learner_follows_the_published_equations():
    learner = ActRLearner(Random(1))
    learner.practise(0, 0, recalled=False)
    activation = -0.177 * math.log(10 + 0.025 * (DAY - 10))
    expected = 1 / (1 + math.exp((-0.704 - activation) / 0.255))
    assert learner.recall_chance(0, DAY) == pytest.approx(expected)


@pytest.mark.parametrize(
    ("scheduler", "days"), [(Sm2, [1, 6, 15, 38, 1, 1, 6]), (Leitner, [2, 4, 8, 16, 8, 16, 32])]
)
def test_the_classic_schedulers_give_their_known_intervals(scheduler, days):
    one = scheduler()
    assert [one.interval(0, mark == "+", FIRST_DAY) for mark in "++++-++"] == days


def test_the_command_prints_every_row_and_draws_the_plot(tmp_path, capsys, monkeypatch):
    # Forking a process that has other tests' threads in it can hang.
    monkeypatch.setattr("benchmarks.teaching.__main__.ProcessPoolExecutor", ThreadPoolExecutor)
    main(["--seeds", "1", "--days", "2", "--plot", str(tmp_path / "plot.png")])
    rows = capsys.readouterr().out.splitlines()[2:]
    assert len(rows) == len(LEARNERS) * len(HABITS) * len(SCHEDULERS)
    assert (tmp_path / "plot.png").read_bytes().startswith(b"\x89PNG")
