from datetime import date, datetime, timedelta, timezone

import pytest
from fsrs import Card, Rating, Scheduler
from hypothesis import given
from hypothesis import strategies as st

from lexiloop.learning.memory import (
    MAX_DIFFICULTY,
    MAX_INTERVAL_DAYS,
    STOCK,
    Memory,
    interval_days,
    recall_chance,
    review,
)

TODAY = date(2027, 3, 10)
memories = st.builds(Memory, st.floats(0.01, 5000), st.floats(1, MAX_DIFFICULTY), st.just(TODAY))
gaps = st.integers(1, 2000).map(lambda days: timedelta(days=days))


def test_a_word_always_recalled_on_time_follows_the_librarys_own_schedule():
    library = Scheduler(
        desired_retention=0.8, learning_steps=(), relearning_steps=(), enable_fuzzing=False
    )
    card, memory, now = Card(card_id=1), None, datetime(2027, 3, 10, tzinfo=timezone.utc)
    for rating in (Rating.Again, Rating.Good, Rating.Good, Rating.Hard, Rating.Good):
        card, _ = library.review_card(card, rating, now)
        memory = review(memory, rating, now.date())
        assert interval_days(memory, 0.8) == (card.due - now).days
        now = card.due
        chance = library.get_card_retrievability(card, now)
        assert recall_chance(memory, now.date()) == pytest.approx(chance)


def test_difficulty_goes_as_high_as_the_library_takes_it():
    library = Scheduler(learning_steps=(), relearning_steps=())
    card, memory, now = Card(card_id=1), None, datetime(2027, 3, 10, tzinfo=timezone.utc)
    for _ in range(8):
        now += timedelta(days=1)
        card, _ = library.review_card(card, Rating.Again, now)
        memory = review(memory, Rating.Again, now.date())
    assert memory.difficulty == card.difficulty > 9.9


@given(memories, memories, gaps, st.floats(0.1, 0.8))
def test_any_parameters_put_words_in_the_same_order_of_recall(one, other, gap, decay):
    """The planner and its SQL rely on this, and so need only the learner's stabilities."""
    weaker, stronger = sorted([one, other], key=lambda memory: memory.stability)
    day, own = TODAY + gap, (*STOCK[:20], decay)
    assert recall_chance(weaker, day, own) <= recall_chance(stronger, day, own)


@given(memories, gaps)
def test_a_better_answer_leaves_a_stronger_memory(memory, gap):
    again, hard, good = (
        review(memory, rating, TODAY + gap) for rating in (Rating.Again, Rating.Hard, Rating.Good)
    )
    assert again.stability < memory.stability < hard.stability < good.stability
    assert again.difficulty >= hard.difficulty >= good.difficulty
    assert good.reviewed_on == TODAY + gap


@given(memories, gaps, gaps)
def test_the_chance_of_recall_only_falls(memory, gap, more):
    assert 1 > recall_chance(memory, TODAY + gap) > recall_chance(memory, TODAY + gap + more) > 0


@given(memories)
def test_nothing_is_forgotten_on_the_day_or_after_flying_west(memory):
    assert recall_chance(memory, TODAY) == recall_chance(memory, TODAY - timedelta(days=1)) == 1


@given(memories, st.floats(0.5, 0.99))
def test_an_interval_ends_within_a_day_of_the_chance_falling_to_the_target(memory, retention):
    days = interval_days(memory, retention)
    assert 1 <= days <= MAX_INTERVAL_DAYS
    assert recall_chance(memory, TODAY + timedelta(days=days - 1)) >= retention
    if days < MAX_INTERVAL_DAYS:
        assert recall_chance(memory, TODAY + timedelta(days=days + 1)) <= retention
