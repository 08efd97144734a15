"""Answers that the rules reject, judged by the model in the middle of a lesson."""

import pytest

from lexiloop.services.lessons.grading import judging
from tests.fixtures.model import ask_again, asked_for_house, typing_shown

pytestmark = pytest.mark.usefixtures("model", "patient")

RULINGS = "SELECT ruling FROM lesson_attempts ORDER BY attempt_id"


@pytest.fixture
async def learner(learner, sql):
    await asked_for_house(learner, sql)
    return learner


async def test_a_synonym_counts_and_the_model_learns_only_the_word_and_the_answer(
    learner, model, sql
):
    model.synonyms, model.reason = {"habitation"}, "Because “habitation” is more formal."
    shown = await learner.say(" Habitation! ")
    assert (
        "That counts, though I expected “house”, because “habitation” is more formal." in shown.text
    )
    assert sql(RULINGS) == [("synonym",)]
    [call] = model.calls
    assert call.data.keys() == {"word", "pos", "gloss", "example", "expected", "answer"}
    assert (call.data["word"], call.data["answer"]) == ("casa", "habitation")
    assert not any(secret in str(call) for secret in (str(learner.id), "Alexandra"))


@pytest.mark.parametrize("because", ["Weil ", "parce que ", "Parce qu’"])
async def test_the_models_own_because_is_dropped_in_added_languages(learner, model, because):
    model.reason = f"{because}on"
    assert "is wrong, because on." in (await learner.say("horse")).text


async def test_a_rejection_is_explained_in_the_interface_language(learner, model, sql):
    sql("UPDATE users SET interface_language = 'ru'")
    model.reason = "«horse» — это лошадь"
    shown = await learner.say("horse")
    assert "неверный, потому что «horse» — это лошадь. Правильный ответ: «house»." in shown.text
    assert "20 words in Russian" in model.calls[0].instructions
    await learner.tap("Мой ответ верный")
    assert sql(RULINGS) == [("claimed",)]


async def test_the_models_text_is_escaped_and_bounded(learner, model):
    model.reason = "<b>1/2</b> &\0 \n" + "x" * 5000
    shown = await learner.say("horse")
    assert "&lt;b&gt;1⁄2&lt;/b&gt; &amp; x" in shown.html
    assert shown.text.count("x") < 260


async def test_what_the_rules_can_decide_costs_no_call(learner, model, sql):
    for answer in ("casa", "x" * 101, "houze"):
        await learner.say(answer)
        await ask_again(learner, sql)
    assert (sql(RULINGS), model.calls) == ([("wrong",), ("wrong",), ("typo",)], [])


@pytest.mark.postgresql
async def test_a_verdict_is_cached_for_each_interface_language_until_it_expires(
    learner, model, sql, clock
):
    async def calls_after(answer):
        await learner.say(answer)
        await ask_again(learner, sql)
        return len(model.calls)

    assert [await calls_after("horse"), await calls_after("HORSE.")] == [1, 1]
    clock.advance(days=judging.KEPT_FOR.days)
    assert await calls_after("horse") == 2
    sql("UPDATE users SET interface_language = 'es'")
    assert await calls_after("horse") == 3


@pytest.mark.parametrize(
    "fault", ["hang", "trickle", "refuse", "truncate", "html", "prose", "rate_limit", "quota"]
)
@pytest.mark.slow
async def test_whatever_the_model_does_the_lesson_goes_on_and_nothing_is_lost(
    learner, model, sql, logged, monkeypatch, fault
):
    monkeypatch.setattr(judging, "DEADLINE", 1)
    model.broken["*"] = fault
    shown = await learner.say("habitation")
    assert "can’t check synonyms" in shown.text
    assert "Wrong: 1" in shown.text
    assert "judging_failed" in [entry["event"] for entry in logged]
    assert sql("SELECT count(*) FROM cached_validations") == [(0,)]

    assert "Right: 1" in (await learner.tap("I was right")).text
    assert sql("SELECT user_answer, ruling FROM lesson_attempts") == [("habitation", "claimed")]


async def test_fenced_json_after_a_passing_error_is_a_verdict_like_any_other(learner, model):
    model.synonyms = {"habitation"}
    model.fail_next("http_500", "fence")
    assert "That counts" in (await learner.say("habitation")).text


async def test_while_the_model_is_down_nobody_waits_and_cached_verdicts_work(
    learner, model, sql, monkeypatch
):
    monkeypatch.setattr("lexiloop.llm.health.FIRST_PAUSE", 600)
    model.synonyms = {"habitation"}
    model.fail_next("fence", "quota")
    for answer in ("habitation", "horse", "mouse", "habitation"):
        await learner.say(answer)
        await ask_again(learner, sql)
    assert sql(RULINGS) == [("synonym",), ("unchecked",), ("unchecked",), ("synonym",)]
    assert len(model.calls) == 2


async def test_one_learners_wait_shows_typing_and_delays_nobody_else(
    learner, newcomer, model, telegram, settle
):
    other = newcomer()
    model.fail_next("hold")
    telegram.push(learner.message("horse"))
    await telegram.until(lambda: typing_shown(telegram))
    telegram.push(other.message("/start"))
    await telegram.until(lambda: other.shown)
    assert learner.question.word == "casa"

    model.release.set()
    await settle()
    assert "“horse” is wrong" in learner.last.text
