"""Replaying answers, fitting parameters to them, and moving due dates afterwards."""

from collections import Counter
from dataclasses import replace
from datetime import datetime, timedelta, timezone
from random import Random

import pytest
from fsrs import Rating
from hypothesis import given
from hypothesis import strategies as st

from benchmarks.memory import main
from lexiloop.learning.fitting import best_parameters, fit, is_time_to_fit
from lexiloop.learning.memory import STOCK, Memory, recall_chance, review
from lexiloop.learning.replay import (
    Answer,
    Review,
    WordHistory,
    history_of,
    log_loss,
    predictions,
    replay,
)
from lexiloop.learning.rescheduling import AnsweredWord, reschedule
from lexiloop.learning.word_state import (
    BOTH_DIRECTIONS,
    Direction,
    Mode,
    Outcome,
    Rules,
    Status,
    WordState,
    advance,
)

NOW = datetime(2027, 3, 10, 9, tzinfo=timezone.utc)
TODAY = NOW.date()
FORGETFUL = (0.05, 0.1, 0.2, 0.5, *STOCK[4:8], 0.8, *STOCK[9:20], 0.5)
IMPORTED = WordState(
    Status.REVIEWING, Memory(40, 5, TODAY - timedelta(days=30)), typed_directions=BOTH_DIRECTIONS
)
steps = st.tuples(st.integers(0, 20), st.sampled_from(Outcome), st.sampled_from(Mode))
RIGHT = (1, Outcome.RIGHT, Mode.TYPED)


def answered(steps, state=WordState(), rules=Rules(), word_id=1):  # noqa: B008
    now, answers = NOW, []
    for days, outcome, mode in steps:
        now += timedelta(days=days)
        answers.append(Answer(now.date(), state, outcome, mode))
        state = advance(state, outcome, Direction.TO_FOREIGN, mode, now, rules)
    return AnsweredWord(word_id, state, history_of(answers), answers[-1])


def lived(parameters, seed, mode=Mode.TYPED, words=300):
    """The histories of a learner whose memory follows these parameters."""
    rng, histories = Random(seed), []
    for _ in range(words):
        day, memory, reviews = TODAY + timedelta(days=rng.randrange(60)), None, []
        for _ in range(5):
            knows = memory is None or rng.random() < recall_chance(memory, day, parameters)
            is_lucky = mode is Mode.CHOICE and rng.random() < 1 / 4
            reviews.append(Review(day, Rating.Good if knows or is_lucky else Rating.Again, mode))
            memory = review(memory, Rating.Good if knows else Rating.Again, day, parameters)
            day += timedelta(days=rng.randint(1, 8))
        histories.append(WordHistory(reviews))
    return histories


@given(st.lists(steps, min_size=1, max_size=12), st.sampled_from([WordState(), IMPORTED]))
def test_a_replay_gives_the_memory_of_having_always_had_those_parameters(steps, start):
    word = answered(steps, start)
    assert replay(word.history, STOCK) == word.state.memory
    always = answered(steps, start, Rules(parameters=FORGETFUL))
    assert replay(word.history, FORGETFUL) == always.state.memory
    assert reschedule([word], Rules(), NOW, 30) == {}


def test_answers_from_before_an_import_do_not_replace_the_imported_memory():
    old = Answer(TODAY - timedelta(days=90), WordState(), Outcome.WRONG, Mode.CHOICE)
    word = answered([RIGHT], IMPORTED)
    assert history_of([old, word.last_answer]) == word.history
    reimported = AnsweredWord(1, IMPORTED, history_of([old]), old)
    assert reschedule([reimported], Rules(parameters=FORGETFUL), NOW, 30) == {}


def test_a_right_choice_strengthens_less_than_a_typed_word():
    chosen, typed = (answered([(1, Outcome.RIGHT, mode)], IMPORTED) for mode in Mode)
    assert IMPORTED.memory.stability < chosen.state.memory.stability < typed.state.memory.stability


def test_a_fit_predicts_a_forgetful_learners_other_words_better():
    fitted, unseen = best_parameters(lived(FORGETFUL, 1), STOCK), lived(FORGETFUL, 2)
    own, stock = (log_loss(predictions(unseen, one, TODAY)) for one in (fitted, STOCK))
    assert own < 0.8 * stock


def test_a_fit_that_predicts_no_better_is_not_kept():
    assert best_parameters(lived(FORGETFUL, 1), FORGETFUL) == FORGETFUL


def test_an_old_fit_gives_way_to_the_stock_parameters_if_they_predict_better():
    assert best_parameters(lived(STOCK, 1, words=40), FORGETFUL) == STOCK


def test_lucky_choices_are_not_mistaken_for_memory():
    choices = lived(FORGETFUL, 1, Mode.CHOICE)
    as_typed = [WordHistory([Review(r.day, r.rating) for r in one.reviews]) for one in choices]
    unseen = lived(FORGETFUL, 2)
    wary, naive = (log_loss(predictions(unseen, fit(one), TODAY)) for one in (choices, as_typed))
    assert wary < naive


@pytest.mark.parametrize("rating", [Rating.Again, Rating.Good])
@pytest.mark.parametrize("words", [0, 1, 300])
def test_a_history_of_one_kind_of_answer_gives_usable_parameters(rating, words):
    history = WordHistory([Review(TODAY + timedelta(days=day), rating) for day in range(5)])
    assert replay(history, best_parameters([history] * words, STOCK)).stability > 0


@pytest.mark.parametrize(
    ("answers", "last", "is_time"),
    [(599, None, False), (600, None, True), (899, 600, False), (900, 600, True), (700, 5000, True)],
)
def test_fits_come_as_the_history_grows(answers, last, is_time):
    assert is_time_to_fit(answers, last) is is_time


def test_a_backlog_is_spread_out_and_a_due_word_stays_due():
    words = [answered([RIGHT, (3, *RIGHT[1:])], word_id=number) for number in range(25)]
    now, rules = NOW + timedelta(days=14), Rules(desired_retention=0.9, parameters=FORGETFUL)
    assert words[0].state.next_review_at.date() > now.date() + timedelta(days=3)
    overdue = replace(words[0], id=99, state=replace(words[0].state, next_review_at=NOW))
    states = reschedule([*words, overdue], rules, now, lesson_size=30)
    assert states.pop(99).next_review_at == NOW
    days = Counter((state.next_review_at.date() - now.date()).days for state in states.values())
    assert days == {1: 10, 2: 10, 3: 5}


def test_the_benchmark_scores_a_log_and_names_a_bad_column(tmp_path, capsys):
    rows = [
        f"{card},{one.rating.value},{one.day}T12:00:00+00:00"
        for card, history in enumerate(lived(FORGETFUL, 1))
        for one in history.reviews
    ]
    (log := tmp_path / "log.csv").write_text(
        "\n".join(["card_id,review_rating,review_time", *rows])
    )
    main([str(log)])
    stock, whole, held, _ = (
        float(line.split("|")[2]) for line in capsys.readouterr().out.splitlines()[4:]
    )
    assert max(whole, held) < stock
    log.write_text("card_id,review_rating,review_time\n1,7,2027-01-01T00:00:00Z")
    with pytest.raises(SystemExit):
        main([str(log)])
    assert "review_rating" in capsys.readouterr().err
