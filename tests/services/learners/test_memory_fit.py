"""The background fit, on a learner who forgets nearly everything."""

import pytest

from lexiloop.learning import fitting
from lexiloop.learning.ruling import Ruling
from lexiloop.services.learners import memory_fit, preferences, profiles
from lexiloop.services.progress.history import known_today
from lexiloop.services.runtime import worker
from lexiloop.services.runtime.learner import Learner
from tests.services.steps import lesson_of

# Whether the learner has parameters of their own, and whether a fit was tried.
FIT = "SELECT memory_parameters IS NOT NULL, answers_at_last_fit IS NOT NULL FROM users"
NOT_FITTED = [(False, False)]
WORDS = (
    "SELECT user_word_id, stability, next_review_at, last_reviewed_at FROM user_words ORDER BY 1"
)


@pytest.fixture
async def forgetful(learner, context, clock, monkeypatch):
    """Has missed every word for twelve days, and then got five right."""
    monkeypatch.setattr(fitting, "FIRST_FIT_AT", 300)
    one = Learner(context, learner.id)
    for _ in range(12):
        await one.write(lesson_of, Ruling.WRONG)
        clock.advance(days=1)
    await one.write(preferences.set_lesson_size, 5)
    await one.write(lesson_of, Ruling.CORRECT)
    clock.advance(days=1)
    return one


@pytest.fixture
def meanwhile(monkeypatch):
    """Have something happen after the worker has read the history, before anything is written."""

    def arrange(happen):
        async def run(_limits, work):
            result = work()
            await happen()
            return result

        monkeypatch.setattr(worker, "run_limited", run)

    return arrange


async def test_only_a_finished_lesson_starts_a_fit(
    forgetful, learner, jobs, sql, logged, second_process
):
    await learner.say("/lesson")
    await learner.say("/stop")
    await learner.say("/lesson")
    await learner.answer()
    await jobs.drain()
    assert sql(FIT) == NOT_FITTED
    await learner.say("/stop")
    await jobs.drain()
    assert "worker_stopped" not in [entry["event"] for entry in logged]
    assert sql(FIT) == [(True, True)]


@pytest.mark.postgresql
async def test_a_fit_moves_answered_words_only_and_lowers_the_estimate(forgetful, sql, clock):
    clock.advance(days=5)
    words, known = sql(WORDS), await forgetful.read(known_today)
    await memory_fit.fit(forgetful)
    assert sql(FIT) == [(True, True)]
    moved = {word_id for word_id, *_ in set(words) - set(sql(WORDS))}
    assert moved == {word_id for (word_id,) in sql("SELECT user_word_id FROM lesson_attempts")}
    assert await forgetful.read(known_today) < known


async def test_an_answer_given_during_the_fit_is_not_overwritten(forgetful, sql, meanwhile):
    answered = set()

    async def answer():
        before = sql(WORDS)
        await forgetful.write(lesson_of, Ruling.CORRECT)
        answered.update(set(sql(WORDS)) - set(before))

    meanwhile(answer)
    await memory_fit.fit(forgetful)
    assert sql(FIT) == [(True, True)]
    assert answered
    assert answered <= set(sql(WORDS))


@pytest.mark.parametrize("is_during_the_fit", [False, True])
async def test_starting_afresh_leaves_no_fit(forgetful, sql, meanwhile, is_during_the_fit):
    async def start_afresh():
        lesson_id = await forgetful.read(profiles.latest_lesson)
        await forgetful.write(profiles.start_afresh, "es", "A1", lesson_id)

    if is_during_the_fit:
        meanwhile(start_afresh)
    await memory_fit.fit(forgetful)
    if not is_during_the_fit:
        await start_afresh()
    assert sql(FIT) == NOT_FITTED
    assert sql("SELECT count(stability) FROM user_words") == [(0,)]


async def test_a_fit_past_its_limit_changes_nothing_and_waits_for_more_answers(
    forgetful, sql, monkeypatch, second_process
):
    monkeypatch.setattr(memory_fit, "LIMITS", worker.Limits(300, 0.01, 1600))
    words = sql(WORDS)
    await memory_fit.fit(forgetful)
    assert sql(FIT) == [(False, True)]
    assert sql(WORDS) == words
