"""Words without a translation go to the model in the background."""

import pytest

from lexiloop.jobs import imports
from tests.exchange.files import made_up_words
from tests.standins.model import Model, sense

WORDS = made_up_words(9)
LIST = "\n".join(["water", *(word for word, _ in WORDS)])


@pytest.fixture
async def model():
    async with Model() as stand_in:
        stand_in.dictionary = {word: [sense(word, native)] for word, native in WORDS[:-1]}
        yield stand_in
    assert stand_in.mistakes == []


@pytest.fixture
def overrides(model):
    return {"llm_base_url": model.url, "llm_daily_calls": 9}


@pytest.fixture(autouse=True)
async def _report_every_step(monkeypatch, context):
    monkeypatch.setattr(imports, "SECONDS_BETWEEN_REPORTS", 0)
    yield
    await context.model.close()


async def test_progress_is_shown_and_unknown_words_are_named(masha, jobs, model, held):
    preview = await masha.say(LIST)
    assert "New: 1" in preview.text
    assert "To look up in the background: 9" in preview.text
    assert model.calls == []
    await masha.tap("Add")
    await jobs.drain()
    assert any("Looking up translations: 4 of 9" in one.text for one in masha.shown)
    assert masha.last.text == f"✅ Words added: 9\nNot found (1): {WORDS[-1][0]}"
    assert {word for word, _ in WORDS[:-1]} <= set(held(masha))
    assert "New: 0\nAlready in your words: 9" in (await masha.say(LIST)).text


async def test_look_ups_pause_at_the_days_budget_and_continue_later(masha, jobs, clock, held):
    words = held(masha)
    for word, _ in made_up_words(13)[9:]:
        await masha.say(word)
    await masha.say(LIST)
    await masha.tap("Add")
    await jobs.drain()
    assert "Still to look up: 5" in masha.last.text
    clock.advance(days=1)
    await masha.tap("Continue")
    await jobs.drain()
    assert "Words added: 9" in masha.last.text
    await masha.tap("Undo the import")
    await masha.tap("Yes")
    assert held(masha) == words


async def test_undoing_stops_the_look_ups(masha, jobs, model, held):
    words = held(masha)
    model.broken["*"] = "hold"
    await masha.say(LIST)
    await masha.tap("Add")
    await masha.tap("Undo the import")
    await masha.tap("Yes")
    model.release.set()
    await jobs.drain()
    assert held(masha) == words
    assert "undone" in masha.last.text


async def test_a_word_that_the_model_refuses_is_not_found_and_pauses_nothing(masha, jobs, model):
    model.broken["*"] = "refuse"
    await masha.say(LIST)
    await masha.tap("Add")
    await jobs.drain()
    assert "Not found (9)" in masha.last.text
