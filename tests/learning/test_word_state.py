from dataclasses import replace
from datetime import time, timedelta
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lexiloop.learning.word_state import (
    BOTH_DIRECTIONS,
    Direction,
    Mode,
    Outcome,
    Status,
    WordState,
    advance,
)
from tests.learning.words import NOW, RULES, after, answer


def wait(state):
    return (state.next_review_at.date() - state.last_reviewed_at.date()).days


@pytest.mark.parametrize(
    ("marks", "status", "run"),
    [
        ("", Status.NEW, 0),
        ("+", Status.LEARNING, 1),
        ("-", Status.LEARNING, 0),
        ("+-+", Status.LEARNING, 1),
        ("++", Status.REVIEWING, 2),
        ("++-", Status.REVIEWING, 0),
        ("++-+-", Status.REVIEWING, 0),
        ("++-h-", Status.REVIEWING, 0),
        ("++--", Status.LEARNING, 0),
        ("++--+", Status.LEARNING, 1),
        ("++--++", Status.REVIEWING, 2),
        ("+++th+", Status.REVIEWING, 4),
        ("+" * 29, Status.REVIEWING, 29),
        ("+" * 29 + "t", Status.REVIEWING, 29),
        ("+" * 29 + "-+", Status.REVIEWING, 1),
        ("+" * 30, Status.MASTERED, 30),
    ],
)
def test_answers_move_a_word_between_the_stages(marks, status, run):
    state = after(marks)
    assert (state.status, state.run) == (status, run)


def test_the_thresholds_are_settings():
    rules = replace(RULES, choices_before_input=3, mastered_threshold=5)
    statuses = [after("+" * run, rules=rules).status for run in (2, 3, 4, 5)]
    assert statuses == [Status.LEARNING, Status.REVIEWING, Status.REVIEWING, Status.MASTERED]


def test_a_run_in_one_direction_masters_nothing():
    state = after("++-")
    for _ in range(35):
        state = answer(state, "+", direction=Direction.TO_NATIVE)
    assert state.status is Status.REVIEWING
    assert answer(state, "+", direction=Direction.TO_FOREIGN).status is Status.MASTERED


@pytest.mark.parametrize(
    ("outcome", "status", "days"),
    [
        (Outcome.RIGHT, Status.REVIEWING, 28),
        (Outcome.TYPO, Status.REVIEWING, 4),
        (Outcome.HINTED, Status.LEARNING, 3),
        (Outcome.WRONG, Status.LEARNING, 1),
    ],
)
def test_typing_a_new_word_unaided_skips_the_choice_stage(outcome, status, days):
    state = advance(WordState(), outcome, Direction.TO_FOREIGN, Mode.TYPED, NOW, RULES)
    assert (state.status, wait(state)) == (status, days)


def test_a_word_always_answered_rightly_waits_ever_longer():
    state, now, asked = WordState(), NOW, []
    for number in range(5):
        mode, state = state.mode, answer(state, "+", now, list(Direction)[number % 2])
        asked.append((mode, wait(state)))
        now = state.next_review_at
    assert asked[:3] == [(Mode.CHOICE, 1), (Mode.CHOICE, 3), (Mode.TYPED, 14)]
    assert 60 < asked[3][1] < asked[4][1]


def test_long_waits_need_unaided_typing_in_both_directions():
    assert wait(after("++hhhh", every=10)) == 3
    assert wait(after("++hhht", every=10)) == 14
    assert wait(after("++hhtt", every=10)) > 14


def test_a_word_sent_back_to_choice_must_earn_its_long_waits_again():
    assert wait(after("++++--++", every=30)) == 3


@pytest.mark.parametrize("days_ago", [0, 40])
def test_a_missed_word_counts_as_due_tomorrow_however_well_it_was_known(days_ago):
    assert wait(answer(after("++++++", days_ago, every=20), "-")) == 1


def test_a_worse_record_brings_a_word_back_sooner():
    waits = [wait(after(marks, every=5)) for marks in ("++++-+", "++++tt", "++++++")]
    assert waits[0] < waits[1] < waits[2]


def test_only_the_first_answer_of_a_day_moves_the_memory():
    first = after("+++")
    again = answer(answer(first, "-"), "+")
    assert again.memory == first.memory
    assert (again.run, again.misses) == (1, 1)


def test_a_day_ends_at_the_learners_midnight():
    evening = NOW.replace(hour=23, minute=50)
    first = answer(WordState(), "+", evening)
    assert first.next_review_at == evening + timedelta(minutes=10)
    assert answer(first, "+", first.next_review_at).memory.stability > first.memory.stability


def test_parking_is_offered_on_every_eighth_miss_only():
    assert [misses for misses in range(20) if after("-" * misses).is_leech] == [8, 16]
    assert not after("-" * 8 + "+").is_leech


@given(
    st.lists(
        st.tuples(st.sampled_from("+++-th"), st.sampled_from(Direction), st.integers(0, 500)),
        max_size=25,
    ),
    st.sampled_from(["Europe/Madrid", "Asia/Kamchatka", "America/Los_Angeles"]),
)
def test_any_history_leaves_a_consistent_state(history, zone):
    state, now, marks = WordState(), NOW.astimezone(ZoneInfo(zone)), ""
    for mark, direction, hours in history:
        now, marks = now + timedelta(hours=hours), marks + mark
        before, state = state, answer(state, mark, now, direction)
        assert state.run == marks.split("-")[-1].count("+")
        assert state.misses == marks.count("-")
        assert state.misses_in_a_row == len(marks) - len(marks.rstrip("-"))
        assert state.last_reviewed_at == now < state.next_review_at
        assert state.next_review_at.time() == time()
        assert wait(state) <= 14 or state.typed_directions == BOTH_DIRECTIONS
        if (before.mode, state.mode) == (Mode.CHOICE, Mode.TYPED):
            assert state.run == RULES.choices_before_input
        if (before.mode, state.mode) == (Mode.TYPED, Mode.CHOICE):
            assert marks.endswith("--")


def test_a_word_that_is_only_ever_tapped_gets_long_waits_too():
    state, now = after("++"), NOW
    for _ in range(10):
        now = max(state.next_review_at, now + timedelta(days=1))
        state = advance(state, Outcome.RIGHT, Direction.TO_NATIVE, Mode.CHOICE, now, RULES)
    assert wait(state) > 14
